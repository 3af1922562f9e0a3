import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

import { button, test } from "./site";
import { VIEWS } from "./views";

for (const [name, { address, settle }] of Object.entries(VIEWS)) {
  test(`${name} passes axe and fits, wide and light, then narrow and dark`, async ({ page }) => {
    const check = async (): Promise<void> => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
      const overflow = await page.locator("html").evaluate((root) => root.scrollWidth - innerWidth);
      expect(overflow).toBeLessThanOrEqual(0);
    };
    await page.goto(address);
    await settle(page);
    await check();
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: "dark" });
    await check();
  });
}

test("the chosen theme outlasts a reload", async ({ page }) => {
  await page.goto("");
  await button(page, "Use the dark theme").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the whole site is at most 550 kB gzipped", () => {
  const entries = readdirSync("dist", { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  const sizes = files.map(
    (file) => gzipSync(readFileSync(`${file.parentPath}/${file.name}`)).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`the site has ${total} bytes gzipped`);
  expect(total).toBeLessThanOrEqual(550_000);
});

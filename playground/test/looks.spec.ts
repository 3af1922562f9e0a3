import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

import { button, SCREENS, test, useScreen } from "./site";
import { VIEWS } from "./views";

/** What sticks out of its card or of the screen, or holds more text than it shows. */
function overflowing(page: Page): Promise<string[]> {
  return page.locator("body :not(.board-window *, svg *, option)").evaluateAll((elements) =>
    elements
      .filter((element) => {
        const box = element.getBoundingClientRect();
        const frame = (
          element.parentElement?.closest(".card") ?? document.body
        ).getBoundingClientRect();
        const sticksOut = box.left < frame.left - 1 || box.right > frame.right + 1;
        const isCut =
          element.matches("button, a, .status, .news, .badge, .choices") &&
          (element.scrollWidth > element.clientWidth + 1 ||
            element.scrollHeight > element.clientHeight + 1);
        return box.width > 0 && (sticksOut || isCut);
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );
}

for (const [name, { address, settle }] of Object.entries(VIEWS)) {
  test(`${name} fits each screen, and passes axe wide and light, then narrow and dark`, async ({
    page,
  }) => {
    const check = async (): Promise<void> => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    };
    await page.goto(address);
    await settle(page);
    await check();
    expect(await overflowing(page)).toEqual([]);
    for (const [label, screen] of Object.entries(SCREENS)) {
      await useScreen(page, screen);
      await expect.poll(() => overflowing(page), label).toEqual([]);
    }
    await useScreen(page, SCREENS.narrow);
    await button(page, "Use the dark theme").click();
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

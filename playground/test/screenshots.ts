// Writes every view into screenshots/, at both sizes and in both themes, for a look by eye.

import { PHONE, test } from "./site";
import { VIEWS } from "./views";

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });
    for (const [name, { address, settle }] of Object.entries(VIEWS)) {
      test(name, async ({ page }) => {
        await page.goto(address);
        await settle(page);
        for (const colorScheme of ["light", "dark"] as const) {
          await page.emulateMedia({ colorScheme });
          const path = `screenshots/${name}-${device}-${colorScheme}.png`;
          await page.screenshot({ path, fullPage: true });
        }
      });
    }
  });
}

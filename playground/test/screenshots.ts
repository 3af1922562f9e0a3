// Writes every view into screenshots/, on each screen and in both themes, for a look by eye.

import { SCREENS, test, useScreen } from "./site";
import { VIEWS } from "./views";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const DESKTOP = { width: 1280, height: 800, text: "100%" };

for (const [name, { address, settle }] of Object.entries(VIEWS)) {
  test(name, async ({ page }) => {
    await page.goto(address);
    await settle(page);
    for (const [label, screen] of Object.entries({ desktop: DESKTOP, ...SCREENS })) {
      await useScreen(page, screen);
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        const path = `screenshots/${name}-${label}-${colorScheme}.png`;
        await page.screenshot({ path, fullPage: true });
      }
    }
  });
}

// Explore has one table, and sieves as far as it needs.

import { expect, type Page } from "@playwright/test";

import { ask, button, heading, holdLongWork, test, watchProgress } from "./site";

async function open(page: Page): Promise<void> {
  await page.goto("#/explore");
  await page.getByText("losing pairs up to 10,000.").waitFor();
}

async function choose(page: Page, range: string): Promise<void> {
  await page.getByRole("radio", { name: range, exact: true }).check();
}

test("the sieve to a million shows its progress, and can be cancelled", async ({ page }) => {
  await open(page);
  const release = await holdLongWork(page);
  const progress = await watchProgress(page);
  await choose(page, "1M");
  await button(page, "Cancel").click();
  release();
  await expect(page.getByText("The sieve to 1,000,000 was cancelled.")).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByText(/^Sieved: 27\d,\d{3} losing pairs up to 1,000,000/)).toBeVisible({
    timeout: 100_000,
  });
  expect(await progress()).toBeGreaterThan(0);
  const hatchedPixels = await page.locator(".map canvas").evaluate((canvas: HTMLCanvasElement) => {
    // A stretch of the top margin, beyond the million and between two lines of the grid.
    const strip = canvas.getContext("2d")?.getImageData(60, 3, 30, 4).data ?? [];
    return [...strip].filter((value, at) => at % 4 === 3 && value > 0).length;
  });
  expect(hatchedPixels).toBeGreaterThan(0);
  await ask(page, "400000", "290301");
  await expect(heading(page, "The second player wins")).toBeVisible();
});

test("the map, the verdict and the partners share a sieve, and its table", async ({ page }) => {
  await open(page);
  let release = await holdLongWork(page);
  await ask(page, "13462", "67287");
  await expect(heading(page, "Not decided yet")).toBeVisible();
  await expect(button(page, "Cancel")).toHaveCount(1);
  release();
  await expect(button(page, "with 67,287")).toBeVisible();

  // No worker can start from here on, and the one that is cancelled takes no table with it.
  release = await holdLongWork(page);
  await choose(page, "1M");
  await button(page, "Cancel").click();
  await choose(page, "100K");
  await ask(page, "58437", "80001");
  await expect(page.getByText("Every move from 58,437 and 80,001 loses.")).toBeVisible();
  await expect(button(page, "with 80,001")).toBeVisible();
  await expect(page.locator(".job")).toHaveCount(0);
  release();
});

test("a small question does not wait for the million", async ({ page }) => {
  await open(page);
  // The next worker never starts, and those after it do.
  const isHeld = new Promise((resolve) => void page.route("**/worker-*.js", resolve, { times: 1 }));
  await choose(page, "1M");
  await isHeld;
  await ask(page, "13462", "67287");
  await expect(page.getByText("Every move from 13,462 and 67,287 loses.")).toBeVisible();
  await expect(page.getByText("The sieve to 1,000,000…")).toBeVisible();
});

test("a shorter sieve follows a cancelled one, and a nudge starts no other", async ({ page }) => {
  await open(page);
  const release = await holdLongWork(page);
  await choose(page, "1M");
  await button(page, "Cancel").click();
  release();
  await choose(page, "100K");
  await expect(page.getByText("losing pairs up to 100,000.")).toBeVisible();
  const address = page.url();
  await page.getByRole("application").hover({ position: { x: 200, y: 200 } });
  await page.mouse.down();
  await page.getByRole("application").hover({ position: { x: 180, y: 220 } });
  await page.mouse.up();
  await expect(page).not.toHaveURL(address);
  await expect(page.locator(".job")).toHaveCount(0);
});

test("a verdict that waits for a cancelled sieve does not hold up the map", async ({ page }) => {
  await open(page);
  const release = await holdLongWork(page);
  await ask(page, "400000", "500000");
  await button(page, "Cancel").click();
  release();
  await choose(page, "100K");
  await expect(page.getByText("Sieved: 27,457 losing pairs up to 100,000.")).toBeVisible();
  await expect(page.getByText("The sieve to 1,000,000 was cancelled.")).toBeVisible();
});

test("a list of moves that needs the long sieve says so, and offers it", async ({ page }) => {
  await open(page);
  await ask(page, "99991", "1152921504606846976");
  await expect(page.getByText("up to 100,000 are too few to list them all")).toBeVisible();
  await expect(page.locator(".job")).toHaveCount(0);
  await holdLongWork(page);
  await button(page, "Sieve to 1,000,000").click();
  await expect(page.getByText("The sieve to 1,000,000…")).toBeVisible();
});

test("undecided piles name the table that was tried, and offer a longer one", async ({ page }) => {
  await open(page);
  await ask(page, "3000000", "4000001");
  await expect(page.getByText("The losing pairs up to 10,000 do not settle")).toBeVisible();
  await expect(button(page, "Sieve to 1,000,000")).toBeVisible();
});

test("after a cancel, a question that needs the sieve starts it", async ({ page }) => {
  await open(page);
  await holdLongWork(page);
  for (const pile of ["67287", "67287", "67288"]) {
    await ask(page, "13462", pile);
    await button(page, "Cancel").click();
    await page.getByText("was cancelled.").waitFor();
  }
});

test("a double click on Cancel only cancels", async ({ page }) => {
  await open(page);
  await holdLongWork(page);
  await choose(page, "1M");
  await button(page, "Cancel").hover();
  for (let click = 0; click < 2; click++) {
    await page.mouse.down();
    await page.mouse.up();
    await expect(page.getByText("was cancelled.")).toBeVisible();
  }
});

const RETRIES: Record<string, (page: Page) => Promise<void>> = {
  "Try again": (page) => button(page, "Try again").click(),
  "the same question": (page) => button(page, "Ask").click(),
  "another question": (page) => ask(page, "3", "5"),
};

for (const [name, retry] of Object.entries(RETRIES)) {
  test(`after the solver has failed to load, ${name} loads it`, async ({ page }) => {
    await page.addInitScript(() => {
      // While this is in place, a worker ends as it does when its script cannot be fetched.
      const Real = Worker;
      window.Worker = class extends Real {
        override postMessage(message: unknown): void {
          if ("isOnline" in window) super.postMessage(message);
          else setTimeout(() => this.dispatchEvent(new Event("error")));
        }
      };
    });
    await page.goto("#/explore");
    await expect(page.getByRole("alert")).toContainText("The solver could not be loaded");
    await page.evaluate(() => Object.assign(window, { isOnline: true }));
    await retry(page);
    await expect(heading(page, /player wins/)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

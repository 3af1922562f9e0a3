// What the page says ends with its cause, and a game lasts until the visitor gives it up.

import { expect } from "@playwright/test";

import { ask, button, codeOf, heading, hint, ONE_MINE, press, retype, test } from "./site";

test("a refusal and a hint do not come back with their position", async ({ page }) => {
  await page.goto(`#/mines?board=${codeOf(ONE_MINE)}`);
  for (const remark of ["That is a mine.", "Hint:"]) {
    await (remark === "Hint:" ? hint(page) : press(page, 3, [0, 0]));
    await page.getByText(remark).waitFor();
    await press(page, 3, [0, 1]);
    await heading(page, "The computer wins").waitFor();
    await button(page, "Undo").click();
    await heading(page, "Your turn").waitFor();
    await expect(page.locator(".news")).toHaveText("Nobody has moved yet.");
  }
});

test("a refused deal is forgotten with the next board", async ({ page }) => {
  await page.goto(`#/mines?board=${codeOf(ONE_MINE)}`);
  await retype(page.getByRole("spinbutton", { name: "Mines" }), "9");
  await button(page, "Deal").click();
  await page.getByRole("alert").waitFor();
  await page.goto(`#/mines?board=${codeOf(ONE_MINE.withMine(0, 0, false).withMine(1, 1, true))}`);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("refused piles have no verdict", async ({ page }) => {
  await page.goto("#/explore?a=2&b=3");
  await heading(page, "The second player wins").waitFor();
  await ask(page, "2", "x");
  await page.getByRole("alert").waitFor();
  await expect(page.locator(".side")).not.toContainText(/player wins|with 3|Play from/);
  await ask(page, "2", "3");
  await expect(heading(page, "The second player wins")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

// What the page says ends with its cause, and a game lasts until the visitor gives it up.

import { expect } from "@playwright/test";

import {
  ask,
  button,
  codeOf,
  fieldOf,
  heading,
  hint,
  ONE_MINE,
  PHONE,
  press,
  SMALL,
  test,
  textbox,
} from "./site";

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
  await textbox(page, "Mines").fill("9");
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

const UNDER_WAY = `#/mines?board=${codeOf(SMALL)}&opponent=person&moves=0.1`;

test("a game outlasts another page, a reload and the logo", async ({ page }) => {
  await page.goto(UNDER_WAY);
  await heading(page, "Player 2’s turn").waitFor();
  for (const name of ["Play mines", "lastmove"]) {
    await page.getByRole("link", { name: "Play stones" }).click();
    await page.locator(".piles").waitFor();
    await page.reload();
    await page.getByRole("link", { name }).click();
    await expect(page.getByText("Player 1 clicked row 0, column 1.").first()).toBeVisible();
  }
});

test("whatever starts a new game shows the way back", async ({ page }) => {
  const wayBack = page.getByRole("link", { name: "Back to the game that you left" });
  await page.setViewportSize(PHONE.viewport);
  for (const [address, replace] of [
    [UNDER_WAY, () => page.getByRole("radio", { name: "Player 2" }).check()],
    [UNDER_WAY, () => page.getByLabel("Size").selectOption("Tiny")],
    [UNDER_WAY, () => button(page, "New game").click()],
    ["#/stones?piles=9.8&opponent=person&moves=1.0", () => page.getByLabel("Medium").check()],
  ] as const) {
    await page.goto(address);
    await heading(page, "Player 2’s turn").waitFor();
    await expect(wayBack).toHaveCount(0);
    const moves = fieldOf(page, "moves");
    await replace();
    await page.getByText("Nobody has moved yet.").waitFor();
    await heading(page, "Set-up").scrollIntoViewIfNeeded();
    await expect(wayBack).toBeInViewport();
    await wayBack.click();
    await expect.poll(() => fieldOf(page, "moves")).toBe(moves);
  }
});

test("another opponent is not given a friend's moves", async ({ page }) => {
  await page.goto(`#/mines?board=${codeOf(ONE_MINE)}&opponent=person&moves=0.1-2.2`);
  await heading(page, "Player 2 wins").waitFor();
  await page.getByLabel("Perfect").check();
  await expect(heading(page, "Your turn")).toBeVisible();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect(heading(page, "Player 2 wins")).toBeVisible();

  await page.goto(`#/mines?board=${codeOf(ONE_MINE)}&moves=0.1-2.2`);
  await page.getByLabel("Beatable").check();
  await expect.poll(() => fieldOf(page, "opponent")).toBe("beatable");
  expect(fieldOf(page, "moves")).toBe("0.1-2.2");
});

import { expect, type Page } from "@playwright/test";
import { deal, type Pair } from "lastmove";

import {
  button,
  codeOf,
  fieldOf,
  HARD,
  heading,
  hint,
  holdLongWork,
  ONE_MINE,
  press,
  SMALL,
  test,
  textbox,
  useTouch,
} from "./site";

const WON = deal({ rows: 5, cols: 5, mines: 4, seed: 1 });

/** Follows the hints to the end of a game that the visitor can win. */
async function winByHints(page: Page, pick: (cell: Pair) => Promise<void>): Promise<void> {
  expect(WON.analyze().winner).toBe("first");
  await page.goto(`#/mines?board=${codeOf(WON)}`);
  do {
    const left = await page.locator(".headline").innerText();
    await pick(await hint(page));
    await expect(page.locator(".headline")).not.toHaveText(left, { useInnerText: true });
    await heading(page, /^(Your turn|You win!)$/).waitFor();
  } while (await heading(page, "Your turn").isVisible());
  await expect(page.locator(".headline")).toContainText("The computer had no move left.");
}

test("a visitor lands in a game", async ({ page }) => {
  await page.goto("");
  await expect(page.getByText("71 cells left")).toBeVisible();
  expect(fieldOf(page, "board")).toMatch(/^9x9\./);
});

test("a whole game by mouse", ({ page }) => winByHints(page, (cell) => press(page, 5, cell)));

test("a whole game by keyboard", ({ page }) =>
  winByHints(page, async ([row, col]) => {
    await page.getByRole("application").focus();
    const down = Array<string>(row).fill("ArrowDown");
    const right = Array<string>(col).fill("ArrowRight");
    for (const key of ["PageUp", "Home", ...down, ...right]) await page.keyboard.press(key);
    await expect(page.getByText(`Row ${row}, column ${col}:`)).toBeVisible();
    await page.keyboard.press("Enter");
  }));

test.describe("on a phone", () => {
  useTouch();
  test("a whole game by touch", ({ page }) =>
    winByHints(page, (cell) => press(page, 5, cell, "tap")));
});

test("the perfect opponent wins, and undo, back and reload keep the game", async ({ page }) => {
  await page.goto(`#/mines?board=${codeOf(ONE_MINE)}`);
  await press(page, 3, [0, 0]);
  await expect(page.getByText("That is a mine.")).toBeVisible();
  await press(page, 3, [0, 1]);
  await expect(heading(page, "The computer wins")).toBeVisible();
  await page.reload();
  await expect(page.getByText("You clicked row 0, column 1.")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("8 cells left")).toBeVisible();
  await page.goForward();
  await expect(heading(page, "The computer wins")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText("8 cells left")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("two people take turns, and a look at another page loses nothing", async ({ page }) => {
  await page.goto(`#/mines?board=${codeOf(SMALL)}`);
  await button(page, "Hint").click();
  await expect(page.getByText("every move loses")).toBeVisible();
  await page.getByLabel("A friend").check();
  await press(page, 4, [0, 3]);
  await expect(heading(page, "Player 2’s turn")).toBeVisible();
  await press(page, 4, [1, 1]);
  await expect(page.getByText("That cell is already cleared.")).toBeVisible();
  await page.getByRole("link", { name: "Play stones" }).click();
  await heading(page, "Two piles of stones").waitFor();
  await page.getByRole("link", { name: "Play mines" }).click();
  await expect(page.getByText("8 cells left")).toBeVisible();
});

test("the size, the opponent and the starter can be chosen", async ({ page }) => {
  await page.goto("");
  await page.getByLabel("Size").selectOption("Expert");
  await expect(page.getByText("381 cells left")).toBeVisible();
  await page.getByLabel("Beatable").check();
  await page.getByRole("radio", { name: "The computer" }).check();
  await expect(page.locator(".news")).toContainText("The computer clicked");
  await page.getByRole("radio", { name: "You" }).check();
  await page.getByLabel("Size").selectOption("Custom");
  await textbox(page, "Rows").fill("3");
  await button(page, "Deal").click();
  await expect(page.getByRole("alert")).toHaveText("With 99 mines, a 3×30 board has no safe cell.");
  await textbox(page, "Mines").fill("20");
  await button(page, "Deal").click();
  await expect(page.getByText("70 cells left")).toBeVisible();
  expect(fieldOf(page, "opponent")).toBe("beatable");
});

test("a long search for a move can be cancelled", async ({ page }) => {
  await page.goto(`#/mines?board=${codeOf(HARD)}`);
  await heading(page, "Your turn").waitFor();
  const release = await holdLongWork(page);
  await page.getByRole("radio", { name: "The computer" }).check();
  await button(page, "Cancel").click();
  release();
  await expect(page.getByText("The computer’s search was cancelled.")).toBeVisible();
  expect(fieldOf(page, "moves")).toBe("");
  await button(page, "Try again").click();
  await expect(page.getByText("move is not proved")).toBeVisible({ timeout: 100_000 });
});

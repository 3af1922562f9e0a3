// The page says what it means.

import { expect } from "@playwright/test";
import { type Board, deal, MinesGame } from "lastmove";

import { study } from "../src/engine/mines-jobs";
import { toLayout } from "../src/engine/library";
import { button, codeOf, HARD, heading, holdLongWork, ONE_MINE, test, textbox } from "./site";

/** The first Beginner board whose value and formula are as wanted. */
function boardWhere(isWanted: (grundy: number, formula: number) => boolean): Board {
  for (let seed = 0; ; seed++) {
    const board = deal({ rows: 9, cols: 9, mines: 10, seed });
    if (isWanted(Number(board.analyze().grundy), new MinesGame(board).explain().formula))
      return board;
  }
}

test("the badge claims no more for the formula than the table does", async ({ page }) => {
  const lucky = boardWhere((grundy, formula) => grundy > 0 && formula > 0 && grundy !== formula);
  await page.goto(`#/analyse?board=${codeOf(lucky)}`);
  await expect(page.getByRole("row", { name: "Total" })).toContainText("is wrong");
  await expect(page.locator(".verdict .badge")).toHaveText(
    "The formula gets only the winner right",
  );
  await page.goto(`#/analyse?board=${codeOf(ONE_MINE)}`);
  await expect(page.locator(".verdict .badge")).toHaveText("The published formula agrees");
});

test("no two openings have the same letters", async ({ page }) => {
  const board = deal({ rows: 255, cols: 255, mines: 13_000, seed: 1 });
  const { letters } = study(toLayout(board), { isQuick: true, onProgress: () => undefined }).cells;
  expect(letters.slice(24, 27)).toEqual(["Z", "AA", "AB"]);
  expect(new Set(letters).size).toBe(board.stats().openings);
  await page.goto(`#/analyse?board=${codeOf(board)}`);
  await expect(page.locator(".parts")).toContainText(/Openings [A-Z]{2,3}, [A-Z]{2,3}/);
});

test("an undecided headline has the counts of the row that it blames", async ({ page }) => {
  await page.goto("#/analyse");
  await heading(page, /player wins/).waitFor();
  await holdLongWork(page);
  await page.goto(`#/analyse?board=${codeOf(HARD)}`);
  await button(page, "Cancel").click();
  const row = page.locator(".parts tbody tr").first();
  await expect(row).toContainText("undecided");
  const [openings, shared] =
    (await row.innerText()).match(/\d[\d,]* (openings|shared cells)/g) ?? [];
  const blame = `A part of ${String(openings)}, joined by ${String(shared)}, is not solved.`;
  await expect(page.locator(".verdict p")).toHaveText(blame);
});

test("the rules explain an opening, and one mine is no plural", async ({ page }) => {
  await page.goto(`#/mines?board=${codeOf(ONE_MINE)}`);
  await expect(page.locator(".intro")).toContainText("its whole opening: the blanks joined to it");
  for (const name of ["Rows", "Columns"]) await textbox(page, name).fill("1");
  await button(page, "Deal").click();
  await expect(page.getByRole("alert")).toHaveText("With 1 mine, a 1×1 board has no safe cell.");
});

// The answer is where the visitor looks.

import { expect, type Locator, type Page } from "@playwright/test";
import { Board, MinesGame, type Pair } from "lastmove";

import { RULER } from "../src/board/paint-board";
import {
  button,
  clickInPlace,
  codeOf,
  EXPERT,
  heading,
  holdLongWork,
  middleOf,
  onEachScreen,
  PHONE,
  sendClick,
  test,
  textbox,
} from "./site";

/** All of it is on the screen, and nothing covers or clips it. */
async function expectInSight(locator: Locator): Promise<void> {
  await expect(locator).toBeInViewport({ ratio: 0.98 });
  const isOnTop = await locator.evaluate((element) => {
    const { x, y, width, height } = element.getClientRects()[0] as DOMRect;
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect(isOnTop).toBe(true);
}

function scrollTo(page: Page, selector: string, block: ScrollLogicalPosition): Promise<void> {
  return page
    .locator(selector)
    .first()
    .evaluate((element, block) => element.scrollIntoView({ block }), block);
}

onEachScreen(
  "a refusal is in sight from the last row",
  `#/mines?board=${codeOf(EXPERT)}`,
  async (page) => {
    const mine = EXPERT.mines().find(([row]) => row === EXPERT.rows - 1) ?? [0, 0];
    await page.getByRole("application").evaluate((board) => board.scrollTo(0, board.scrollHeight));
    await scrollTo(page, ".board-foot", "end");
    await clickInPlace(page.locator(".board-extent"), await middleOf(page, EXPERT.cols, mine));
    await expectInSight(page.getByText("That is a mine."));
  },
);

onEachScreen(
  "a refusal and a hint hide nothing of the last move",
  `#/mines?board=${codeOf(EXPERT)}&moves=0.1-0.5`,
  async (page) => {
    const mine = EXPERT.mines()[0] as Pair;
    for (const remark of ["That is a mine.", "Hint:"]) {
      if (remark === "Hint:") await button(page, "Hint").click();
      else await sendClick(page, await middleOf(page, EXPERT.cols, mine));
      await page.getByText(remark).waitFor();
      await scrollTo(page, ".table-top", "start");
      await expectInSight(page.getByText(remark));
      await expectInSight(page.locator(".news").getByText("The computer clicked row 0, column 5."));
      await expectInSight(button(page, "Show the last move"));
    }
  },
);

/** The cell that the board last drew the eye to is on the screen, and nothing covers it. */
async function expectSoughtCellInSight(page: Page): Promise<void> {
  const isInSight = (ping: Element): boolean => {
    const { x, y, width, height } = ping.getBoundingClientRect();
    return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".board"));
  };
  await expect.poll(() => page.locator(".ping").evaluate(isInSight)).toBe(true);
}

for (const row of [0, EXPERT.rows - 1]) {
  const move = new MinesGame(EXPERT).legalClicks().find((cell) => cell[0] === row);
  onEachScreen(
    `the last move in row ${row} can be brought into sight`,
    `#/mines?board=${codeOf(EXPERT)}&opponent=person&moves=${String(move?.join("."))}`,
    async (page) => {
      // Firefox would repeat a `scrollIntoView` a moment later, over the page's own scroll.
      await page.evaluate((top) => window.scrollTo(0, top), row === 0 ? 10_000 : 0);
      await button(page, "Show the last move").dispatchEvent("click");
      await expectSoughtCellInSight(page);
    },
  );
}

onEachScreen("a chosen part is in sight", `#/analyse?board=${codeOf(EXPERT)}`, async (page) => {
  await button(page, /isolated numbers/).click();
  await expectSoughtCellInSight(page);
});

/** A board of 255×255 that is all mines but for a square with this side, at 120,150. */
function boardWithClearing(side: number): Board {
  const isWithin = (line: number, first: number): boolean => line >= first && line < first + side;
  const lines = Array.from({ length: 255 }, (_, line) => line);
  return new Board(
    lines.map((row) => lines.map((col) => !(isWithin(row, 120) && isWithin(col, 150)))),
  );
}

// The larger one fits no phone until the board zooms out.
for (const side of [5, 16]) {
  onEachScreen(
    `all of a part ${side} cells wide comes into sight on a large board`,
    `#/analyse?board=${codeOf(boardWithClearing(side))}`,
    async (page) => {
      const isInSight = async (cell: Pair): Promise<boolean> =>
        page.locator(".board-extent").evaluate(
          (extent, { x, y, ruler }) => {
            const { left, top } = extent.getBoundingClientRect();
            const window = extent.parentElement?.getBoundingClientRect() as DOMRect;
            const isUnderRuler = Math.min(left + x - window.left, top + y - window.top) < ruler;
            return !isUnderRuler && extent.contains(document.elementFromPoint(left + x, top + y));
          },
          { ...(await middleOf(page, 255, cell)), ruler: RULER },
        );
      await button(page, /^Opening A/).click();
      await expect.poll(() => isInSight([120, 150])).toBe(true);
      expect(await isInSight([119 + side, 149 + side])).toBe(true);
    },
  );
}

test("a chosen part brings the column numbers into sight", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`#/analyse?board=${codeOf(boardWithClearing(5))}`);
  await button(page, /^Opening A/).click();
  const isRulerOnTop = (): Promise<boolean> =>
    page.getByRole("application").evaluate((board) => {
      const { x, y, width } = board.getBoundingClientRect();
      return board.contains(document.elementFromPoint(x + width / 2, y + 2));
    });
  await expect.poll(isRulerOnTop).toBe(true);
});

onEachScreen(
  "Take and the winner are in sight of the stones",
  "#/stones?piles=40.80",
  async (page) => {
    for (const pile of await page.locator(".stones").all())
      await pile.locator(".stone").first().click();
    await expectInSight(button(page, "Take 40 and 80"));
    await page.getByLabel("Take from the first pile").focus();
    await expectInSight(page.getByLabel("Take from the first pile"));
    await button(page, "Take 40 and 80").click();
    await expectInSight(heading(page, "You win!"));
  },
);

onEachScreen("the map fits, and its verdict is in sight", "#/explore?a=2&b=3", async (page) => {
  await heading(page, "The second player wins").waitFor();
  await scrollTo(page, ".map", "start");
  await expect(page.locator(".map")).toBeInViewport({ ratio: 0.99 });
  await clickInPlace(page.locator(".map"), { x: 60, y: 40 });
  await expectInSight(heading(page, "The first player wins"));
  await page.locator(".chips button").last().click();
  await expectInSight(heading(page, "The second player wins"));
});

onEachScreen(
  "the verdict covers no field, wherever the page is scrolled to",
  "#/explore",
  async (page) => {
    await heading(page, "The first player wins").waitFor();
    const covering = await page.locator(".answer").evaluate((answer) => {
      const tops = Array.from({ length: document.body.scrollHeight / 10 }, (_, step) => 10 * step);
      return tops.filter((top) => {
        window.scrollTo(0, top);
        const card = answer.getBoundingClientRect();
        const fields = document.querySelector(".fields")?.getBoundingClientRect() as DOMRect;
        return card.top < Math.min(fields.bottom, innerHeight) && card.bottom > fields.top;
      });
    });
    expect(covering).toEqual([]);
  },
);

onEachScreen("a refused size is in sight of its field", "#/stones?piles=3.50", async (page) => {
  await textbox(page, "First pile").fill("1,5");
  await scrollTo(page, ".fields", "end");
  await page.keyboard.press("Enter");
  await expectInSight(page.getByRole("alert"));
});

test("a page says that it waits for the solver", async ({ page }) => {
  const release = await holdLongWork(page);
  for (const address of [
    `#/mines?board=${codeOf(EXPERT)}`,
    "#/stones?piles=3.5",
    `#/analyse?board=${codeOf(EXPERT)}`,
  ]) {
    await page.goto(address, { waitUntil: "domcontentloaded" });
    await expect(page.locator("main")).toHaveText("Loading the solver…");
  }
  await page.goto("#/explore", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("region", { name: "Answer" })).toHaveText("Loading the solver…");
  release();
  await expect(heading(page, /player wins/)).toBeVisible();
});

test("the focus stays near a button that has done its work", async ({ page }) => {
  await page.goto("#/stones?piles=3.0");
  await page.getByLabel("Take from the first pile").fill("3");
  await button(page, "Take 3 and 0").press("Enter");
  await heading(page, "You win!").waitFor();
  await expect(button(page, "Take stones")).toBeFocused();
  await button(page, "Undo").press("Enter");
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(button(page, "Undo")).toBeFocused();

  await page.goto("#/explore?a=3&b=5");
  await button(page, "3 and 2").press("Enter");
  await heading(page, "The second player wins").waitFor();
  await expect(page.getByRole("region", { name: "Winning moves" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "with 2")).toBeFocused();
});

// Times the built site: its start, and clicks from the event to the frame that shows the answer.
// It reports the times, and fails only on a wrong answer.

import { setTimeout } from "node:timers/promises";

import { type Browser, expect, type Page } from "@playwright/test";
import { deal, MinesGame, type Pair } from "lastmove";

import { codeOf, EXPERT, fieldOf, heading, middleOf, test } from "./site";

const CLICKS = 40;
const VISITS = 21;
/** The pointer rests on a cell for this long before a click and after it, as a quick player's does. */
const PAUSE_MILLISECONDS = 150;

/**
 * Clicks a cell, and waits until the text of the element `watched` has changed into `wanted`.
 * Playwright's own scripts would run on the page's thread, so it sends only the mouse meanwhile.
 */
async function timeClick(page: Page, cols: number, cell: Pair, watched: string, wanted: RegExp) {
  await page.locator(".board-extent").hover({ position: await middleOf(page, cols, cell) });
  await page.locator(watched).evaluate((element, pattern) => {
    const before = element.textContent;
    let start = 0;
    addEventListener("click", (event) => (start = event.timeStamp), { once: true });
    const observer = new MutationObserver(() => {
      if (element.textContent === before || !pattern.test(element.textContent)) return;
      observer.disconnect();
      requestAnimationFrame(() => console.log(performance.now() - start));
    });
    observer.observe(element, { subtree: true, characterData: true, childList: true });
  }, wanted);
  const answered = page.waitForEvent("console");
  await setTimeout(PAUSE_MILLISECONDS);
  await page.mouse.down();
  await page.mouse.up();
  const milliseconds = Number((await answered).text());
  await setTimeout(PAUSE_MILLISECONDS);
  return milliseconds;
}

function report(name: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const median = sorted[sorted.length >> 1] ?? NaN;
  const slowest = sorted.at(-1) ?? NaN;
  console.log(`${name}: median ${median.toFixed(1)} ms, slowest ${slowest.toFixed(1)} ms`);
}

/** From the start of a first visit, with nothing cached, to the frame with a board to click. */
async function timeStart(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".board canvas")) return;
      observer.disconnect();
      requestAnimationFrame(() => console.log(performance.now()));
    });
    observer.observe(document, { subtree: true, childList: true });
  });
  const shown = page.waitForEvent("console");
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = Number((await shown).text());
  await heading(page, "Your turn").waitFor();
  await page.close();
  return milliseconds;
}

// $SITES lists the addresses of builds to visit in turn, in place of this one.
test("from opening the page to the first playable board", async ({ browser, baseURL }) => {
  const urls = (process.env.SITES ?? String(baseURL)).split(" ");
  const sites = urls.map((url) => ({ url, times: Array<number>() }));
  for (let visit = 0; visit < VISITS; visit++) {
    for (const { url, times } of sites) times.push(await timeStart(browser, url));
  }
  for (const { url, times } of sites) report(`First board at ${url}`, times);
});

/** The game on the Expert board that the address holds. An illegal move throws. */
function gameOn(page: Page): MinesGame {
  const game = new MinesGame(EXPERT);
  for (const [, row, col] of fieldOf(page, "moves").matchAll(/(\d+)\.(\d+)/g)) {
    game.click(Number(row), Number(col));
  }
  return game;
}

test("a move on an Expert board, with the computer's reply", async ({ page }) => {
  await page.goto(`#/mines?board=${codeOf(EXPERT)}`);
  await heading(page, "Your turn").waitFor();
  const times = [];
  while (times.length < CLICKS) {
    const game = gameOn(page);
    const cell = game.legalClicks().at(-1) as Pair;
    times.push(await timeClick(page, EXPERT.cols, cell, ".turn", /Your turn/));
    game.click(...cell);
    const canComputerWin = game.hint() !== null;
    expect(gameOn(page).hint() === null).toBe(canComputerWin);
  }
  report("Expert move and reply", times);
});

const LARGE = deal({ rows: 255, cols: 255, mines: 13_000, seed: 1 });

for (const [name, board] of Object.entries({ Expert: EXPERT, "255×255": LARGE })) {
  test(`an edit of the ${name} board, with its new verdict`, async ({ page }) => {
    await page.goto(`#/analyse?board=${codeOf(board)}`);
    await heading(page, /player wins/).waitFor();
    const times = [];
    let edited = board;
    for (let click = 0; click < CLICKS; click++) {
      const cell: Pair = [click % 16, (7 * click) % 30];
      times.push(await timeClick(page, board.cols, cell, ".statistics", /Mines/));
      edited = edited.withMine(...cell, !edited.isMine(...cell));
    }
    report(`${name} edit`, times);
    expect(fieldOf(page, "board")).toBe(codeOf(edited));
    await expect(heading(page, `The ${String(edited.analyze().winner)} player wins`)).toBeVisible();
  });
}

// What the tests share: a watchful page, boards to open, and ways to work the board.

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Board, deal, type Pair, read } from "lastmove";

import { encodeBoard } from "../src/address/board-code";
import { RULER } from "../src/board/paint-board";
import { toLayout } from "../src/engine/library";

/** Every test fails on an error in the page, and on a request that leaves the site's folder. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => request.url().startsWith(String(baseURL)) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Puts the tests of a group on a phone, to be worked by touch. */
export function useTouch(): void {
  test.use(PHONE);
  test.skip(({ browserName }) => browserName !== "chromium", "only Chromium's driver can touch");
}

/** The screens that are hardest to fit, and the size of their text. */
export const SCREENS = {
  upright: { ...PHONE.viewport, text: "100%" },
  landscape: { width: 720, height: 390, text: "100%" },
  narrow: { width: 320, height: 568, text: "100%" },
  "large text": { ...PHONE.viewport, text: "200%" },
};

export type Screen = (typeof SCREENS)["upright"];

/** Shows the page that is open on another screen. */
export async function useScreen(page: Page, { width, height, text }: Screen): Promise<void> {
  await page.locator("html").evaluate((root, size) => (root.style.fontSize = size), text);
  await page.setViewportSize({ width, height });
  await page.evaluate(async () => {
    dispatchEvent(new Event("resize"));
    await new Promise(requestAnimationFrame);
  });
}

/** Declares a test for each of the screens. It starts at `address`. */
export function onEachScreen(
  title: string,
  address: string,
  body: (page: Page) => Promise<void>,
): void {
  for (const [name, screen] of Object.entries(SCREENS)) {
    test(`${title}: ${name}`, async ({ page }) => {
      await page.goto(address);
      await page.locator(".stage").waitFor();
      await useScreen(page, screen);
      await body(page);
    });
  }
}

/** The second player wins it, and the published formula says otherwise. */
export const SMALL = read("*...\n....\n..*.\n....")[0] as Board;
/** The first player wins it with a click on the blank at 2,2. */
export const ONE_MINE = read("*..\n...\n...")[0] as Board;
export const EXPERT = deal({ rows: 16, cols: 30, mines: 99, seed: 1 });
/** The whole budget does not decide it. */
export const HARD = deal({ rows: 255, cols: 255, mines: 6500, seed: 3 });

export function codeOf(board: Board): string {
  return encodeBoard(toLayout(board));
}

export function fieldOf(page: Page, name: string): string {
  return new URLSearchParams(page.url().split("?")[1]).get(name) ?? "";
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole("heading", { name, exact: true });
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function textbox(page: Page, name: string): Locator {
  return page.getByRole("textbox", { name, exact: true });
}

/** Clicks at a place within an element. A locator's own click may scroll the page first. */
export async function clickInPlace(locator: Locator, at: { x: number; y: number }): Promise<void> {
  const box = await locator.boundingBox();
  await locator.page().mouse.click(Number(box?.x) + at.x, Number(box?.y) + at.y);
}

/** Clicks a place on the board, in sight or not. A `detail` of 2 is a double click's second half. */
export function sendClick(page: Page, at: { x: number; y: number }, detail = 1): Promise<void> {
  return page.locator(".board-extent").evaluate(
    (extent, { x, y, detail }) => {
      const { left, top } = extent.getBoundingClientRect();
      extent.dispatchEvent(
        new MouseEvent("click", { clientX: left + x, clientY: top + y, detail }),
      );
    },
    { ...at, detail },
  );
}

/** Where a cell is within a board with this many columns. */
export async function middleOf(
  page: Page,
  cols: number,
  [row, col]: Pair,
): Promise<{ x: number; y: number }> {
  const width = await page.locator(".board-extent").evaluate((element) => element.clientWidth);
  const size = (width - RULER) / cols;
  return { x: RULER + (col + 0.5) * size, y: RULER + (row + 0.5) * size };
}

/** Clicks or taps a cell of a board with this many columns. */
export async function press(
  page: Page,
  cols: number,
  cell: Pair,
  how: "click" | "tap" = "click",
): Promise<void> {
  await page.locator(".board-extent")[how]({ position: await middleOf(page, cols, cell) });
}

export async function openAnalysis(page: Page): Promise<void> {
  await page.goto(`#/analyse?board=${codeOf(ONE_MINE)}`);
  await heading(page, "3×3 board").waitFor();
}

/** Asks the map's form about two piles. */
export async function ask(page: Page, a: string, b: string): Promise<void> {
  await page.getByLabel("First pile").fill(a);
  await page.getByLabel("Second pile").fill(b);
  await button(page, "Ask").click();
}

/** Drops files on the page. Each is a name and a text. */
export async function drop(page: Page, files: Record<string, string>): Promise<void> {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Asks for a hint in a game of mines, and returns its cell. */
export async function hint(page: Page): Promise<Pair> {
  await button(page, "Hint").click();
  const text = await page.getByText(/^Hint: row/).innerText();
  return text.match(/\d+/g)?.map(Number) as Pair;
}

/**
 * Keeps new workers from starting, so that long work cannot end before a test has cancelled it.
 * A worker that has loaded goes on. The function that it returns lets them start.
 */
export async function holdLongWork(page: Page): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/worker-*.js", (route) => released.then(() => route.continue()));
  return release;
}

/** Starts to watch the progress bars. The function that it returns tells how far one has got. */
export async function watchProgress(page: Page): Promise<() => Promise<number>> {
  const watcher = await page.locator("main").evaluateHandle((main) => {
    const seen = { furthest: 0 };
    new MutationObserver(() => {
      seen.furthest = Math.max(seen.furthest, main.querySelector("progress")?.value ?? 0);
    }).observe(main, { subtree: true, childList: true, attributes: true });
    return seen;
  });
  return () => watcher.evaluate(({ furthest }) => furthest);
}

// Only the move that was chosen is played.

import { expect, type Page } from "@playwright/test";
import { MinesGame, type Pair } from "lastmove";

import {
  button,
  clickInPlace,
  codeOf,
  EXPERT,
  fieldOf,
  heading,
  hint,
  middleOf,
  ONE_MINE,
  onEachScreen,
  PHONE,
  press,
  sendClick,
  SMALL,
  test,
} from "./site";

/** Where the board is within the page. */
function placeOfBoard(page: Page): Promise<number> {
  return page
    .locator(".board")
    .evaluate((board) => Math.round(board.getBoundingClientRect().top + scrollY));
}

test("a reply far away scrolls the board only when it is asked for", async ({ page }) => {
  const game = new MinesGame(EXPERT);
  const isLoneNumber = (cell: Pair): boolean => game.cell(...cell).role === "isolated";
  const cell = game.legalClicks().find((at) => at[1] > 26 && isLoneNumber(at)) as Pair;
  const scrolled = (): Promise<number> =>
    page.getByRole("application").evaluate((board) => board.scrollLeft);
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`#/mines?board=${codeOf(EXPERT)}`);
  await page.getByRole("application").evaluate((board) => board.scrollTo(board.scrollWidth, 0));
  await page.locator(".board-extent").hover({ position: await middleOf(page, EXPERT.cols, cell) });
  const before = await scrolled();
  for (const news of ["The computer clicked", "That cell is already cleared."]) {
    await page.mouse.down();
    await page.mouse.up();
    await expect(page.locator(".news")).toContainText(news);
  }
  expect(fieldOf(page, "moves").split("-")).toEqual([cell.join("."), expect.any(String)]);
  expect(await scrolled()).toBe(before);
  await page.reload();
  await page.getByRole("application").evaluate((board) => board.scrollTo(board.scrollWidth, 0));
  await button(page, "Show the last move").click();
  await expect.poll(scrolled).toBeLessThan(before);
});

onEachScreen("no news moves a game's board", `#/mines?board=${codeOf(ONE_MINE)}`, async (page) => {
  const before = await placeOfBoard(page);
  await press(page, 3, [0, 0]);
  await page.getByText("That is a mine.").waitFor();
  expect(await placeOfBoard(page)).toBe(before);
  const cell = await hint(page);
  expect(await placeOfBoard(page)).toBe(before);
  await press(page, 3, cell);
  await heading(page, "You win!").waitFor();
  expect(await placeOfBoard(page)).toBe(before);
});

onEachScreen(
  "no verdict moves an edited board",
  `#/analyse?board=${codeOf(SMALL)}`,
  async (page) => {
    const before = await placeOfBoard(page);
    await press(page, 4, [2, 2]);
    await heading(page, "The first player wins").waitFor();
    expect(await placeOfBoard(page)).toBe(before);
  },
);

onEachScreen("zooming moves no button", `#/mines?board=${codeOf(EXPERT)}`, async (page) => {
  const width = (): Promise<number> =>
    page.locator(".board-extent").evaluate((extent) => extent.clientWidth);
  await button(page, "Zoom in").scrollIntoViewIfNeeded();
  const place = await button(page, "Zoom in").boundingBox();
  for (const name of ["Show the whole board", "Zoom in", "Zoom in", "Zoom in", "Zoom out"]) {
    const before = await width();
    await clickInPlace(button(page, name), { x: 20, y: 20 });
    await expect.poll(width).not.toBe(before);
    expect(await button(page, "Zoom in").boundingBox()).toEqual(place);
  }
});

test("on a phone, piles that grow do not move the choice of their size", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto("#/stones?piles=6.6");
  await heading(page, "Your turn").waitFor();
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY === 200);
  const choice = page.getByRole("radio", { name: "Large" });
  const place = await choice.boundingBox();
  await clickInPlace(choice, { x: 20, y: 15 });
  await page.locator(".stones.many").first().waitFor();
  expect(Math.abs(Number((await choice.boundingBox())?.y) - Number(place?.y))).toBeLessThan(1);
});

test("on a phone, an objection covers no button of the piles", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto("#/stones?piles=14.12");
  await heading(page, "Your turn").waitFor();
  const bar = await page.locator(".take").boundingBox();
  const more = (pile: string): Promise<void> =>
    clickInPlace(button(page, `One more from the ${pile} pile`), { x: 15, y: 20 });
  for (const pile of ["first", "first", "second", "second", "second"]) await more(pile);
  await page.getByText("Not a move: 3 is not a multiple of 2.").waitFor();
  expect(await page.locator(".take").boundingBox()).toEqual(bar);
  await more("second");
  await expect(button(page, "Take 2 and 4")).toBeEnabled();
});

test("the second half of a double click does not land on the board", async ({ page }) => {
  await page.goto(`#/analyse?board=${codeOf(SMALL)}`);
  await button(page, /^Openings A, B/).click();
  await sendClick(page, await middleOf(page, 4, [3, 3]), 2);
  await sendClick(page, await middleOf(page, 4, [0, 3]));
  await expect.poll(() => fieldOf(page, "board")).toBe(codeOf(SMALL.withMine(0, 3, true)));
});

test("a double click that slips over a cell's edge plays one move", async ({ page }) => {
  await page.goto(`#/mines?board=${codeOf(SMALL)}&opponent=person`);
  const { x, y } = await middleOf(page, 4, [1, 0]);
  const edge = (x + (await middleOf(page, 4, [1, 1])).x) / 2;
  await sendClick(page, { x: edge - 2, y });
  await heading(page, "Player 2’s turn").waitFor();
  await sendClick(page, { x: edge + 2, y }, 2);
  await sendClick(page, { x: edge - 2, y }, 3);
  await expect(page.locator(".remark")).toBeEmpty();
  await press(page, 4, [3, 3]);
  await expect.poll(() => fieldOf(page, "moves")).toBe("1.0-3.3");
});

test("a key does not play a cell that nothing marks", async ({ page }) => {
  await page.goto(`#/mines?board=${codeOf(SMALL)}&opponent=person`);
  await press(page, 4, [0, 1]);
  await heading(page, "Player 2’s turn").waitFor();
  await page.locator(".board-extent").hover({ position: await middleOf(page, 4, [3, 3]) });
  await page.mouse.move(0, 0);
  await page.keyboard.press("Space");
  await expect(page.getByText("Row 3, column 3: a 1, which")).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Space");
  await expect.poll(() => fieldOf(page, "moves")).toBe("0.1-2.3");
});

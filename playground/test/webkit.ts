// The main job of each page, in WebKit.

import { expect } from "@playwright/test";

import { codeOf, ONE_MINE, SMALL } from "./site";
import { test } from "./webdriver";

const ENTER = "\uE007";
const BACKSPACE = "\uE003";
/** A click lands in its middle, which on a 3×3 board is the cell at 1,1. */
const BOARD = '//*[@class="board-extent"]';

function button(name: string): string {
  return `//button[normalize-space()="${name}"]`;
}

test("a game of mines, with a hint, an undo and a reload", async ({ webkit }) => {
  await webkit.open(`#/mines?board=${codeOf(ONE_MINE)}`);
  await webkit.click(button("Hint"));
  await webkit.expectText("Hint: row");
  const isDrawn = `const canvas = document.querySelector(".board canvas");
    return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)`;
  expect(await webkit.run(isDrawn)).toBe(true);
  await webkit.click(BOARD);
  await webkit.expectText("The computer wins");
  await webkit.click('//a[.="Play stones"]');
  await webkit.expectText("stones left");
  await webkit.reload();
  await webkit.click('//a[.="Play mines"]');
  await webkit.expectText("You clicked row 1, column 1.");
  await webkit.click(button("Undo"));
  await webkit.expectText("8 cells left");
});

test("a game of stones, with a refusal", async ({ webkit }) => {
  const field = '//input[@aria-label="Take from the first pile"]';
  await webkit.open("#/stones?piles=9.0");
  await webkit.type(field, `99${ENTER}`);
  await webkit.expectText("the first pile has only 9 stones");
  await webkit.type(field, BACKSPACE);
  await webkit.click(button("Take 9 and 0"));
  await webkit.expectText("You win!");
});

test("a board is edited, and another is read", async ({ webkit }) => {
  await webkit.open(`#/analyse?board=${codeOf(ONE_MINE)}`);
  await webkit.click(BOARD);
  await webkit.expectText("7 isolated numbers");
  await webkit.type("//textarea", String(SMALL).replaceAll("\n", ENTER));
  await webkit.click(button("Read the text"));
  await webkit.expectText(/The second player wins[^]*The published formula is wrong/);
});

test("piles beyond the built-in table are sieved", async ({ webkit }) => {
  await webkit.open("#/explore?a=13462&b=67287");
  await webkit.expectText("Every move from 13,462 and 67,287 loses.");
  await webkit.expectText("Sieved: 27,457 losing pairs up to 100,000.");
});

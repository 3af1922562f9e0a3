// Every view of the site, with a text that shows that it is ready.

import { type Page } from "@playwright/test";
import { deal } from "lastmove";

import { button, codeOf, EXPERT, HARD, heading, holdLongWork, ONE_MINE } from "./site";

const BEGINNER = codeOf(deal({ rows: 9, cols: 9, mines: 10, seed: 2 }));

interface View {
  address: string;
  /** Brings the view about, and waits for it. */
  settle: (page: Page) => Promise<void>;
}

function showing(address: string, text: string | RegExp): View {
  return { address, settle: (page) => page.getByText(text).first().waitFor() };
}

function hinted(address: string): View {
  const settle = async (page: Page): Promise<void> => {
    await heading(page, "Your turn").waitFor();
    await button(page, "Hint").click();
    await page.getByText("Hint:").waitFor();
  };
  return { address, settle };
}

export const VIEWS: Record<string, View> = {
  mines: showing(`#/mines?board=${BEGINNER}`, "Your turn"),
  "mines-hint": hinted(`#/mines?board=${codeOf(EXPERT)}&moves=0.1-0.5`),
  "mines-over": showing(`#/mines?board=${codeOf(ONE_MINE)}&moves=0.1-2.2`, "The computer wins"),
  stones: hinted("#/stones?piles=14.12&moves=2.0-1.3"),
  "stones-large": showing("#/stones?piles=80.45&opponent=person&moves=7.14", "Player 2’s turn"),
  "stones-over": showing("#/stones?piles=6.300&moves=6.300", "You win!"),
  analyse: showing("#/analyse", "player wins"),
  "analyse-undecided": {
    address: "#/analyse",
    async settle(page) {
      await heading(page, /player wins/).waitFor();
      await holdLongWork(page);
      await page.goto(`#/analyse?board=${codeOf(HARD)}`);
      await button(page, "Cancel").click();
    },
  },
  explore: showing("#/explore", "losing pairs up to"),
  damaged: showing("#/mines?board=9x9.AAAA", "This link is damaged"),
};

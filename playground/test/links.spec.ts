import { expect } from "@playwright/test";

import { codeOf, EXPERT, heading, SMALL, test } from "./site";

const CODE = codeOf(EXPERT);
const CHANGED = `${CODE.slice(0, 20)}${CODE[20] === "A" ? "B" : "A"}${CODE.slice(21)}`;

/** Each address, and a part of its message. */
const DAMAGED = {
  "#/nowhere": "names no page",
  "#/constructor": "names no page",
  [`#/analyse?board=${CODE.slice(0, -9)}`]: "cut short",
  [`#/analyse?board=${CHANGED}`]: "garbled",
  "#/analyse?board=99999999x99999999.A.000": "above 255",
  "#/analyse?board=%E0%A4%A": "garbled",
  [`#/mines?board=${codeOf(SMALL)}&moves=0.3-0.0`]: "Click 0,0: the cell is a mine",
  [`#/mines?board=${codeOf(SMALL)}&moves=0.3-1`]: "Move 2 is not a pair",
  "#/mines?moves=1.1": "moves but no board",
  "#/stones?moves=1.1": "moves but no piles",
  "#/mines?opponent=oracle": "must be one of",
  "#/stones?piles=3.5&moves=2.3": "Move 1 is illegal: 3 is not a multiple of 2",
  "#/stones?piles=3.10001": "above 10,000",
  "#/analyse?boa": "has no “boa”",
  "#/analyse?": "cut short",
  [`#/mines?board=${codeOf(SMALL)}&moves=`]: "“moves” is cut short",
  "#/explore?a=134": "only one of two piles",
  "#/explore?a=-1&b=2": "not a whole number",
  "#/explore?view=1.0_2": "view of the map",
};

test("a damaged link gets a message and a way on", async ({ page }) => {
  for (const [address, message] of Object.entries(DAMAGED)) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(message);
    await page.getByRole("link", { name: "Start afresh" }).click();
    await expect(page.getByRole("application").or(page.locator(".piles"))).toBeVisible();
  }
});

test("a copied link opens the same game elsewhere", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/mines?starter=opponent");
  await heading(page, "Your turn").waitFor();
  await page.getByRole("button", { name: "Copy a link" }).click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(other.locator("main")).toHaveText((await page.locator("main").textContent()) ?? "");
});

test("the footer leads to the licences of what the site embeds", async ({ page, request }) => {
  await page.goto("");
  for (const [name, library] of [
    ["the pages", "preact"],
    ["the solver", "wasm-bindgen"],
  ] as const) {
    const href = await page.locator("footer").getByRole("link", { name }).getAttribute("href");
    expect(await (await request.get(String(href))).text()).toContain(library);
  }
});

import { readFileSync, statSync } from "node:fs";

import { expect } from "@playwright/test";
import { read } from "lastmove";

import {
  button,
  codeOf,
  EXPERT,
  fieldOf,
  HARD,
  heading,
  holdLongWork,
  middleOf,
  ONE_MINE,
  openAnalysis,
  PHONE,
  press,
  SMALL,
  test,
} from "./site";

for (const width of [360, 1280]) {
  test(`the first board at ${width} px is one that the formula gets wrong`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto("#/analyse");
    await expect(page.getByText("The published formula is wrong")).toBeVisible();
  });
}

test("the answer and its explanation follow each edit", async ({ page }) => {
  await page.goto(`#/analyse?board=${codeOf(SMALL.withMine(2, 2, false))}`);
  await expect(page.getByText("the published formula is exact")).toBeVisible();
  await press(page, 4, [2, 2]);
  await expect(heading(page, "The second player wins")).toBeVisible();
  await expect(page.getByRole("row", { name: "Openings A, B" })).toContainText("13 is wrong");
  await expect(page.getByRole("row", { name: "Total" })).toHaveText("Total02 is wrong");
  await page.goBack();
  await expect(heading(page, "The first player wins")).toBeVisible();
});

test("clicks that come before their answers all count", async ({ page }) => {
  await openAnalysis(page);
  const places = [await middleOf(page, 3, [1, 1]), await middleOf(page, 3, [2, 2])];
  await page.locator(".board-extent").evaluate((extent, places) => {
    const { left, top } = extent.getBoundingClientRect();
    for (const { x, y } of places) {
      extent.dispatchEvent(new MouseEvent("click", { clientX: left + x, clientY: top + y }));
    }
  }, places);
  const once = ONE_MINE.withMine(1, 1, true);
  await expect.poll(() => fieldOf(page, "board")).toBe(codeOf(once.withMine(2, 2, true)));
  await expect(page.locator(".statistics")).toContainText("Mines3");
  await page.goBack();
  expect(fieldOf(page, "board")).toBe(codeOf(once));
  await expect(page.locator(".statistics")).toContainText("Mines2");
});

test("an edited board looks as it does when drawn afresh", async ({ page }) => {
  const pixels = (): Promise<string> =>
    page.locator(".board canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await page.goto(`#/analyse?board=${codeOf(SMALL.withMine(2, 2, false))}`);
  await press(page, 4, [2, 2]);
  await heading(page, "The second player wins").waitFor();
  const edited = await pixels();
  await page.reload();
  await expect.poll(pixels).toBe(edited);
});

test("a binary file opens, and the board and its picture are saved", async ({
  page,
  launchOptions: { downloadsPath },
}) => {
  const path = "../data/formats/beginner.mbf";
  const saved = async (what: string, name: string): Promise<Buffer> => {
    const download = downloadsPath ? null : page.waitForEvent("download");
    await button(page, `Save the ${what}`).click();
    if (download) return readFileSync(await (await download).path());
    const file = `${String(downloadsPath)}/${name}`;
    await expect
      .poll(() => statSync(file, { throwIfNoEntry: false })?.size ?? 0)
      .toBeGreaterThan(0);
    return readFileSync(file);
  };
  await openAnalysis(page);
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(page.getByText("Read beginner.mbf as mbf.")).toBeVisible();
  await page.getByLabel("Format").selectOption("pbm");
  expect(read(await saved("board", "board-9x9.pbm")).map(String)).toEqual(
    read(readFileSync(path)).map(String),
  );
  expect(String(await saved("picture", "board-9x9.svg"))).toMatch(/^<svg[^]*player wins/);
});

test("a hard board stays usable, and is never given a winner", async ({ page }) => {
  await openAnalysis(page);
  await holdLongWork(page);
  await page.goto(`#/analyse?board=${codeOf(HARD)}`);
  await expect(heading(page, "Not decided yet")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, 255, [254, 254]);
  const edited = HARD.withMine(254, 254, !HARD.isMine(254, 254));
  await expect.poll(() => fieldOf(page, "board")).toBe(codeOf(edited));
  await button(page, "Show the whole board").click();
  const whole = await page.locator(".board-extent").boundingBox();
  expect(Math.floor(Number(whole?.width) / 255)).toBe(2);
  await button(page, "Cancel").click();
  await expect(heading(page, "Undecided")).toBeVisible();
  await expect(page.getByRole("row", { name: "Total" })).toContainText("undecided");
  await button(page, "Clear the mines").click();
  await expect(page.getByText("65,025 winning clicks")).toBeVisible();
});

test("on a phone, a new board comes into sight", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await openAnalysis(page);
  await page.getByLabel("Paste a board").fill(String(SMALL));
  await button(page, "Read the text").click();
  await expect(heading(page, "The second player wins")).toBeInViewport();
  await button(page, "Clear the mines").click();
  await expect(heading(page, "The first player wins")).toBeInViewport();
});

test("a refusal goes when the board does", async ({ page }) => {
  await page.goto(`#/analyse?board=${codeOf(EXPERT)}`);
  await page.getByLabel("Paste a board").fill("hello");
  await button(page, "Read the text").click();
  await page.getByLabel("Format").selectOption("kickstart");
  await button(page, "Save the board").click();
  await expect(page.getByRole("alert")).toHaveCount(2);
  await page.getByLabel("Size").selectOption("Beginner");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("another try at saving has the format that is chosen", async ({ page }) => {
  await page.goto(`#/analyse?board=${codeOf(EXPERT)}`);
  await page.getByLabel("Format").selectOption("kickstart");
  await button(page, "Save the board").click();
  await page.getByRole("alert").waitFor();
  await page.getByLabel("Format").selectOption("pbm");
  const name = await page.evaluateHandle(() => {
    const saved = { name: "" };
    HTMLAnchorElement.prototype.click = function () {
      saved.name = this.download;
    };
    return saved;
  });
  await button(page, "Try again").click();
  await expect.poll(() => name.jsonValue()).toEqual({ name: "board-16x30.pbm" });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";

import { expect, type Page } from "@playwright/test";
import { read } from "lastmove";

import {
  button,
  clickInPlace,
  codeOf,
  drop,
  EXPERT,
  fieldOf,
  HARD,
  heading,
  holdLongWork,
  middleOf,
  ONE_MINE,
  PHONE,
  press,
  SMALL,
  test,
} from "./site";

async function open(page: Page): Promise<void> {
  await page.goto(`#/analyse?board=${codeOf(ONE_MINE)}`);
  await heading(page, "3×3 board").waitFor();
}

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
  await open(page);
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

test("pasted text is read, or refused with its line", async ({ page }) => {
  await open(page);
  await page.getByLabel("Paste a board").fill("1\n4 4 2\n0 0\n9 9\n");
  await button(page, "Read the text").click();
  await expect(page.getByRole("alert")).toContainText("line 4");
  await page.getByLabel("Paste a board").fill("3 7 12\n3 3 3\n3 7 3");
  await button(page, "Read the text").click();
  await page.getByLabel("The symbol of a mine").fill("7");
  await button(page, "Read again").click();
  await expect(page.locator(".statistics")).toContainText("Mines2");

  await page.getByLabel("Paste a board").fill(String(SMALL));
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+X");
  await heading(page, "Analyse a board").click();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(heading(page, "4×4 board")).toBeVisible();
});

test("a dropped file's name and content stay text", async ({ page }) => {
  const name = "<b>bold</b>.txt";
  await open(page);
  for (const content of ["<b>no board</b>", `${String(SMALL)}\n\n*.\n..`]) {
    await drop(page, { [name]: content });
    await expect(page.getByText(name)).toBeVisible();
    await expect(page.locator("b")).toHaveCount(0);
  }
  await button(page, "The next board").click();
  await expect(heading(page, "2×2 board")).toBeVisible();
  await expect(page.getByText("Board 2 of 2.")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Board 1 of 2.")).toBeVisible();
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
  await open(page);
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(page.getByText("Read beginner.mbf as mbf.")).toBeVisible();
  await page.getByLabel("Format").selectOption("pbm");
  expect(read(await saved("board", "board-9x9.pbm")).map(String)).toEqual(
    read(readFileSync(path)).map(String),
  );
  expect(String(await saved("picture", "board-9x9.svg"))).toMatch(/^<svg[^]*player wins/);
});

test("a board that is too large to show is refused", async ({ page }) => {
  await open(page);
  await page.getByLabel("Paste a board").fill("1\n300 10 1\n0 0\n");
  await button(page, "Read the text").click();
  await expect(page.getByRole("alert")).toContainText("300×10, and this page shows up to 255×255");
  expect(fieldOf(page, "board")).toBe(codeOf(ONE_MINE));
});

test("a hard board stays usable, and is never given a winner", async ({ page }) => {
  await open(page);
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
  await open(page);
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

test("every dropped file is read, or refused by name", async ({ page }) => {
  await open(page);
  await drop(page, {
    "a.txt": String(SMALL),
    "b.txt": "hello",
    "c.txt": "3 7 12\n3 3 3\n3 7 3",
    "d.txt": "*.\n..",
  });
  await expect(page.getByText("Read a.txt as grid. Board 1 of 2.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText(["not read b.txt", "not read c.txt"]);
  await page.getByLabel("The symbol of a mine").fill("7");
  await page.keyboard.press("Enter");
  await expect(page.getByText(/^Read c.txt .* Board 2 of 3/)).toBeVisible();
  await button(page, "The next board").click();
  await expect(page.getByText("Read d.txt as grid. Board 3 of 3.")).toBeVisible();
  await expect(heading(page, "2×2 board")).toBeVisible();
});

test("the arrows stay put beside the verdict, and an edit keeps them", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await open(page);
  await page.getByLabel("Paste a board").fill([ONE_MINE, EXPERT, SMALL].join("\n\n"));
  await button(page, "Read the text").click();
  const arrow = button(page, "The next board");
  const place = await arrow.boundingBox();
  for (const size of ["16×30", "4×4"]) {
    await clickInPlace(arrow, { x: 20, y: 20 });
    await heading(page, `${size} board`).waitFor();
    expect(await arrow.boundingBox()).toEqual(place);
    await expect(heading(page, /player wins/)).toBeInViewport();
  }
  await clickInPlace(page.locator(".board-extent"), await middleOf(page, 4, [2, 2]));
  await heading(page, "The first player wins").waitFor();
  expect(await arrow.boundingBox()).toEqual(place);
});

test("a file's other boards outlast a game on one of them", async ({ page }) => {
  await open(page);
  await drop(page, { "a.txt": [ONE_MINE, SMALL, EXPERT].join("\n\n") });
  await button(page, "The next board").click();
  await heading(page, "4×4 board").waitFor();
  await page.getByRole("link", { name: "Play this board" }).click();
  await heading(page, "Your turn").waitFor();
  await page.goBack();
  await button(page, "The next board").click();
  await expect(heading(page, "16×30 board")).toBeVisible();
});

test("the site's own link is read, or refused with its fault", async ({ page, baseURL }) => {
  const paste = async (address: string): Promise<void> => {
    await page.getByLabel("Paste a board").fill(`Look at ${String(baseURL)}${address}.`);
    await button(page, "Read the text").click();
  };
  await open(page);
  await paste(`#/mines?board=${codeOf(SMALL)}&opponent=person&moves=0.1`);
  await expect(heading(page, "4×4 board")).toBeVisible();
  await paste(`#/analyse?board=${codeOf(EXPERT)}`);
  await expect(heading(page, "16×30 board")).toBeVisible();
  await paste(`#/analyse?board=${codeOf(EXPERT).slice(0, 30)}`);
  await expect(page.getByRole("alert")).toContainText("its board is cut short");
  await paste("#/stones?piles=3.5");
  await expect(page.getByRole("alert")).toContainText("the link has no board");
});

test("a dropped folder is called one", async ({ page, browserName }) => {
  test.skip(browserName !== "chromium", "only Chromium's driver can drop a real folder");
  await open(page);
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [resolve("public")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await expect(page.getByRole("alert")).toContainText("Could not read public: it is a folder");
});

test("a paste is read as its text beside a picture, and as its file beside a name", async ({
  page,
  browserName,
}) => {
  test.skip(browserName !== "chromium", "only Chromium lets a script fill a paste");
  const paste = (text: string, file: [name: string, type: string, content: string]) =>
    page.evaluate(
      ([text, name, type, content]) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        clipboardData.items.add(new File([content], name, { type }));
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      },
      [text, ...file] as const,
    );
  await open(page);
  await paste("*\t1\r\n1\t1\r\n", ["image.png", "image/png", "a picture"]);
  await expect(heading(page, "2×2 board")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await paste("a.pbm", ["a.pbm", "image/x-portable-bitmap", "P1\n3 2\n1 0 0\n0 0 0\n"]);
  await expect(heading(page, "2×3 board")).toBeVisible();
});

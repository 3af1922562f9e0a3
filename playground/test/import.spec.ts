// Boards that are pasted, dropped or opened.

import { resolve } from "node:path";

import { expect, type Page } from "@playwright/test";

import {
  button,
  clickInPlace,
  codeOf,
  drop,
  EXPERT,
  fieldOf,
  heading,
  middleOf,
  ONE_MINE,
  openAnalysis,
  PHONE,
  press,
  SMALL,
  test,
} from "./site";

async function readText(page: Page, text: string): Promise<void> {
  await page.getByLabel("Paste a board").fill(text);
  await button(page, "Read the text").click();
}

test("pasted text is read, or refused with its line", async ({ page }) => {
  await openAnalysis(page);
  await readText(page, "1\n4 4 2\n0 0\n9 9\n");
  await expect(page.getByRole("alert")).toContainText("line 4");
  await readText(page, "@ o o\no o o\no @ o");
  await page.getByLabel("The symbol of a mine").fill("@");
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
  await openAnalysis(page);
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

test("a board that is too large to show is refused", async ({ page }) => {
  await openAnalysis(page);
  await readText(page, "1\n300 10 1\n0 0\n");
  await expect(page.getByRole("alert")).toContainText("300×10, and this page shows up to 255×255");
  expect(fieldOf(page, "board")).toBe(codeOf(ONE_MINE));
});

test("every dropped file is read, or refused by name", async ({ page }) => {
  await openAnalysis(page);
  await drop(page, {
    "a.txt": String(SMALL),
    "b.txt": "hello",
    "c.txt": "@ o o\no o o\no @ o",
    "d.txt": "*.\n..",
  });
  await expect(page.getByText("Read a.txt as grid. Board 1 of 2.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText(["not read b.txt", "not read c.txt"]);
  await page.getByLabel("The symbol of a mine").fill("@");
  await page.keyboard.press("Enter");
  await expect(page.getByText(/^Read c.txt .* Board 2 of 3/)).toBeVisible();
  await button(page, "The next board").click();
  await expect(page.getByText("Read d.txt as grid. Board 3 of 3.")).toBeVisible();
  await expect(heading(page, "2×2 board")).toBeVisible();
});

test("the arrows stay put beside the verdict, and an edit keeps them", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await openAnalysis(page);
  await readText(page, [ONE_MINE, EXPERT, SMALL].join("\n\n"));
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
  await openAnalysis(page);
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
    await readText(page, `Look at ${String(baseURL)}${address}.`);
  };
  await openAnalysis(page);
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
  await openAnalysis(page);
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
  await openAnalysis(page);
  await paste("*\t1\r\n1\t1\r\n", ["image.png", "image/png", "a picture"]);
  await expect(heading(page, "2×2 board")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await paste("a.pbm", ["a.pbm", "image/x-portable-bitmap", "P1\n3 2\n1 0 0\n0 0 0\n"]);
  await expect(heading(page, "2×3 board")).toBeVisible();
});

test("a refused paste loses none of the boards before it", async ({ page }) => {
  await openAnalysis(page);
  await drop(page, { "a.txt": String(SMALL), "b.txt": String(EXPERT) });
  await heading(page, "4×4 board").waitFor();
  await readText(page, "hello");
  await expect(page.getByRole("alert")).toContainText("Could not read the text");
  await button(page, "The next board").click();
  await expect(heading(page, "16×30 board")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a wrong answer about the format can be changed", async ({ page }) => {
  const answer = async (format: string): Promise<void> => {
    await page.getByLabel("Its format").selectOption(format);
    await button(page, "Read again").click();
  };
  await openAnalysis(page);
  await readText(page, "3 3\n0\n");
  const doubt = await page.getByRole("alert").innerText();
  await answer("pbm");
  await expect(page.getByRole("alert")).not.toHaveText(doubt);
  await expect(page.getByLabel("Its format")).toHaveValue("pbm");
  await answer("coords");
  await expect(page.getByText("Read the text as coords.")).toBeVisible();
});

test("links to this site are read beside other boards, in a text and in a file", async ({
  page,
  baseURL,
}) => {
  const link = `${String(baseURL)}#/analyse?board=${codeOf(EXPERT)}`;
  const text = `${String(SMALL)}\r\n\r\nSee ${link}.\r\n\r\n*.\r\n..\r\n`;
  const utf16 = {
    name: "a.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${text}`, "utf16le"),
  };
  await openAnalysis(page);
  for (const bring of [
    () => readText(page, text),
    () => drop(page, { "a.txt": text }),
    () => page.locator("input[type=file]").setInputFiles(utf16),
  ]) {
    await bring();
    for (const size of ["4×4", "2×2"]) {
      await heading(page, `${size} board`).waitFor();
      await button(page, "The next board").click();
    }
    await expect(heading(page, "16×30 board")).toBeVisible();
    await expect(page.getByText("as a link to this site. Board 3 of 3.")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await readText(page, `${link.slice(0, -9)}\n${String(SMALL)}`);
  await expect(heading(page, "4×4 board")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Could not read part of the text: its board");
});

test("a link at the end of a row does not take the row with it", async ({ page, baseURL }) => {
  await openAnalysis(page);
  await readText(
    page,
    `*... ${String(baseURL)}#/analyse?board=${codeOf(EXPERT)}\n....\n..*.\n....`,
  );
  await button(page, "The next board").click();
  await expect.poll(() => fieldOf(page, "board")).toBe(codeOf(SMALL));
});

test("a board on a link's line is read, and a caption is not", async ({ page, baseURL }) => {
  const link = `${String(baseURL)}#/analyse?board=${codeOf(EXPERT)}`;
  await openAnalysis(page);
  for (const [line, size] of [
    [`[[0,1,0],[1,0,0]] ${link}`, "2×3"],
    [`${link} *...`, "1×4"],
    [`0,1,0,0,1,${link}`, "1×5"],
    [`x..xx.\t${link}`, "1×6"],
    [`b=32&m=gg ${link}`, "2×3"],
    [`${link} 07 02 00 01 00 00`, "2×7"],
  ] as const) {
    await readText(page, line);
    await page.getByText("Board 1 of 2.").waitFor();
    await button(page, "The next board").click();
    await expect(heading(page, `${size} board`)).toBeVisible();
  }
  const captions = ["*", "12.", "7,", "**Wow...**", "16x30 with 99 mines, 2026-01-01:"];
  await readText(page, captions.map((caption) => `${caption} ${link}`).join("\n"));
  await expect(page.getByText("Board 1 of 5.")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await readText(page, `Is *..* like ${link}?`);
  await expect(page.getByRole("alert")).toContainText("Could not read part of the text");
});

test("a link with moves leads back to its game", async ({ page, baseURL }) => {
  await openAnalysis(page);
  await readText(
    page,
    `${String(baseURL)}#/mines?board=${codeOf(SMALL)}&opponent=person&moves=0.1`,
  );
  await expect(page.getByText("the board before the link’s moves")).toBeVisible();
  await page.getByRole("link", { name: "Open the game" }).click();
  await expect(page.locator(".news")).toContainText("Player 1 clicked row 0, column 1.");
});

test("an edited board does not pass for its file's, and stays put", async ({ page }) => {
  const name = "a replay with a name that takes a few lines on a phone.txt";
  await page.setViewportSize(PHONE.viewport);
  await openAnalysis(page);
  await drop(page, { [name]: `${String(SMALL)}\n\n*.\n..` });
  await heading(page, "4×4 board").waitFor();
  const board = page.locator(".board-extent");
  const place = await board.boundingBox();
  await clickInPlace(board, await middleOf(page, 4, [0, 1]));
  await expect(page.getByText("Your edit of board 1 of 2.")).toBeVisible();
  await expect(page.getByText(name)).toBeHidden();
  expect(await board.boundingBox()).toEqual(place);
  await clickInPlace(board, await middleOf(page, 4, [0, 1]));
  await expect(page.getByText(name)).toBeVisible();
});

test("an edit outlives a look at another board", async ({ page }) => {
  await openAnalysis(page);
  await drop(page, { "two.txt": `${String(SMALL)}\n\n*.\n..` });
  await heading(page, "4×4 board").waitFor();
  await press(page, 4, [0, 1]);
  await page.getByText("Your edit of board 1 of 2.").waitFor();
  await button(page, "The next board").click();
  await heading(page, "2×2 board").waitFor();
  await button(page, "The previous board").click();
  await expect.poll(() => fieldOf(page, "board")).toBe(codeOf(SMALL.withMine(0, 1, true)));
});

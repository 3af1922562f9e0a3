import { expect } from "@playwright/test";

import { button, clickInPlace, fieldOf, heading, PHONE, test, textbox, useTouch } from "./site";

test("hints win a whole game by mouse", async ({ page }) => {
  await page.goto("#/stones?piles=9.8");
  do {
    const left = await page.locator(".headline").innerText();
    await button(page, "Hint").click();
    await button(page, /^Take \d/).click();
    await expect(page.locator(".headline")).not.toHaveText(left, { useInnerText: true });
    await heading(page, /^(Your turn|You win!)$/).waitFor();
  } while (await heading(page, "Your turn").isVisible());
  await expect(page.getByText("The computer had no move left.")).toBeVisible();
});

test("a game by keyboard, with a refused move and an undo", async ({ page }) => {
  await page.goto("#/stones?piles=3.5");
  await page.getByLabel("Take from the first pile").fill("2");
  await page.getByLabel("Take from the second pile").fill("3");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Not a move: 3 is not a multiple of 2.")).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(heading(page, "The computer wins")).toBeVisible();
  expect(fieldOf(page, "moves")).toBe("2.4-1.1");
  await button(page, "Undo").press("Enter");
  await expect(page.getByText("8 stones left")).toBeVisible();
});

test("an amount that a pile cannot give is refused, and not bent into a move", async ({ page }) => {
  const notWhole = "take a whole number from the first pile, 0 or more";
  const refusals = [
    ["99", "the first pile has only 9 stones"],
    ["1.5", notWhole],
    ["-1", notWhole],
    ["0,5", notWhole],
    ["0,003", notWhole],
    ["1e0", notWhole],
  ] as const;
  await page.goto("#/stones?piles=9.8&opponent=person");
  const field = page.getByLabel("Take from the first pile");
  await page.getByLabel("Take from the second pile").fill("4");
  for (const [typed, why] of refusals) {
    await field.clear();
    await field.pressSequentially(typed);
    await field.press("Enter");
    await expect(field).toHaveValue(typed);
    await expect(page.getByText(`Not a move: ${why}.`)).toBeVisible();
  }
  await field.fill("2");
  await field.press("Enter");
  await expect.poll(() => fieldOf(page, "moves")).toBe("2.4");
  await field.fill("0");
  await expect(page.getByText(/^Not a move: .*at least one/)).toBeVisible();
});

test("the computer's reply cuts no number that is being typed", async ({ page }) => {
  await page.clock.install();
  await page.goto("#/stones?piles=90.77");
  const field = page.getByLabel("Take from the first pile");
  await field.fill("1");
  await page.clock.pauseAt(Date.now() + 60_000);
  await field.press("Enter");
  await heading(page, "The computer’s turn").waitFor();
  await field.press("1");
  await page.clock.resume();
  await heading(page, "Your turn").waitFor();
  await field.press("2");
  await field.press("Enter");
  await expect.poll(() => fieldOf(page, "moves").split("-")[2]).toBe("12.0");
});

test("a choice from a pile that the computer empties is dropped", async ({ page }) => {
  await page.clock.install();
  await page.goto("#/stones?piles=2.2");
  const first = page.getByLabel("Take from the first pile");
  const second = page.getByLabel("Take from the second pile");
  await first.fill("1");
  await page.clock.pauseAt(Date.now() + 60_000);
  await first.press("Enter");
  await heading(page, "The computer’s turn").waitFor();
  await first.fill("1");
  await second.fill("1");
  // The reply that the test needs is a bad one, so the address makes it.
  await page.goto("#/stones?piles=2.2&moves=1.0-1.0");
  await heading(page, "Your turn").waitFor();
  await expect(first).toHaveValue("");
  await expect(second).toHaveValue("");
  await second.fill("2");
  await second.press("Enter");
  await expect(heading(page, "You win!")).toBeVisible();
});

test("the focus stays in a pile that is emptied", async ({ page }) => {
  await page.goto("#/stones?piles=3.5&opponent=person");
  const field = page.getByLabel("Take from the first pile");
  await field.fill("3");
  await page.keyboard.press("Enter");
  await expect(page.getByText("5 stones left")).toBeVisible();
  await expect(field).not.toBeEditable();
  await expect(field).toBeEnabled();
  await expect(field).toBeFocused();
});

test.describe("on a phone", () => {
  useTouch();
  test("two people play by touch", async ({ page }) => {
    const pile = (name: string) => page.getByRole("group", { name, exact: true });
    await page.goto("#/stones?piles=3.6&opponent=person");
    await pile("First pile").locator(".stone").nth(1).tap();
    await button(page, "Take 2 and 0").tap();
    await expect(page.getByText("Player 1 took 2 from the first pile.")).toBeVisible();
    await button(page, "One more from the first pile").tap();
    await pile("Second pile").locator(".stone").first().tap();
    await button(page, "Take 1 and 6").tap();
    await expect(heading(page, "Player 2 wins")).toBeVisible();
  });
});

test("a hint neither moves nor covers the button that takes", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto("#/stones?piles=11.9");
  const before = await button(page, "Take stones").boundingBox();
  await clickInPlace(button(page, "Hint"), { x: 20, y: 20 });
  const take = await button(page, /^Take \d/).boundingBox();
  const hint = await page.getByText("Hint:").boundingBox();
  expect(take).toEqual(before);
  expect(Number(hint?.y) + Number(hint?.height)).toBeLessThan(Number(take?.y));
});

test("the piles and the starter can be chosen", async ({ page }) => {
  await page.goto("#/stones");
  await page.getByLabel("Custom").check();
  await textbox(page, "First pile").fill("3");
  await textbox(page, "Second pile").fill("10000");
  await button(page, "Start").click();
  await expect(page.getByText("Choose how many to take from each pile.")).toBeVisible();
  await page.getByRole("radio", { name: "The computer" }).check();
  await expect(page.getByText("5 stones left")).toBeVisible();
});

test("a size is refused, and not bent into another", async ({ page }) => {
  await page.goto("#/stones?piles=3.50");
  const field = textbox(page, "First pile");
  for (const typed of ["1,5", "0", "10001", ""]) {
    await field.fill(typed);
    await field.press("Enter");
    const rule = "First pile must be a whole number from 1 to 10,000.";
    await expect(page.getByRole("alert")).toHaveText(rule);
    expect(fieldOf(page, "piles")).toBe("3.50");
  }
  await field.fill("1,500");
  await field.press("Enter");
  await expect(page.getByText("1,550 stones left")).toBeVisible();
  await expect(field).toBeFocused();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

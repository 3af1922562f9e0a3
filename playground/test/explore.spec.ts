import { expect, type Page } from "@playwright/test";

import { AXIS } from "../src/explore/paint-map";
import { ask, button, fieldOf, heading, test, useTouch } from "./site";

/** The left, the bottom and the span of the view, once `act` has changed it. */
async function viewAfter(page: Page, act: () => Promise<unknown>): Promise<number[]> {
  const before = fieldOf(page, "view");
  await act();
  await expect.poll(() => fieldOf(page, "view")).not.toBe(before);
  return fieldOf(page, "view").split("_").map(Number);
}

test("any piles are answered, or called undecided", async ({ page }) => {
  await page.goto("#/explore");
  await ask(page, "3", "18,446,744,073,709,551,614");
  await expect(page.getByText("Take 18,446,744,073,709,551,612 from the second")).toBeVisible();
  await expect(page.getByText("beyond the map, which ends at 1,000,000")).toBeVisible();
  await ask(page, "4401", "10310");
  await expect(heading(page, "The second player wins")).toBeVisible();
  await expect(button(page, "with 10,310")).toBeVisible();
  await expect(page.getByText("beyond the map")).toHaveCount(0);
  await ask(page, "1152921504606846976", "1555555555555555555");
  await expect(heading(page, "Undecided")).toBeVisible();
  await ask(page, "1.5", "2");
  await expect(page.getByRole("alert")).toContainText("The first pile must be a whole number");
  await page.goBack();
  await expect(page.getByLabel("Second pile")).toHaveValue("10310");
});

test("the recommended move heads the list, however long that is", async ({ page }) => {
  for (const [a, b, summary] of [
    [9231n, 5000n, "some leaving"],
    [9991n, 2n ** 60n, "too few to list"],
  ] as const) {
    await page.goto(`#/explore?a=${a}&b=${b}`);
    await expect(page.getByText(summary)).toBeVisible();
    const left = String(await page.locator(".chips button").first().textContent());
    await expect(page.locator(".answer")).toContainText(`leaving ${left}.`);
  }
});

test("the map pans and zooms by mouse and keys, and a click asks", async ({ page }) => {
  const map = page.getByRole("application");
  await page.goto("#/explore?view=100.0_100.0_100.0");
  await map.hover();
  const dragged = await viewAfter(page, async () => {
    await page.mouse.down();
    await map.hover({ position: { x: 100, y: 100 } });
    await page.mouse.up();
  });
  expect(dragged[0]).toBeGreaterThan(100);
  expect(dragged[1]).toBeLessThan(100);
  expect((await viewAfter(page, () => page.mouse.wheel(0, -200)))[2]).toBeLessThan(100);

  await page.goto("#/explore?view=-0.3_1.0_12.0");
  expect((await viewAfter(page, () => map.press("ArrowUp")))[1]).toBe(2.2);
  await map.press("Enter");
  await expect(page.getByText("leaving 3 and 2")).toBeVisible();
  const side = (await map.evaluate((element) => element.clientWidth)) - AXIS;
  const right = (2 + 0.3) / 12;
  const up = (3 - 2.2) / 12;
  await map.click({ position: { x: AXIS + right * side, y: (1 - up) * side } });
  await expect(page.getByLabel("First pile")).toHaveValue("2");
  await expect(page.getByLabel("Second pile")).toHaveValue("3");
});

test.describe("on a phone", () => {
  useTouch();
  test("two fingers zoom the map", async ({ page }) => {
    await page.goto("#/explore?view=100.0_100.0_100.0");
    const y = ((await page.getByRole("application").boundingBox())?.y ?? 0) + 100;
    const screen = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...xs: number[]) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: xs.map((x, id) => ({ x, y, id })),
      });
    const pinched = await viewAfter(page, async () => {
      await touch("touchStart", 150, 200);
      await touch("touchMove", 150, 250);
      await touch("touchEnd");
    });
    expect(pinched[2]).toBe(50);
  });
});

test("the buttons and the keys zoom in on the marker, and a lone dot shows", async ({ page }) => {
  const [a, b] = [13_462, 67_287];
  await page.goto(`#/explore?a=${a}&b=${b}`);
  await page.getByText("losing pairs up to 100,000.").waitFor();
  for (const zoom of [
    () => button(page, "Zoom in").click(),
    () => page.locator(".map").press("+"),
  ]) {
    for (let step = 0; step < 2; step++) {
      const [left = 0, bottom = 0, span = 0] = await viewAfter(page, zoom);
      expect((a - left) / span).toBeCloseTo(0.153, 2);
      expect((b - bottom) / span).toBeCloseTo(0.664, 2);
    }
  }

  // The dot is in the middle, with the marker elsewhere.
  await page.goto(`#/explore?a=2&b=3&view=${a - 2000}.0_${b - 2000}.0_4000.0`);
  const inkedPixels = (): Promise<number> =>
    page.locator(".map canvas").evaluate((canvas: HTMLCanvasElement, axis) => {
      const half = (canvas.width - axis) / 2;
      const around = canvas.getContext("2d")?.getImageData(axis + half - 4, half - 4, 8, 8);
      const pixels = Array.from({ length: 64 }, (_, at) => around?.data.slice(4 * at, 4 * at + 4));
      return pixels.filter((pixel) => Number(pixel?.[0]) < 150 && Number(pixel?.[3]) > 127).length;
    }, AXIS);
  await expect.poll(inkedPixels).toBeGreaterThanOrEqual(8);
});

// Draws the losing positions, the axes and the position that was asked about.

import type { Pair } from "lastmove";

import type { Sieved } from "../engine/stones-jobs";
import { clamp, font, freshPen, type Pen } from "../ui/canvas";
import type { Palette } from "../ui/palette";
import { grouped } from "../ui/words";
import { visitPoints } from "./points";
import type { View } from "./view";

/** The width of the strips to the left and below, which hold the axes. */
export const AXIS = 38;

export interface Scene {
  view: View;
  /** The side of the plot in pixels, without the axes. */
  side: number;
  sieved: Sieved | undefined;
  asked: Pair | null;
  /** The piles after a winning move. */
  target: Pair | null;
  palette: Palette;
}

function pixelOf({ view, side }: Scene, a: number, b: number): Pair {
  return [
    AXIS + ((a - view.left) / view.span) * side,
    side - ((b - view.bottom) / view.span) * side,
  ];
}

/** Round numbers, about `count` of them in a span. */
function ticks(start: number, span: number, count: number): number[] {
  const power = 10 ** Math.floor(Math.log10(span / count));
  const step = power * ([1, 2, 5].find((times) => times * power >= span / count) ?? 10);
  const found = [];
  for (let tick = Math.max(0, Math.ceil(start / step)) * step; tick < start + span; tick += step) {
    found.push(tick);
  }
  return found;
}

function paintAxes(pen: Pen, scene: Scene): void {
  const { view, side, palette } = scene;
  const count = side / 70;
  const label = (text: string, x: number, y: number, isUpright: boolean): void => {
    const half = pen.measureText(text).width / 2;
    pen.save();
    if (isUpright) pen.translate(clamp(x, half, AXIS + side - half), y);
    else pen.translate(x, Math.max(y, half));
    if (!isUpright) pen.rotate(-Math.PI / 2);
    pen.fillStyle = palette.faint;
    pen.fillText(text, 0, 0);
    pen.restore();
  };
  pen.font = font(11);
  pen.fillStyle = palette.line;
  for (const tick of ticks(view.left, view.span, count)) {
    const [x] = pixelOf(scene, tick, 0);
    pen.fillRect(Math.round(x), 0, 1, side);
    label(grouped(tick), x, side + 11, true);
  }
  for (const tick of ticks(view.bottom, view.span, count)) {
    const [, y] = pixelOf(scene, 0, tick);
    pen.fillRect(AXIS, Math.round(y), side, 1);
    label(grouped(tick), AXIS - 10, y, false);
  }
  pen.font = font(12, 600);
  label("First pile", AXIS + side / 2, side + 30, true);
  label("Second pile", 8, side / 2, false);
}

function paintPoints(pen: Pen, scene: Scene, pairs: Uint32Array): void {
  const { view, side } = scene;
  const scale = side / view.span;
  const smallest = view.span < 300 ? 2.6 : 1.8;
  const radius = clamp(scale * 0.42, smallest, 9);
  // Half a million points fall on a few thousand pixels, and each pixel is drawn only once.
  const isDrawn = new Uint8Array((side + 1) ** 2);
  pen.fillStyle = scene.palette.point;
  visitPoints(pairs, view, (a, b) => {
    const x = (a - view.left) * scale;
    const y = (b - view.bottom) * scale;
    const pixel = Math.floor(y) * (side + 1) + Math.floor(x);
    if (isDrawn[pixel]) return;
    isDrawn[pixel] = 1;
    pen.beginPath();
    pen.arc(AXIS + x, side - y, radius, 0, 2 * Math.PI);
    pen.fill();
  });
}

/** Hatches what is not sieved, so that an empty place is never taken for one without points. */
function paintUnknown(pen: Pen, scene: Scene): void {
  const { side, palette } = scene;
  const bound = scene.sieved?.bound ?? 0;
  const [x, y] = pixelOf(scene, bound + 0.5, bound + 0.5);
  pen.save();
  pen.beginPath();
  pen.rect(AXIS, 0, side, clamp(y, 0, side));
  pen.rect(clamp(x, AXIS, AXIS + side), 0, side, side);
  pen.clip();
  pen.beginPath();
  for (let start = 0; start < 2 * side; start += 12) {
    pen.moveTo(AXIS + start, 0);
    pen.lineTo(AXIS + start - side, side);
  }
  pen.globalAlpha = 0.3;
  pen.strokeStyle = palette.faint;
  pen.stroke();
  pen.restore();
}

function paintQuestion(pen: Pen, scene: Scene, asked: Pair): void {
  const { target, palette } = scene;
  const [x, y] = pixelOf(scene, ...asked);
  const radius = clamp((scene.side / scene.view.span) * 0.42, 3, 9) + 4;
  pen.lineWidth = 2;
  if (target) {
    const [toX, toY] = pixelOf(scene, ...target);
    pen.strokeStyle = palette.wins;
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(toX, toY);
    pen.stroke();
    pen.strokeRect(toX - radius, toY - radius, 2 * radius, 2 * radius);
  }
  pen.strokeStyle = palette.seats[1] ?? "";
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  // The hairs stop at the ring, so that a dot within it shows.
  for (const way of [-1, 1]) {
    pen.moveTo(x + way * radius, y);
    pen.lineTo(x + way * (radius + 5), y);
    pen.moveTo(x, y + way * radius);
    pen.lineTo(x, y + way * (radius + 5));
  }
  pen.stroke();
}

export function paintMap(canvas: HTMLCanvasElement, scene: Scene): void {
  const { side, sieved, asked } = scene;
  const pen = freshPen(canvas, AXIS + side, AXIS + side);
  paintAxes(pen, scene);
  pen.beginPath();
  pen.rect(AXIS + 0.5, 0.5, side - 1, side - 1);
  pen.strokeStyle = scene.palette.line;
  pen.stroke();
  pen.clip();
  paintUnknown(pen, scene);
  if (sieved) paintPoints(pen, scene, sieved.pairs);
  if (asked) paintQuestion(pen, scene, asked);
}

// Draws the part of a board that is scrolled into view, so its size costs nothing.

import { font, freshPen, type Pen } from "../ui/canvas";
import type { Palette } from "../ui/palette";
import { placeOf } from "./layout";
import { paintTile, setTileFont, type Tile } from "./tiles";

/** The width of the strips that number the rows and the columns. */
export const RULER = 22;

export interface Scene {
  rows: number;
  cols: number;
  cellSize: number;
  tileAt: (cell: number) => Tile;
  /** The cell that the keyboard is on. */
  cursor: number | null;
  palette: Palette;
}

/** The rows or columns that show, and where each of them starts. */
function visible(count: number, size: number, scroll: number, room: number): [number, number][] {
  const lines: [number, number][] = [];
  const end = Math.min(count, Math.ceil((scroll + room - RULER) / size));
  for (let line = Math.max(0, Math.floor(scroll / size)); line < end; line++) {
    lines.push([line, RULER + line * size - scroll]);
  }
  return lines;
}

function paintCursor(pen: Pen, x: number, y: number, { cellSize, palette }: Scene): void {
  pen.lineWidth = 5;
  pen.strokeStyle = palette.paper;
  pen.strokeRect(x + 1, y + 1, cellSize - 2, cellSize - 2);
  pen.lineWidth = 2.5;
  pen.strokeStyle = palette.ink;
  pen.strokeRect(x + 1, y + 1, cellSize - 2, cellSize - 2);
}

/** What a canvas shows. It is kept because a click changes few tiles, and drawing is slow. */
interface Shown {
  pen: Pen;
  /** Stands for everything but the tiles. */
  setting: string;
  tiles: Map<number, string>;
}

const shownOn = new WeakMap<HTMLCanvasElement, Shown>();

/** What the canvas shows already, or a blank canvas if more than its tiles has changed. */
function reuse(canvas: HTMLCanvasElement, window: HTMLElement, scene: Scene): Shown {
  const { clientWidth, clientHeight, scrollLeft, scrollTop } = window;
  const frame = [clientWidth, clientHeight, scrollLeft, scrollTop, devicePixelRatio];
  const setting = JSON.stringify([frame, scene]);
  let shown = shownOn.get(canvas);
  if (shown?.setting !== setting) {
    shown = { pen: freshPen(canvas, clientWidth, clientHeight), setting, tiles: new Map() };
    shownOn.set(canvas, shown);
  }
  return shown;
}

export function paintBoard(canvas: HTMLCanvasElement, window: HTMLElement, scene: Scene): void {
  const { cellSize, palette } = scene;
  const { clientWidth, clientHeight, scrollLeft, scrollTop } = window;
  const { pen, tiles } = reuse(canvas, window, scene);
  const rows = visible(scene.rows, cellSize, scrollTop, clientHeight);
  const cols = visible(scene.cols, cellSize, scrollLeft, clientWidth);

  setTileFont(pen, cellSize);
  for (const [row, y] of rows) {
    for (const [col, x] of cols) {
      const cell = row * scene.cols + col;
      const tile = scene.tileAt(cell);
      const look = JSON.stringify(tile);
      if (tiles.get(cell) === look) continue;
      tiles.set(cell, look);
      pen.clearRect(x, y, cellSize, cellSize);
      paintTile(pen, tile, [x, y, cellSize], palette);
    }
  }
  pen.globalAlpha = 1;
  if (scene.cursor !== null) {
    const [row, col] = placeOf(scene, scene.cursor);
    paintCursor(
      pen,
      RULER + col * cellSize - scrollLeft,
      RULER + row * cellSize - scrollTop,
      scene,
    );
  }

  pen.clearRect(0, 0, clientWidth, RULER - 1);
  pen.clearRect(0, 0, RULER - 1, clientHeight);
  pen.font = font(10);
  pen.fillStyle = palette.faint;
  const step = [1, 2, 5, 10].find((every) => every * cellSize >= 21) ?? 50;
  const isLabelled = ([line, start]: [number, number]): boolean =>
    line % step === 0 && start + cellSize / 2 > RULER;
  for (const [row, y] of rows.filter(isLabelled)) pen.fillText(`${row}`, 10, y + cellSize / 2);
  for (const [col, x] of cols.filter(isLabelled)) {
    const rightmost = clientWidth - pen.measureText(`${col}`).width / 2;
    if (x + cellSize / 2 <= rightmost) pen.fillText(`${col}`, x + cellSize / 2, 11);
  }
}

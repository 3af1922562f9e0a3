// Finding a cell with a pointer or the keys, and bringing cells into view.

import type { Pair } from "lastmove";

import { clamp } from "../ui/canvas";
import { indexOf, placeOf } from "./layout";
import { RULER } from "./paint-board";

interface Grid {
  rows: number;
  cols: number;
  cellSize: number;
}

export function cellUnder(event: MouseEvent, scroller: HTMLElement, grid: Grid): number | null {
  const box = scroller.getBoundingClientRect();
  const x = event.clientX - box.left - RULER;
  const y = event.clientY - box.top - RULER;
  const row = Math.floor((y + scroller.scrollTop) / grid.cellSize);
  const col = Math.floor((x + scroller.scrollLeft) / grid.cellSize);
  const isOnBoard = x >= 0 && y >= 0 && row < grid.rows && col < grid.cols;
  return isOnBoard ? indexOf(grid, [row, col]) : null;
}

const STEPS: Partial<Record<string, Pair>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Where a key takes the cursor, or `null` if it is no such key. */
export function cellAfterKey(key: string, cursor: number, grid: Grid): number | null {
  const step = STEPS[key];
  if (!step) return null;
  const [row, col] = placeOf(grid, cursor);
  const nextRow = clamp(row + step[0], 0, grid.rows - 1);
  return indexOf(grid, [nextRow, clamp(col + step[1], 0, grid.cols - 1)]);
}

/** The first and the last of some rows or columns. */
type Span = [number, number];

export interface Area {
  rows: Span;
  cols: Span;
}

/** The rectangle that holds some cells and their neighbours. */
export function areaAround(cells: Pair[], grid: Grid): Area {
  const span = (axis: 0 | 1, count: number): Span => {
    const lines = cells.map((cell) => cell[axis]);
    const first = lines.reduce((a, b) => Math.min(a, b));
    const last = lines.reduce((a, b) => Math.max(a, b));
    return [Math.max(0, first - 1), Math.min(count - 1, last + 1)];
  };
  return { rows: span(0, grid.rows), cols: span(1, grid.cols) };
}

/** The largest cells with which an area fits a window of this size. */
export function sizeToFit({ rows, cols }: Area, width: number, height: number): number {
  const along = ([first, last]: Span, room: number): number => (room - RULER) / (last - first + 1);
  return Math.floor(Math.min(along(cols, width), along(rows, height)));
}

/**
 * Scrolls the board and the page to show an area, unless it shows already. It stops at the `edge`
 * of the board's window, or goes on to the `middle`.
 */
export function scrollToArea(
  { rows, cols }: Area,
  stop: "edge" | "middle",
  scroller: HTMLElement,
  cellSize: number,
): void {
  const along = ([first, last]: Span, scroll: number, room: number): number => {
    const least = RULER + (last + 1) * cellSize - room;
    const most = first * cellSize;
    const nearest = clamp(scroll, least, most);
    return stop === "edge" || nearest === scroll ? nearest : (least + most) / 2;
  };
  scroller.scrollTo(
    along(cols, scroller.scrollLeft, scroller.clientWidth),
    along(rows, scroller.scrollTop, scroller.clientHeight),
  );

  const boardTop = scroller.getBoundingClientRect().top - scroller.scrollTop + RULER;
  const topOf = (row: number): number => boardTop + row * cellSize;
  const underStatus = parseFloat(getComputedStyle(scroller).scrollMarginTop);
  const least = topOf(rows[1] + 1) - innerHeight;
  // The column numbers come into sight too, unless the area would then leave it.
  const withRuler = Math.max(least, scroller.getBoundingClientRect().top - underStatus);
  scrollBy(0, clamp(0, least, Math.min(withRuler, topOf(rows[0]) - RULER - underStatus)));
}

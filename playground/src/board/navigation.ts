// Finding a cell with a pointer or the keys, and bringing one into view.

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

/** Scrolls the board and the page no further than it takes to show the cell and its neighbours. */
export function scrollToCell(cell: number, scroller: HTMLElement, grid: Grid): void {
  const [row, col] = placeOf(grid, cell);
  const nearest = (line: number, scroll: number, room: number): number =>
    clamp(scroll, (line + 2) * grid.cellSize + RULER - room, (line - 1) * grid.cellSize);
  scroller.scrollTo(
    nearest(col, scroller.scrollLeft, scroller.clientWidth),
    nearest(row, scroller.scrollTop, scroller.clientHeight),
  );

  const boardTop = scroller.getBoundingClientRect().top - scroller.scrollTop + RULER;
  const topOf = (line: number): number => boardTop + clamp(line, 0, grid.rows) * grid.cellSize;
  const underStatus = parseFloat(getComputedStyle(scroller).scrollMarginTop);
  scrollBy(0, clamp(0, topOf(row + 2) - innerHeight, topOf(row - 1) - underStatus));
}

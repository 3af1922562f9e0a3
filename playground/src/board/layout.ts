// A board as the page holds it. Only the workers load the library.

import type { Pair, Role } from "lastmove";

export const MAX_SIDE = 255;

/** Where the mines are: 1 or 0 for each cell, row by row. */
export interface Layout {
  rows: number;
  cols: number;
  mines: Uint8Array;
}

/** The measures of a board to deal. */
export interface Size {
  rows: number;
  cols: number;
  mines: number;
}

/** What the library says about each cell, row by row. */
export interface Cells {
  rows: number;
  cols: number;
  roles: Role[];
  numbers: Uint8Array;
  /** Two places for each cell, with -1 in those that it does not need. */
  openings: Int32Array;
  /** The letters of each opening, which no other one has. */
  letters: string[];
}

export function emptyLayout(rows: number, cols: number): Layout {
  return { rows, cols, mines: new Uint8Array(rows * cols) };
}

export function sizeOf({ rows, cols, mines }: Layout): Size {
  return { rows, cols, mines: mines.reduce((sum, mine) => sum + mine, 0) };
}

export function toggled(layout: Layout, cell: number): Layout {
  const mines = layout.mines.slice();
  mines[cell] = mines[cell] ? 0 : 1;
  return { ...layout, mines };
}

export function indexOf({ cols }: { cols: number }, [row, col]: Pair): number {
  return row * cols + col;
}

export function placeOf({ cols }: { cols: number }, cell: number): Pair {
  return [Math.floor(cell / cols), cell % cols];
}

/** The openings that reveal a cell. */
export function openingsOf(cells: Cells, cell: number): number[] {
  const places = [cells.openings[2 * cell] ?? -1, cells.openings[2 * cell + 1] ?? -1];
  return places.filter((opening) => opening >= 0);
}

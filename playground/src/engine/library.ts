// Steps that the jobs share.

import { Board, type OnProgress, type Pair, type SearchOptions, UndecidedError } from "lastmove";

import { emptyLayout, indexOf, type Layout, placeOf } from "../board/layout";

/** How hard a job should try. A quick one gives up within milliseconds. */
export interface Effort {
  isQuick: boolean;
  onProgress: OnProgress;
}

/** An answer that the library may fail to prove. */
export type Proved<T> = { isProved: true; value: T } | { isProved: false; why: string };

/** About ten milliseconds of search, which decides nearly every board of the standard sizes. */
const QUICK_BUDGET = 30_000;

export function toBoard(layout: Layout): Board {
  const mines: Pair[] = [];
  for (const [cell, mine] of layout.mines.entries()) {
    if (mine) mines.push(placeOf(layout, cell));
  }
  return Board.withMines(layout.rows, layout.cols, mines);
}

export function toLayout(board: Board): Layout {
  const layout = emptyLayout(board.rows, board.cols);
  for (const place of board.mines()) layout.mines[indexOf(layout, place)] = 1;
  return layout;
}

export function searchOptions({ isQuick, onProgress }: Effort): SearchOptions {
  return isQuick ? { budget: QUICK_BUDGET } : { onProgress };
}

export function proved<T>(ask: () => T): Proved<T> {
  try {
    return { isProved: true, value: ask() };
  } catch (error) {
    if (!(error instanceof UndecidedError)) throw error;
    return { isProved: false, why: error.message };
  }
}

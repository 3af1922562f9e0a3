/// <reference lib="es2020" preserve="true" />

// The entry `lastmove/mines`: boards up to 32×32, and the game on them.

import { BaseBoard, packMines } from "./base-board.js";
import { BaseGame } from "./base-game.js";
import type { Pair } from "./checks.js";
import { checkDeal, type DealOptions, type Levels, levelsOf } from "./deal.js";
import type { Matrix, MatrixOptions } from "./matrix.js";
import type { SearchOptions } from "./options.js";
import { Packed } from "./packed.js";
import { engine, run } from "./small-engine.js";

export type { Pair } from "./checks.js";
export type { Level } from "./deal.js";
export { InputError, UndecidedError } from "./errors.js";
export type { Matrix, MatrixOptions } from "./matrix.js";
export type { Choice, OpponentOptions, Outlook } from "./options.js";
export type { Winner } from "./piles.js";
export type { Analysis, AnalysisOptions, Cell, Role, Stats } from "./reports.js";

/**
 * The mines of a board of up to 32×32. It never changes. Cells are `[row, col]` from 0.
 *
 * @example new Board([[1, 0, 0], [0, 0, 0]]).analyze().winner; // "second"
 */
export class Board extends BaseBoard<Pick<SearchOptions, "budget">> {
  constructor(matrix: Matrix, options?: MatrixOptions);
  /** @internal */
  constructor(packed: Packed);
  constructor(source: Matrix | Packed, options: MatrixOptions = {}) {
    super(engine, Board, source, options);
  }

  /** A board with mines at these cells. */
  static withMines(rows: number, cols: number, mines: Iterable<Readonly<Pair>>): Board {
    return new Board(packMines(engine, rows, cols, mines));
  }
}

/**
 * A game of mines in progress. Every verdict is for the player who moves next.
 *
 * @example
 * const game = new MinesGame(deal(levels().beginner));
 * while (!game.isOver) game.click(...game.choose().play);
 */
export class MinesGame extends BaseGame<Board> {
  constructor(board: Board, options: Pick<SearchOptions, "budget"> = {}) {
    super(engine, board, options);
  }
}

/** The standard sizes, the easiest first. */
export function levels(): Levels {
  const { text, words } = run("levels");
  return levelsOf(text, words);
}

/**
 * A random board.
 *
 * @example deal(levels().expert).stats().bbbv;
 */
export function deal(options: Omit<DealOptions, "disjoint">): Board {
  const [rows, cols, mines, seed, disjoint] = checkDeal(options);
  if (disjoint) throw new RangeError('for the option disjoint, import from "lastmove"');
  return new Board(new Packed(run("deal", [rows, cols, mines, seed]).words));
}

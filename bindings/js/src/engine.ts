// What `Board` and `MinesGame` ask of a module. The main entry and `lastmove/mines` each have one.

import type { Pair } from "./checks.js";
import type { OnProgress } from "./host.js";
import type { Analysis } from "./reports.js";

/** A board's bits, the clicks on it, and the limits of each question about it. */
export interface Position {
  readonly bits: Uint32Array;
  readonly clicks: Pair[];
  readonly budget: number | undefined;
  readonly onProgress: OnProgress | undefined;
}

/** A module's copy of a position. Lists of cells are flat, and other text is JSON. */
export interface EngineGame {
  click(row: number, col: number): void;
  undo(): void;
  is_over(): boolean;
  legal_clicks(): Uint32Array;
  cells(first: number, end: number): Uint32Array;
  analyze(winnerOnly: boolean, to: number | undefined): Analysis;
  hint(): Uint32Array;
  choose(seed: bigint | undefined): string;
}

/** Boards cross as the values of a `Packed`. */
export interface Engine {
  withMines(rows: number, cols: number, mines: Uint32Array): Uint32Array;
  fromMatrix(rows: number, cols: number, cells: Int32Array, mine: number | undefined): Uint32Array;
  stats(bits: Uint32Array): string;
  /** Answers one question, and keeps nothing. */
  analyze(position: Position, winnerOnly: boolean, to: number | undefined): Analysis;
  /** Asks about a game in progress. After a click or an undo, the caller changes `clicks` too. */
  play<T>(position: Position, question: (game: EngineGame) => T): T;
}

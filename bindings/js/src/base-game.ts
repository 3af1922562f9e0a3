// What the games of the main entry and of `lastmove/mines` have in common.

import { toPairs } from "./arrays.js";
import { BaseBoard } from "./base-board.js";
import { checkList, object, type Pair, whole } from "./checks.js";
import type { Engine, EngineGame, Position } from "./engine.js";
import {
  type Choice,
  type OpponentOptions,
  positionOf,
  type SearchOptions,
  seedOf,
  targetOf,
} from "./options.js";
import { type Analysis, type AnalysisOptions, type Cell, cellsOf } from "./reports.js";

export abstract class BaseGame<B extends BaseBoard> {
  readonly board: B;
  readonly #engine: Engine;
  readonly #position: Position;

  /** @internal */
  constructor(engine: Engine, board: B, options: SearchOptions) {
    this.board = board;
    this.#engine = engine;
    this.#position = positionOf(BaseBoard.packedOf(board).values, [], options);
    // A board that is too large for a game is refused here, and not at the first click.
    this.#ask(() => undefined);
  }

  /** @internal */
  protected get position(): Position {
    return this.#position;
  }

  /** The clicks so far, in order. */
  get clicks(): Pair[] {
    return this.#position.clicks.map(([row, col]) => [row, col]);
  }

  /** Whether no click is left, so that the player to move has lost. */
  get isOver(): boolean {
    return this.#ask((game) => game.is_over());
  }

  /** The hidden safe cells, row by row. */
  legalClicks(): Pair[] {
    return toPairs(this.#ask((game) => game.legal_clicks()));
  }

  cell(row: number, col: number): Cell {
    const { rows, cols } = this.board;
    const index = whole("row", row, rows - 1) * cols + whole("col", col, cols - 1);
    return cellsOf(this.#ask((game) => game.cells(index, index + 1)))[0] as Cell;
  }

  /** Every cell, row by row. It is quicker than asking for each. */
  cells(): Cell[] {
    const count = this.board.rows * this.board.cols;
    checkList("cells", count);
    return cellsOf(this.#ask((game) => game.cells(0, count)));
  }

  /** Makes a move. An illegal one throws a `RangeError` and changes nothing. */
  click(row: number, col: number): void {
    const at: Pair = [whole("row", row), whole("col", col)];
    this.#ask((game) => {
      game.click(...at);
    });
    this.#position.clicks.push(at);
  }

  /** Takes back the last click and returns it, or `null` at the start. */
  undo(): Pair | null {
    this.#ask((game) => {
      game.undo();
    });
    return this.#position.clicks.pop() ?? null;
  }

  /** The value and the winner of the position. The statistics are those of the whole board. */
  analyze(options: AnalysisOptions = {}): Analysis {
    const { winnerOnly = false } = object("options", options);
    const to = targetOf(options);
    return this.#ask((game) => game.analyze(winnerOnly, to));
  }

  /**
   * One winning click, or `null` if every click loses.
   * @throws {UndecidedError}
   */
  hint(): Pair | null {
    return toPairs(this.#ask((game) => game.hint()))[0] ?? null;
  }

  /** The click that the computer would make, or `null` when the game is over. */
  choose(opponent: OpponentOptions = {}): Choice | null {
    const seed = seedOf(opponent);
    return JSON.parse(this.#ask((game) => game.choose(seed))) as Choice | null;
  }

  #ask<T>(question: (game: EngineGame) => T): T {
    return this.#engine.play(this.#position, question);
  }
}

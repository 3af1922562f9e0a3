import { toPairs } from "./arrays.js";
import { Board } from "./board.js";
import { object, type Pair, text, whole } from "./checks.js";
import type { HeldGame } from "./generated/glue.js";
import { heldGame } from "./held-game.js";
import type { OnProgress } from "./host.js";
import { call } from "./module.js";
import {
  budgetOf,
  type Choice,
  type OpponentOptions,
  type SearchOptions,
  seedOfMove,
  targetOf,
} from "./options.js";
import {
  type Analysis,
  type AnalysisOptions,
  type Cell,
  type Explanation,
  type Role,
  ROLES,
} from "./reports.js";

export interface PictureOptions {
  title?: string;
  subtitle?: string;
  /** Mark the winning clicks, if the search finds them all. */
  moves?: boolean;
}

/** The letter that pictures give an opening. The letters repeat. */
export function openingLetter(opening: number): string {
  return call((wasm) => wasm.opening_letter(whole("opening", opening)));
}

/** The cell whose fields lie from `start` to `end`. */
function toCell(fields: Uint32Array, start: number, end: number): Cell {
  const role = ROLES[fields[start] ?? 0] as Role;
  const number = role === "mine" ? null : (fields[start + 1] ?? 0);
  const openings = [];
  for (let at = start + 3; at < end; at++) openings.push(fields[at] ?? 0);
  return { role, number, revealed: fields[start + 2] === 1, openings };
}

/**
 * A game of mines in progress. Every verdict is for the player who moves next.
 *
 * @example
 * const game = new MinesGame(deal(levels().beginner));
 * while (!game.isOver) game.click(...game.choose().play);
 */
export class MinesGame {
  readonly #bits: Uint32Array;
  readonly #budget: number | undefined;
  readonly #onProgress: OnProgress | undefined;
  readonly #clicks: Pair[] = [];

  constructor(
    readonly board: Board,
    options: SearchOptions = {},
  ) {
    this.#bits = Board.bitsOf(board);
    this.#budget = budgetOf(object("options", options));
    this.#onProgress = options.onProgress;
    // A board that is too large for a game is refused here, and not at the first click.
    this.#ask(() => undefined);
  }

  /** The clicks so far, in order. */
  get clicks(): Pair[] {
    return this.#clicks.map(([row, col]) => [row, col]);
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
    const at: Pair = [whole("row", row), whole("col", col)];
    const fields = this.#ask((game) => game.cell(...at));
    if (!fields) throw new RangeError(`cell ${row},${col} is off the board`);
    return toCell(fields, 0, fields.length);
  }

  /** Every cell, row by row. It is quicker than asking for each. */
  cells(): Cell[] {
    const flat = this.#ask((game) => game.cells());
    const cells = [];
    for (let end = 0; end < flat.length;) {
      const start = end + 1;
      end = start + (flat[end] ?? 0);
      cells.push(toCell(flat, start, end));
    }
    return cells;
  }

  /** Makes a move. An illegal one throws a `RangeError` and changes nothing. */
  click(row: number, col: number): void {
    const at: Pair = [whole("row", row), whole("col", col)];
    this.#ask((game) => {
      game.click(...at);
    });
    this.#clicks.push(at);
  }

  /** Takes back the last click and returns it, or `null` at the start. */
  undo(): Pair | null {
    this.#ask((game) => {
      game.undo();
    });
    return this.#clicks.pop() ?? null;
  }

  /** The value and the winner of the position. The statistics are those of the whole board. */
  analyze(options: AnalysisOptions = {}): Analysis {
    const { winnerOnly = false } = object("options", options);
    const to = targetOf(options);
    return JSON.parse(this.#ask((game) => game.analyze(winnerOnly, to))) as Analysis;
  }

  /** What each part of the position is worth, beside what the published formula makes of it. */
  explain(): Explanation {
    return JSON.parse(this.#ask((game) => game.explain())) as Explanation;
  }

  /**
   * One winning click, or `null` if every click loses.
   * @throws {UndecidedError}
   */
  hint(): Pair | null {
    return JSON.parse(this.#ask((game) => game.hint())) as Pair | null;
  }

  /** The click that the computer would make, or `null` when the game is over. */
  choose(opponent: OpponentOptions = {}): Choice | null {
    const seed = seedOfMove(opponent, this.#clicks.length);
    return JSON.parse(this.#ask((game) => game.choose(seed))) as Choice | null;
  }

  /** An SVG document of the position, for boards up to 255×255. */
  toSvg(options: PictureOptions = {}): string {
    const { title = "", subtitle = "", moves = false } = object("options", options);
    const lines: Pair<string> = [text("title", title), text("subtitle", subtitle)];
    return this.#ask((game) => game.svg(...lines, moves));
  }

  #ask<T>(question: (game: HeldGame) => T): T {
    return call((wasm) => {
      const replay = (): HeldGame => {
        const game = new wasm.HeldGame(this.#bits, this.#budget);
        for (const at of this.#clicks) game.click(...at);
        return game;
      };
      return question(heldGame(this, replay));
    }, this.#onProgress);
  }
}

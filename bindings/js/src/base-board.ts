// What the boards of the main entry and of `lastmove/mines` have in common.

import { flatten, toPairs } from "./arrays.js";
import { flag, object, type Pair, shown, whole } from "./checks.js";
import type { Engine } from "./engine.js";
import { type Matrix, type MatrixOptions, packMatrix } from "./matrix.js";
import { positionOf, type SearchOptions, targetOf } from "./options.js";
import { Packed } from "./packed.js";
import type { Analysis, AnalysisOptions, Stats } from "./reports.js";

/** @internal */
export function packMines(engine: Engine, rows: unknown, cols: unknown, mines: unknown): Packed {
  const size: Pair = [whole("rows", rows), whole("cols", cols)];
  return new Packed(engine.withMines(...size, flatten("mines", mines)));
}

export abstract class BaseBoard<Limits extends SearchOptions = SearchOptions> {
  readonly rows: number;
  readonly cols: number;
  readonly #engine: Engine;
  readonly #kind: new (packed: Packed) => unknown;
  readonly #packed: Packed;

  /** @internal */
  constructor(
    engine: Engine,
    kind: new (packed: Packed) => unknown,
    source: Matrix | Packed,
    options: MatrixOptions,
  ) {
    object("options", options);
    this.#engine = engine;
    this.#kind = kind;
    this.#packed = source instanceof Packed ? source : packMatrix(engine, source, options);
    this.rows = this.#packed.rows;
    this.cols = this.#packed.cols;
  }

  /** @internal */
  static packedOf(board: unknown): Packed {
    if (board instanceof BaseBoard) return board.#packed;
    throw new TypeError(`${shown(board)} is not a Board`);
  }

  isMine(row: number, col: number): boolean {
    return this.#packed.has(whole("row", row, this.rows - 1), whole("col", col, this.cols - 1));
  }

  /** The board with a mine laid or lifted. */
  withMine(row: number, col: number, mine = true): this {
    const isUnchanged = this.isMine(row, col) === flag("mine", mine);
    return isUnchanged ? this : (new this.#kind(this.#packed.toggled(row, col)) as this);
  }

  /** The cell of each mine, row by row. */
  mines(): Pair[] {
    return this.#packed.mines();
  }

  /** The statistics, which need no search. */
  stats(): Stats {
    return JSON.parse(this.#engine.stats(this.#packed.values)) as Stats;
  }

  /** The statistics, the exact value and the winner, after `clicks` if there are any. */
  analyze(options?: AnalysisOptions & Limits & { clicks?: Iterable<Readonly<Pair>> }): Analysis;
  analyze(options: AnalysisOptions & SearchOptions & { clicks?: unknown } = {}): Analysis {
    const { winnerOnly = false } = object("options", options);
    const clicks = options.clicks ? toPairs(flatten("clicks", options.clicks)) : [];
    const position = positionOf(this.#packed.values, clicks, options);
    return this.#engine.analyze(position, winnerOnly, targetOf(options));
  }

  /** The rows as `*` and `.`. */
  toString(): string {
    return this.#packed.text();
  }

  /** The arguments of `Board.withMines`. */
  toJSON(): { rows: number; cols: number; mines: Pair[] } {
    return { rows: this.rows, cols: this.cols, mines: this.mines() };
  }
}

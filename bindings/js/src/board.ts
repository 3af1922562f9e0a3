import { flatten, toPairs } from "./arrays.js";
import { flag, object, type Pair, shown, whole } from "./checks.js";
import type { Graph } from "./graph.js";
import { type Matrix, type MatrixOptions, packMatrix } from "./matrix.js";
import { call } from "./module.js";
import { budgetOf, type SearchOptions, targetOf } from "./options.js";
import { Packed } from "./packed.js";
import type { Analysis, AnalysisOptions, Stats } from "./reports.js";

const NO_CLICKS = new Uint32Array();

/**
 * The mines of a board. It never changes. Cells are `[row, col]` from 0.
 *
 * @example new Board([[1, 0, 0], [0, 0, 0]]).analyze().winner; // "first"
 */
export class Board {
  readonly rows: number;
  readonly cols: number;
  readonly #packed: Packed;

  constructor(matrix: Matrix, options?: MatrixOptions);
  /** @internal */
  constructor(packed: Packed);
  constructor(source: Matrix | Packed, options: MatrixOptions = {}) {
    object("options", options);
    this.#packed =
      source instanceof Packed ? source : new Packed({ packed: packMatrix(source, options) });
    this.rows = this.#packed.rows;
    this.cols = this.#packed.cols;
  }

  /** A board with mines at these cells. */
  static withMines(rows: number, cols: number, mines: Iterable<Readonly<Pair>>): Board {
    const size: Pair = [whole("rows", rows), whole("cols", cols)];
    const cells = flatten("mines", mines);
    return new Board(new Packed({ packed: call((wasm) => wasm.board_with_mines(...size, cells)) }));
  }

  /** @internal */
  static bitsOf(board: unknown): Uint32Array {
    if (board instanceof Board) return board.#packed.values;
    throw new TypeError(`${shown(board)} is not a Board`);
  }

  /** The format that it was read from, if it was read. */
  get format(): string | null {
    return this.#packed.record.format ?? null;
  }

  /** The symbol that the reader took for a mine, if it had to choose one, such as `"1"`. */
  get inferredMine(): string | null {
    return this.#packed.record.inferredMine ?? null;
  }

  isMine(row: number, col: number): boolean {
    return this.#packed.has(whole("row", row, this.rows - 1), whole("col", col, this.cols - 1));
  }

  /** The board with a mine laid or lifted. */
  withMine(row: number, col: number, mine = true): Board {
    const isUnchanged = this.isMine(row, col) === flag("mine", mine);
    return isUnchanged ? this : new Board(this.#packed.toggled(row, col));
  }

  /** The cell of each mine, row by row. */
  mines(): Pair[] {
    return toPairs(call((wasm) => wasm.board_mines(this.#packed.values)));
  }

  /** The statistics, which need no search. */
  stats(): Stats {
    return JSON.parse(call((wasm) => wasm.board_stats(this.#packed.values))) as Stats;
  }

  /** The statistics, the exact value and the winner, after `clicks` if there are any. */
  analyze(
    options: AnalysisOptions & SearchOptions & { clicks?: Iterable<Readonly<Pair>> } = {},
  ): Analysis {
    const { winnerOnly = false } = object("options", options);
    const to = targetOf(options);
    const clicks = options.clicks ? flatten("clicks", options.clicks) : NO_CLICKS;
    const budget = budgetOf(options);
    const text = call(
      (wasm) => wasm.board_analyze(this.#packed.values, clicks, winnerOnly, to, budget),
      options.onProgress,
    );
    return JSON.parse(text) as Analysis;
  }

  /** The deletion game that plays like the board. Its first vertices are the openings. */
  openingGraph(): Graph {
    const flat = call((wasm) => wasm.board_graph(this.#packed.values));
    return { vertices: flat[0] ?? 0, edges: toPairs(flat.subarray(1)) };
  }

  /** The rows as `*` and `.`. */
  toString(): string {
    return call((wasm) => wasm.board_text(this.#packed.values));
  }

  /** The arguments of {@link Board.withMines}. */
  toJSON(): { rows: number; cols: number; mines: Pair[] } {
    return { rows: this.rows, cols: this.cols, mines: this.mines() };
  }
}

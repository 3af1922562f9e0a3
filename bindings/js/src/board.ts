// The boards of the main entry.

import { toPairs } from "./arrays.js";
import { BaseBoard, packMines } from "./base-board.js";
import { checkList, type Pair, whole } from "./checks.js";
import { checkDeal, type DealOptions, type Levels, levelsOf } from "./deal.js";
import { engine } from "./full-engine.js";
import type { Graph } from "./graph.js";
import type { Matrix, MatrixOptions } from "./matrix.js";
import { call } from "./module.js";
import { Packed } from "./packed.js";

/**
 * The mines of a board. It never changes. Cells are `[row, col]` from 0.
 *
 * @example new Board([[1, 0, 0], [0, 0, 0]]).analyze().winner; // "second"
 */
export class Board extends BaseBoard {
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

  /** The format that it was read from, if it was read. */
  get format(): string | null {
    return Board.packedOf(this).format;
  }

  /** The symbol that the reader took for a mine, if it had to choose one, such as `"1"`. */
  get inferredMine(): string | null {
    return Board.packedOf(this).inferredMine;
  }

  /** The deletion game that plays like the board. Its first vertices are the openings. */
  openingGraph(): Graph {
    const flat = call((wasm) => wasm.board_graph(Board.packedOf(this).values));
    checkList("edges", flat.length >>> 1);
    return { vertices: flat[0] ?? 0, edges: toPairs(flat.subarray(1)) };
  }
}

/** The standard sizes, the easiest first. */
export function levels(): Levels {
  return call((wasm) => levelsOf(wasm.level_names(), wasm.level_sizes()));
}

/** Some random boards of one size. */
export function dealMany(count: number, options: DealOptions): Board[] {
  checkList("boards", whole("count", count));
  const checked = checkDeal(options);
  const joined = call((wasm) => wasm.deal(...checked, count));
  const each = joined.length / count;
  return Array.from({ length: count }, (_, index) => {
    return new Board(new Packed(joined.subarray(index * each, (index + 1) * each)));
  });
}

/**
 * A random board.
 *
 * @example deal(levels().expert).stats().bbbv;
 */
export function deal(options: DealOptions): Board {
  return dealMany(1, options)[0] as Board;
}

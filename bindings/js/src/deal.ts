// Random boards.

import { Board } from "./board.js";
import { object, whole } from "./checks.js";
import { call } from "./module.js";
import { seedOrRandom } from "./options.js";
import { Packed } from "./packed.js";

export interface DealOptions {
  rows: number;
  cols: number;
  mines: number;
  /** Gives the boards of `lastmove generate mines --seed`. By default it is random. */
  seed?: number | bigint;
  /** Keep the contest's promise that no number borders two openings. */
  disjoint?: boolean;
}

/** The size of a standard board. */
export type Level = Pick<DealOptions, "rows" | "cols" | "mines">;

/** The standard sizes, the easiest first. */
export function levels(): Record<"beginner" | "intermediate" | "expert", Level> {
  const listed = JSON.parse(call((wasm) => wasm.levels())) as [string, number, number, number][];
  const entries = listed.map(([name, rows, cols, mines]) => [name, { rows, cols, mines }]);
  return Object.fromEntries(entries) as ReturnType<typeof levels>;
}

/** Some random boards of one size. */
export function dealMany(count: number, options: DealOptions): Board[] {
  const boards = whole("count", count);
  object("options", options);
  const rows = whole("rows", options.rows);
  const cols = whole("cols", options.cols);
  const mines = whole("mines", options.mines);
  const seed = seedOrRandom(options.seed);
  const { disjoint = false } = options;
  const joined = call((wasm) => wasm.deal(rows, cols, mines, seed, disjoint, boards));
  const each = joined.length / boards;
  return Array.from({ length: boards }, (_, index) => {
    return new Board(new Packed({ packed: joined.subarray(index * each, (index + 1) * each) }));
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

// The sizes of random boards.

import { flag, object, whole } from "./checks.js";
import { seedOrRandom } from "./options.js";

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

export type Levels = Record<"beginner" | "intermediate" | "expert", Level>;

/** The levels from a module: each name and a space, and the rows, columns and mines of each. */
export function levelsOf(names: string, sizes: Uint32Array): Levels {
  const entries = names
    .trim()
    .split(" ")
    .map((name, index) => {
      const [rows, cols, mines] = sizes.subarray(3 * index);
      return [name, { rows, cols, mines }];
    });
  return Object.fromEntries(entries) as Levels;
}

export function checkDeal(
  options: DealOptions,
): [rows: number, cols: number, mines: number, seed: bigint, disjoint: boolean] {
  const { rows, cols, mines, seed, disjoint = false } = object("options", options);
  return [
    whole("rows", rows),
    whole("cols", cols),
    whole("mines", mines),
    seedOrRandom(seed),
    flag("disjoint", disjoint),
  ];
}

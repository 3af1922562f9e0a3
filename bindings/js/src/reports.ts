// What is said about a board.

import { toPairs } from "./arrays.js";
import type { Pair } from "./checks.js";
import type { MovesOptions } from "./options.js";
import type { Winner } from "./piles.js";

/** The fields of `lastmove mines --stats --json`. */
export interface Stats {
  rows: number;
  cols: number;
  mines: number;
  /** The 8-connected groups of blanks. */
  openings: number;
  /** The numbers that are next to no blank. */
  isolated: number;
  /** The numbers that border two openings. */
  shared: number;
  /** The 8-connected groups of isolated numbers. */
  islands: number;
  /** 3BV: `openings` + `isolated`. */
  bbbv: number;
}

/** The fields of `lastmove mines --json`. What could not be decided is `null`. */
export interface Analysis extends Stats {
  /** Absent with `winnerOnly`. */
  grundy?: number | null;
  winner: Winner | null;
  /** With `moves`: every winning cell as `[row, col]`. */
  winning_clicks?: Pair[] | null;
  /** When something is undecided: the size of the reduced component in the way. */
  component?: { openings: number; shared: number };
}

/** A report from its JSON and its winning clicks, which cross as words if there are any. */
export function analysisOf(json: string, clicks: Uint32Array): Analysis {
  const analysis = JSON.parse(json) as Analysis;
  if (clicks.length > 0 && analysis.winning_clicks !== null)
    analysis.winning_clicks = toPairs(clicks);
  return analysis;
}

export interface AnalysisOptions extends MovesOptions {
  /** Find only the winner, which can be proved where the value is out of reach. */
  winnerOnly?: boolean;
}

/** Hidden openings that are joined by hidden shared cells. They are one game of their own. */
export interface Group {
  openings: number[];
  shared: number;
  /** The exact value, or `null` if it is undecided. */
  grundy: number | null;
  /** The published formula's value. */
  formula: number;
  /** The group as a game of deletion: `[v]` for each opening, and `[a, b]` for each edge or loop. */
  graph: number[][];
}

/** The parts of a position. Its value is the XOR of the groups, and of 1 for each isolated number. */
export interface Explanation {
  /** Those with the fewest openings first. */
  groups: Group[];
  isolated: number;
  /** The published formula's value of the whole position, which can be wrong. */
  formula: number;
}

/** In the order of `HeldGame::cells`, and the number of openings that reveal a cell of each. */
const ROLES = ["mine", "blank", "border", "shared", "isolated"] as const;
const OPENINGS = [0, 1, 1, 2, 0];

/** The part that a cell plays. */
export type Role = (typeof ROLES)[number];

export interface Cell {
  role: Role;
  /** How many of its neighbours are mines, or `null` for a mine. */
  number: number | null;
  revealed: boolean;
  /** The openings that reveal it, numbered from 0 in the order of their first blanks. */
  openings: number[];
}

/** The words of each cell are its role, its number, whether it is revealed, and its openings. */
export function cellsOf(words: Uint32Array): Cell[] {
  const cells: Cell[] = [];
  let at = 0;
  const next = (): number => words[at++] ?? 0;
  while (at < words.length) {
    const [role, number, revealed] = [next(), next(), next() === 1];
    const count = OPENINGS[role];
    const openings = count === 0 ? [] : count === 1 ? [next()] : [next(), next()];
    cells.push({
      role: ROLES[role] as Role,
      number: role === 0 ? null : number,
      revealed,
      openings,
    });
  }
  return cells;
}

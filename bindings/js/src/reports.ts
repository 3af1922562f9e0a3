// What is said about a board.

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
}

/** The parts of a position. Its value is the XOR of the groups, and of 1 for each isolated number. */
export interface Explanation {
  /** Those with the fewest openings first. */
  groups: Group[];
  isolated: number;
  /** The published formula's value of the whole position, which can be wrong. */
  formula: number;
}

/** In the order of `HeldGame::cell`. */
export const ROLES = ["mine", "blank", "border", "shared", "isolated"] as const;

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

// The options that several functions share.

import { checkCallback, MAX_U32, object, optionalWhole, type Pair, wide } from "./checks.js";
import type { Position } from "./engine.js";
import type { OnProgress } from "./host.js";

/** How far the search of a board or a graph may go. */
export interface SearchOptions {
  /** The most steps of search for each question. With 0, only formulas apply. */
  budget?: number;
  /** Gets the share of the budget that is spent. */
  onProgress?: OnProgress;
}

/** How far the stones sieve may go. */
export interface SieveOptions {
  /** The largest pile to sieve for, 2,000,000 by default and at most 50,000,000. 0 forbids it. */
  sieveTo?: number;
  /** Gets the share of the work that is done. */
  onProgress?: OnProgress;
}

/** Which moves to list. */
export interface MovesOptions {
  /** Also list every winning move. */
  moves?: boolean;
  /**
   * With `moves`, list those that leave this Grundy value, and not 0. They win beside other games
   * of that value in all. For stones it needs piles up to 5,000.
   */
  to?: number;
}

/** How the computer plays. By default it is perfect. */
export interface OpponentOptions {
  /** Make half of the moves at random. */
  beatable?: boolean;
  /** Gives the game of `lastmove play --seed`. By default it is random. */
  seed?: number | bigint;
}

/** A move is proved to win, or every move loses, or the position is undecided, or it is a whim. */
export type Outlook = "wins" | "loses" | "unproved" | "random";

/** A legal click that the computer chose. It is not yet made. */
export interface Choice {
  play: Pair;
  outlook: Outlook;
}

export function budgetOf(options: SearchOptions): number | undefined {
  return optionalWhole("budget", options.budget, Number.MAX_SAFE_INTEGER);
}

export function positionOf(bits: Uint32Array, clicks: Pair[], options: SearchOptions): Position {
  const { onProgress } = object("options", options);
  checkCallback("onProgress", onProgress);
  return { bits, clicks, budget: budgetOf(options), onProgress };
}

/** The value that the listed moves must leave, or `undefined` if no list is wanted. */
export function targetOf(options: MovesOptions): number | undefined {
  const to = optionalWhole("to", options.to, Number.MAX_SAFE_INTEGER) ?? 0;
  // No Grundy value that can be found comes near the largest of 32 bits.
  if (options.moves) return Math.min(to, MAX_U32);
  if (to > 0) throw new RangeError("to needs moves: true, since it changes only the list of moves");
  return undefined;
}

export function sieveLimitOf(options: SieveOptions): number | undefined {
  return optionalWhole("sieveTo", options.sieveTo);
}

export function seedOrRandom(seed: unknown): bigint {
  return wide("seed", seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
}

/** The seed of a beatable opponent. A perfect one has none. */
export function seedOf(options: OpponentOptions): bigint | undefined {
  return object("options", options).beatable ? seedOrRandom(options.seed) : undefined;
}

// Piles come back as they were given: as numbers, or as bigints if either was one.

import type { Pair } from "./checks.js";

export type Pile = number | bigint;

/** The type of the piles in the answer to piles of types `A` and `B`. */
export type PileLike<A, B = A> = A extends bigint ? bigint : B extends bigint ? bigint : number;

/** Who wins when both play perfectly. The first player is the one who moves next. */
export type Winner = "first" | "second";

/** A move of stones, told both ways. */
export interface StonesMove<T = number> {
  /** The stones taken from each pile. */
  taken: Pair<T>;
  /** The stones left in each pile. */
  pilesAfter: Pair<T>;
}

/** The fields of `lastmove stones N M --json`, and its moves told both ways. */
export interface StonesAnswer<T = number> {
  piles: Pair<T>;
  winner: Winner;
  /** The stones that one winning move takes from each pile, or `null` if the position is lost. */
  taken: Pair<T> | null;
  /** The stones that the same move leaves in each pile. */
  pilesAfter: Pair<T> | null;
  /** The command's name for `pilesAfter`. */
  move: Pair<T> | null;
  /** With `moves`: every winning move, sorted by `pilesAfter`. */
  winningMoves?: StonesMove<T>[];
  /** With `moves`: the `pilesAfter` of each of those. */
  moves?: Pair<T>[];
  /** With `grundy`: the Grundy value. */
  grundy?: number;
}

/** Turns the module's piles into the kind that the caller used. */
export function likeGiven<A, B = A>(a: A, b?: B): (pile: bigint) => PileLike<A, B> {
  const isWide = typeof a === "bigint" || typeof b === "bigint";
  return (pile) => (isWide ? pile : Number(pile)) as PileLike<A, B>;
}

export function minus(piles: Pair<bigint>, stones: Pair<bigint>): Pair<bigint> {
  return [piles[0] - stones[0], piles[1] - stones[1]];
}

/** The move from `piles` to `after`. */
export function moveTo<T>(
  piles: Pair<bigint>,
  after: Pair<bigint>,
  like: (pile: bigint) => T,
): StonesMove<T> {
  return {
    taken: minus(piles, after).map(like) as Pair<T>,
    pilesAfter: after.map(like) as Pair<T>,
  };
}

/** The answer for `piles`, given those after a winning move if there is one. */
export function answerOf<T>(
  piles: Pair<bigint>,
  after: Pair<bigint> | undefined,
  like: (pile: bigint) => T,
): StonesAnswer<T> {
  const move = after && moveTo(piles, after, like);
  return {
    piles: piles.map(like) as Pair<T>,
    winner: move ? "first" : "second",
    move: move ? [...move.pilesAfter] : null,
    taken: move?.taken ?? null,
    pilesAfter: move?.pilesAfter ?? null,
  };
}

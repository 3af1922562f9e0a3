// The answers about stones. Piles come back as numbers, or as bigints if either was given as one.

import type { Pair } from "./checks.js";

export type Pile = number | bigint;

/** The type of the piles in the answer to piles of types `A` and `B`. */
export type PileLike<A, B = A> = A extends bigint ? bigint : B extends bigint ? bigint : number;

/** Who wins when both play perfectly. The first player is the one who moves next. */
export type Winner = "first" | "second";

/** A move of stones. */
export interface StonesMove<T = number> {
  /** The stones taken from each pile. */
  taken: Pair<T>;
  /** The stones left in each pile. */
  pilesAfter: Pair<T>;
}

/** Who wins, and how. `JSON.stringify` gives the fields of `lastmove stones N M --json`. */
export interface StonesAnswer<T = number> {
  piles: Pair<T>;
  winner: Winner;
  /** The stones that one winning move takes from each pile, or `null` if the position is lost. */
  taken: Pair<T> | null;
  /** The stones that the same move leaves in each pile. */
  pilesAfter: Pair<T> | null;
  /** With `moves`: every winning move, sorted by `pilesAfter`. */
  winningMoves?: StonesMove<T>[];
  /** With `grundy`: the Grundy value. */
  grundy?: number;
}

/** Turns the module's piles into the kind that the caller used. */
export function likeGiven<A, B = A>(a: A, b?: B): (pile: Pile) => PileLike<A, B> {
  const isWide = typeof a === "bigint" || typeof b === "bigint";
  const convert: (pile: Pile) => unknown = isWide ? BigInt : Number;
  return convert as (pile: Pile) => PileLike<A, B>;
}

/** Both are numbers or both are bigints, which TypeScript cannot express. */
function minus<T>(pile: T, left: T): T {
  return ((pile as number) - (left as number)) as T;
}

/** The move from `piles` to `after`. */
export function moveTo<T>(
  piles: Pair<T>,
  after: Pair<bigint>,
  like: (pile: bigint) => T,
): StonesMove<T> {
  const pilesAfter: Pair<T> = [like(after[0]), like(after[1])];
  return { taken: [minus(piles[0], pilesAfter[0]), minus(piles[1], pilesAfter[1])], pilesAfter };
}

/** A pile that a number would round stays a bigint, which `JSON.stringify` refuses. */
function forJson(piles: Pair<Pile>): Pile[] {
  return piles.map((pile) => (pile <= Number.MAX_SAFE_INTEGER ? Number(pile) : pile));
}

function toJSON(this: StonesAnswer<Pile>): object {
  return {
    piles: forJson(this.piles),
    winner: this.winner,
    move: this.pilesAfter && forJson(this.pilesAfter),
    moves: this.winningMoves?.map((move) => forJson(move.pilesAfter)),
    grundy: this.grundy,
  };
}

/** The answer for `piles`, given those after a winning move if there is one. */
export function answerOf<T>(
  piles: Pair<T>,
  after: Pair<bigint> | undefined,
  like: (pile: bigint) => T,
): StonesAnswer<T> {
  const move = after && moveTo(piles, after, like);
  const answer: StonesAnswer<T> = {
    piles,
    winner: move ? "first" : "second",
    taken: move?.taken ?? null,
    pilesAfter: move?.pilesAfter ?? null,
  };
  // It is not enumerable, so the answer can be copied, compared and posted as plain data.
  return Object.defineProperty(answer, "toJSON", { value: toJSON });
}

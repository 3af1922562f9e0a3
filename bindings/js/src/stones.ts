// Questions about piles of stones.

import { toPairs } from "./arrays.js";
import { object, type Pair, whole, wide } from "./checks.js";
import { call } from "./module.js";
import { type MovesOptions, sieveLimitOf, type SieveOptions, targetOf } from "./options.js";
import {
  answerOf,
  likeGiven,
  moveTo,
  type Pile,
  type PileLike,
  type StonesAnswer,
} from "./piles.js";

export interface StonesOptions extends MovesOptions, SieveOptions {
  /** Also find the Grundy value, for piles up to 5,000. */
  grundy?: boolean;
}

/** The fields of `lastmove stones N --json`. */
export interface PartnerAnswer<T = number> {
  pile: T;
  /** The pile that makes a losing pair with it, or `null` if it is proved that none does. */
  partner: T | null;
}

/**
 * Who wins from two piles of up to 2⁶⁴ − 1 stones, and how.
 *
 * @example stones(3, 5).pilesAfter; // [3, 2]
 * @throws {UndecidedError} if the answer needs a sieve beyond `sieveTo`, or the Grundy values of
 * a pile above 5,000.
 */
export function stones<A extends Pile, B extends Pile>(
  a: A,
  b: B,
  options: StonesOptions = {},
): StonesAnswer<PileLike<A, B>> {
  const first = wide("the first pile", a);
  const second = wide("the second pile", b);
  const limit = sieveLimitOf(object("options", options));
  const to = targetOf(options);
  const pile = likeGiven(a, b);
  const { grundy = false, onProgress } = options;
  const words = call((wasm) => wasm.stones_answer(first, second, grundy, to, limit), onProgress);
  // A pile of -0 comes back as 0.
  const piles: Pair<PileLike<A, B>> = [pile(a || 0), pile(b || 0)];
  const after: Pair<bigint> | undefined = words[1] ? [words[2] ?? 0n, words[3] ?? 0n] : undefined;
  const answer = answerOf(piles, after, pile);
  if (to !== undefined) {
    const targets = toPairs(words).slice(2);
    answer.winningMoves = targets.map((left) => moveTo(piles, left, pile));
  }
  if (grundy) answer.grundy = Number(words[0]);
  return answer;
}

/**
 * The pile that makes a losing pair with this one.
 *
 * @example partner(4401); // { pile: 4401, partner: 10310 }
 * @throws {UndecidedError} if there is neither a partner up to `sieveTo` nor a proof of none.
 */
export function partner<T extends Pile>(
  pile: T,
  options: SieveOptions = {},
): PartnerAnswer<PileLike<T>> {
  object("options", options);
  const asked = wide("the pile", pile);
  const limit = sieveLimitOf(options);
  const found = call((wasm) => wasm.stones_partner(asked, limit), options.onProgress);
  const like = likeGiven(pile);
  return { pile: like(asked), partner: found === undefined ? null : like(found) };
}

/**
 * Every losing pair with both piles up to `max`, sorted: the smaller pile, the larger, and so on.
 *
 * @example losingPairs(7); // Uint32Array [0, 0, 2, 3, 5, 7]
 */
export function losingPairs(
  max: number,
  options: Pick<SieveOptions, "onProgress"> = {},
): Uint32Array {
  object("options", options);
  const bound = whole("the largest pile", max);
  return call((wasm) => wasm.stones_pairs(bound), options.onProgress);
}

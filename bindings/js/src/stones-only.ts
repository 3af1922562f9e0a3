// The entry `lastmove/stones`: the built-in table and nothing else.

import { fromHex } from "./hex.js";
import { type Pair, wide } from "./checks.js";
import { UndecidedError } from "./errors.js";
import { hex } from "./generated/stones-bytes.js";
import { answerOf, likeGiven, type Pile, type PileLike, type StonesAnswer } from "./piles.js";

export type { Pair } from "./checks.js";
export type { Pile, StonesAnswer, StonesMove, Winner } from "./piles.js";
export { UndecidedError };

/** `crates/stones/src/lib.rs`. */
interface Exports {
  winning_move(a: bigint, b: bigint): bigint;
  bound(): number;
}
const LOST = -1n;
const UNDECIDED = -2n;

const instance = new WebAssembly.Instance(new WebAssembly.Module(fromHex(hex)));
const wasm = instance.exports as unknown as Exports;

/**
 * Who wins from two piles, and how. It decides all piles up to 10,000, and larger ones that are
 * one move from a losing pair of those.
 *
 * @example stones(3, 5).pilesAfter; // [3, 2]
 * @throws {UndecidedError} for other piles, which need the sieve of the main entry.
 */
export function stones<A extends Pile, B extends Pile>(a: A, b: B): StonesAnswer<PileLike<A, B>> {
  const first = wide("the first pile", a);
  const second = wide("the second pile", b);
  const after = wasm.winning_move(first, second);
  if (after === UNDECIDED) {
    throw new UndecidedError(`${a} and ${b} are beyond the table, which ends at ${wasm.bound()}`);
  }
  const halves: Pair<bigint> = [after >> 32n, after & 0xffff_ffffn];
  const pile = likeGiven(a, b);
  return answerOf([pile(first), pile(second)], after === LOST ? undefined : halves, pile);
}

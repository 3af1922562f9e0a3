// The page's one table of losing pairs. It outlives a visit to another page.

import type { Pair } from "lastmove";

import { Engine, quick, type Watch } from "../engine/client";
import type { Sieved, StonesFacts } from "../engine/stones-jobs";
import { MAP_END } from "./view";

/** The ends that the table can have: the package's own, a moment's sieving, and a long wait. */
export const BUILT_IN = 10_000;
export const CHEAP = 100_000;
export const BOUNDS = [BUILT_IN, CHEAP, MAP_END];

let table: Sieved | undefined;
/** The worker that sieved the table, and so answers from it at once. */
let holder: Engine | undefined;

export function currentTable(): Sieved | undefined {
  return table;
}

/** Each sieve has a new worker, so that cancelling it does not lose the table before it. */
export async function growTable(bound: number, watch: Watch): Promise<void> {
  if (bound === BUILT_IN) {
    const builtIn = await quick("sieve", bound);
    table ??= builtIn;
    return;
  }
  const engine = new Engine();
  try {
    const sieved = await engine.long("sieve", bound, watch);
    // A longer sieve may have ended first, which cancels this one.
    watch.signal.throwIfAborted();
    table = sieved;
  } catch (error) {
    engine.end();
    throw error;
  }
  holder?.end();
  holder = engine;
}

export function factsOf(piles: Pair<bigint>): Promise<StonesFacts> {
  const input = { piles, bound: table?.bound ?? BUILT_IN };
  return holder ? holder.quick("stonesFacts", input) : quick("stonesFacts", input);
}

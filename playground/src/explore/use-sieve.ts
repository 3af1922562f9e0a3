// The page's sieves. They go as far as the map and the question need.

import type { Pair } from "lastmove";
import { useLayoutEffect, useState } from "preact/hooks";

import type { Sieved, StonesFacts } from "../engine/stones-jobs";
import { type Job, useJob } from "../engine/use-job";
import { useStateFor } from "../ui/use-state-for";
import { BOUNDS, BUILT_IN, CHEAP, currentTable, factsOf, growTable } from "./table";
import { MAP_END, reachOf, type View } from "./view";

/** The long sieve waits until the middle of the view needs it, so that a nudge does not start it. */
function boundForView(view: View): number {
  if (Math.max(view.left, view.bottom) + view.span / 2 > CHEAP) return MAP_END;
  return reachOf(view) > BUILT_IN ? CHEAP : BUILT_IN;
}

/** The next table that could say more about a pile, or 0 if none can. */
export function nextBound(pile: bigint, bound: number): number {
  return BOUNDS.find((end) => end > bound && end >= pile) ?? 0;
}

/** The table that the verdict waits for, or 0 if the verdict is final. */
export function boundForVerdict({ piles: [a, b], bound, move }: StonesFacts): number {
  return move.isProved ? 0 : nextBound(a < b ? a : b, bound);
}

/** The partners and the list of moves are worth a short sieve. A long one has to be asked for. */
function boundForDetails({ piles, bound, moves, partners }: StonesFacts): number {
  const hasGaps = !moves.isProved || partners.some(([, partner]) => !partner.isProved);
  return hasGaps && piles.some((pile) => nextBound(pile, bound) === CHEAP) ? CHEAP : 0;
}

function useGrowth(bound: number, isWanted: boolean): Job<void> & { bound: number } {
  const isDue = isWanted && bound > (currentTable()?.bound ?? 0);
  return { bound, ...useJob(isDue ? `${bound}` : null, (watch) => growTable(bound, watch)) };
}

function restart({ status, retry }: Job<unknown>): void {
  if (status === "cancelled" || status === "failed") retry();
}

export interface Sieve {
  table: Sieved | undefined;
  /** The making of each table, the shortest first. */
  jobs: (Job<void> & { bound: number })[];
  facts: Job<StonesFacts>;
  /** Sieves to the end of the map. */
  goFurther: () => void;
  /** Starts again whatever has failed. Piles that are asked about again also undo a cancel. */
  resume: (asked: Pair<bigint>) => void;
}

export function useSieve(view: View, piles: Pair<bigint>): Sieve {
  const table = currentTable();
  const facts = useJob(table ? `${piles.join()} ${table.bound}` : null, () => factsOf(piles));
  const [isEndAskedFor, setEndAskedFor] = useStateFor<boolean>(piles.join());
  const needs = [
    boundForView(view),
    ...(facts.latest ? [boundForVerdict(facts.latest), boundForDetails(facts.latest)] : []),
    isEndAskedFor ? MAP_END : 0,
  ];
  const isNeeded = (bound: number): boolean =>
    table !== undefined && bound > table.bound && needs.includes(bound);

  const [isLongOn, setLongOn] = useState(false);
  const builtIn = useGrowth(BUILT_IN, true);
  const long = useGrowth(MAP_END, isLongOn);
  // Zooming back in does not throw the long sieve away.
  const wantsLong = isNeeded(MAP_END) || long.status === "running";
  if (wantsLong !== isLongOn) setLongOn(wantsLong);
  // It runs beside the long one, so that a small question does not wait for the million.
  const short = useGrowth(CHEAP, isNeeded(CHEAP));
  const sieves = [builtIn, short, long];

  // A new question starts the sieve that its verdict waits for, even after a cancel.
  useLayoutEffect(() => {
    const awaited = facts.latest && boundForVerdict(facts.latest);
    sieves.filter(({ bound }) => bound === awaited).forEach(restart);
  }, [facts.latest?.piles.join()]);
  return {
    table,
    jobs: sieves,
    facts,
    goFurther() {
      setEndAskedFor(true);
      restart(long);
    },
    resume(asked) {
      const isSame = asked.join() === piles.join();
      [...sieves, facts].filter(({ status }) => isSame || status === "failed").forEach(restart);
    },
  };
}

// Jobs about piles of stones.

import {
  type Choice,
  losingPairs,
  type Pair,
  partner,
  type SieveOptions,
  stones,
  StonesGame,
  type StonesMove,
} from "lastmove";

import { type Effort, proved, type Proved } from "./library";

interface Played {
  start: Pair;
  moves: Pair[];
}

function replay({ start, moves }: Played): StonesGame {
  const game = new StonesGame(...start);
  for (const [index, move] of moves.entries()) {
    try {
      game.take(...move);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new RangeError(`move ${index + 1} is illegal: ${error.message}`, { cause: error });
    }
  }
  return game;
}

export interface StonesPosition extends Played {
  piles: Pair;
  isOver: boolean;
}

export function stonesPosition(played: Played): StonesPosition {
  const { piles, isOver } = replay(played);
  return { ...played, piles, isOver };
}

/** Why these amounts are not a move, or `null` if they are one. */
export function stonesObjection({ piles, move }: { piles: Pair; move: Pair }): string | null {
  try {
    new StonesGame(...piles).take(...move);
    return null;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}

export function stonesChoice(input: Played & { beatable: boolean }): Choice | null {
  const choice = replay(input).choose({ beatable: input.beatable });
  return choice && { play: choice.taken, outlook: choice.outlook };
}

export function stonesHint(played: Played): Proved<Pair | null> {
  return proved(() => stones(...replay(played).piles).taken);
}

/** The page sieves as far as its map goes. */
const SIEVE_LIMIT = 1_000_000;
/** Larger piles take more than a few milliseconds. */
const GRUNDY_LIMIT = 300n;

function sieveOptions({ isQuick, onProgress }: Effort): SieveOptions {
  return isQuick ? { sieveTo: 0 } : { sieveTo: SIEVE_LIMIT, onProgress };
}

export interface StonesFacts {
  piles: Pair<bigint>;
  /** A winning move, or `null` if the position is lost. */
  move: Proved<StonesMove<bigint> | null>;
  /** The extras are left out where they would need a sieve of their own. */
  moves: StonesMove<bigint>[] | undefined;
  grundy: number | undefined;
}

export function stonesFacts(piles: Pair<bigint>, effort: Effort): StonesFacts {
  const move = proved(() => {
    const { taken, pilesAfter } = stones(...piles, sieveOptions(effort));
    return taken && pilesAfter && { taken, pilesAfter };
  });
  const grundy = piles.every((pile) => pile <= GRUNDY_LIMIT);
  const extras = proved(() => stones(...piles, { sieveTo: 0, moves: true, grundy }));
  const known = extras.isProved ? extras.value : undefined;
  return { piles, move, moves: known?.winningMoves, grundy: known?.grundy };
}

export function stonesPartner(pile: bigint, effort: Effort): Proved<bigint | null> {
  return proved(() => partner(pile, sieveOptions(effort)).partner);
}

/** The smaller and the larger pile of every losing pair up to `bound`, sorted by the smaller. */
export interface Sieved {
  bound: number;
  pairs: Uint32Array;
}

export function sieve(bound: number, { onProgress }: Effort): Sieved {
  return { bound, pairs: losingPairs(bound, { onProgress }) };
}

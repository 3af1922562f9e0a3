// Jobs about piles of stones.

import {
  type Choice,
  losingPairs,
  type Pair,
  partner,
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

/** Larger piles take more than a few milliseconds. */
const GRUNDY_LIMIT = 300n;

export interface StonesFacts {
  piles: Pair<bigint>;
  /** The end of the table that these facts come from. */
  bound: number;
  /** A winning move, or `null` if the position is lost. */
  move: Proved<StonesMove<bigint> | null>;
  moves: Proved<StonesMove<bigint>[]>;
  /** The partner of each different pile, or `null` if it has none. */
  partners: [bigint, Proved<bigint | null>][];
  grundy: number | undefined;
}

/** What the table up to `bound` says. A worker that has sieved that far does not sieve again. */
export function stonesFacts(input: { piles: Pair<bigint>; bound: number }): StonesFacts {
  const { piles, bound } = input;
  const options = { sieveTo: bound };
  const move = proved(() => {
    const { taken, pilesAfter } = stones(...piles, options);
    return taken && pilesAfter && { taken, pilesAfter };
  });
  const isSmall = piles.every((pile) => pile <= GRUNDY_LIMIT);
  return {
    piles,
    bound,
    move,
    moves: proved(() => stones(...piles, { ...options, moves: true }).winningMoves ?? []),
    partners: [...new Set(piles)].map((pile) => [
      pile,
      proved(() => partner(pile, options).partner),
    ]),
    grundy: isSmall ? stones(...piles, { grundy: true }).grundy : undefined,
  };
}

/** The smaller and the larger pile of every losing pair up to `bound`, sorted by the smaller. */
export interface Sieved {
  bound: number;
  pairs: Uint32Array;
}

export function sieve(bound: number, { onProgress }: Effort): Sieved {
  return { bound, pairs: losingPairs(bound, { onProgress }) };
}

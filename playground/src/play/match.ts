// Who plays whom, and the moves so far. Both games share it.

import type { Pair } from "lastmove";

import { decodeMoves, encodePairs, oneOf } from "../address/fields";
import type { Fields } from "../address/route";

/** Seat 0 is the visitor, marked by a circle. Seat 1 is the opponent, marked by a diamond. */
export type Seat = 0 | 1;

export interface Match {
  opponent: "perfect" | "beatable" | "person";
  starter: "you" | "opponent";
  moves: Pair[];
}

export function readMatch(fields: URLSearchParams): Match {
  return {
    opponent: oneOf(fields, "opponent", ["perfect", "beatable", "person"]),
    starter: oneOf(fields, "starter", ["you", "opponent"]),
    moves: decodeMoves(fields.get("moves")),
  };
}

export function matchFields({ opponent, starter, moves }: Match): Fields {
  return { opponent, starter, moves: encodePairs(moves) };
}

/** Who makes the move with this index. */
export function seatOf({ starter }: Match, move: number): Seat {
  return (move % 2 === 0) === (starter === "you") ? 0 : 1;
}

export function isComputer({ opponent }: Match, seat: Seat): boolean {
  return seat === 1 && opponent !== "person";
}

export function nameOf({ opponent }: Match, seat: Seat): string {
  if (opponent === "person") return `Player ${seat + 1}`;
  return seat === 0 ? "You" : "The computer";
}

/** A friend and the computer cannot take over each other's moves, so that change starts again. */
export function withOpponent(match: Match, opponent: Match["opponent"]): Match {
  const isSamePlayer = (opponent === "person") === (match.opponent === "person");
  return { ...match, opponent, moves: isSamePlayer ? match.moves : [] };
}

/** The moves before a person's last one, or `null` if no person has moved. */
export function undone(match: Match): Pair[] | null {
  const last = match.moves.findLastIndex((_, move) => !isComputer(match, seatOf(match, move)));
  return last < 0 ? null : match.moves.slice(0, last);
}

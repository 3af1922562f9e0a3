// The turns of either game: the computer's replies, and hints.

import type { Choice, Pair } from "lastmove";
import { useState } from "preact/hooks";

import type { Step } from "../address/route";
import type { Watch } from "../engine/client";
import type { Proved } from "../engine/library";
import { type Job, useJob } from "../engine/use-job";
import { useStateFor } from "../ui/use-state-for";
import { isComputer, type Match, seatOf } from "./match";

export interface Game {
  /** Tells one starting position from another. */
  id: string;
  match: Match;
  setMatch: (match: Match, step?: Step) => void;
  choose: (watch: Watch) => Promise<Choice | null>;
  hint: (watch: Watch) => Promise<Proved<Pair | null>>;
}

export interface Turns {
  isPersonsTurn: boolean;
  play: (move: Pair) => void;
  reply: Job<void>;
  /** Whether the computer made the last move without knowing what it is worth. */
  isUnproved: boolean;
  hint: Job<Proved<Pair | null>>;
  hintedMove: Pair | null;
  askForHint: () => void;
}

export function useTurns({ id, match, setMatch, choose, hint }: Game): Turns {
  const positionAfter = (moves: Pair[]): string => `${id} ${moves.join(" ")}`;
  const position = positionAfter(match.moves);
  const isPersonsTurn = !isComputer(match, seatOf(match, match.moves.length));
  const [unprovedAt, setUnprovedAt] = useState("");
  const [wantsHint, setWantsHint] = useStateFor<boolean>(`${match.starter} ${position}`);

  const question = isPersonsTurn ? null : `${match.opponent} ${position}`;
  const reply = useJob(question, async (watch) => {
    const choice = await choose(watch);
    if (!choice || watch.signal.aborted) return;
    const moves = [...match.moves, choice.play];
    setUnprovedAt(choice.outlook === "unproved" ? positionAfter(moves) : "");
    // The reply shares a step with the move before it, so the back button undoes both.
    setMatch({ ...match, moves }, "replace");
  });
  const hintJob = useJob(wantsHint ? position : null, hint);

  return {
    isPersonsTurn,
    play: (move) => setMatch({ ...match, moves: [...match.moves, move] }),
    reply,
    isUnproved: unprovedAt === position,
    hint: hintJob,
    hintedMove: hintJob.value?.isProved ? hintJob.value.value : null,
    askForHint: () => (wantsHint ? hintJob.retry() : setWantsHint(true)),
  };
}

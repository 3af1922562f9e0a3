// Jobs about a position of mines.

import {
  type Analysis,
  type Choice,
  type Explanation,
  MinesGame,
  openingLetter,
  type Pair,
  type SearchOptions,
} from "lastmove";

import { type Cells, indexOf, type Layout } from "../board/layout";
import { type Effort, proved, type Proved, searchOptions, toBoard } from "./library";

interface Played {
  layout: Layout;
  moves: Pair[];
}

function replay({ layout, moves }: Played, options: SearchOptions = {}): MinesGame {
  const game = new MinesGame(toBoard(layout), options);
  for (const move of moves) game.click(...move);
  return game;
}

/** The letters of the library's pictures repeat. Here they go on as a spreadsheet's columns do. */
function namesOfOpenings(count: number): string[] {
  const alphabet = [...new Set(Array.from({ length: 26 }, (_, opening) => openingLetter(opening)))];
  const names: string[] = [];
  for (let opening = 0; opening < count; opening++) {
    const prefix = names[Math.floor(opening / alphabet.length) - 1] ?? "";
    names.push(prefix + (alphabet[opening % alphabet.length] ?? ""));
  }
  return names;
}

function cellsOf(game: MinesGame): Cells {
  const { rows, cols, openings } = game.board.stats();
  const cells: Cells = {
    rows,
    cols,
    roles: [],
    numbers: new Uint8Array(rows * cols),
    openings: new Int32Array(2 * rows * cols),
    letters: namesOfOpenings(openings),
  };
  game.cells().forEach((cell, index) => {
    cells.roles.push(cell.role);
    cells.numbers[index] = cell.number ?? 0;
    cells.openings[2 * index] = cell.openings[0] ?? -1;
    cells.openings[2 * index + 1] = cell.openings[1] ?? -1;
  });
  return cells;
}

export interface MinesPosition {
  cells: Cells;
  moves: Pair[];
  /** For each cell: 0 if hidden, 1 or 2 if revealed that many moves ago, and otherwise 3. */
  ages: Uint8Array;
  hidden: number;
}

export function minesPosition(played: Played): MinesPosition {
  const game = replay(played);
  const cells = cellsOf(game);
  const hidden = game.legalClicks().length;
  const ages = new Uint8Array(cells.roles.length).fill(3);
  for (const age of [0, 1, 2]) {
    for (const place of game.legalClicks()) {
      const cell = indexOf(cells, place);
      if (ages[cell] === 3) ages[cell] = age;
    }
    game.undo();
  }
  return { cells, moves: played.moves, ages, hidden };
}

/** A few seconds of search. The default budget could keep a player waiting for half a minute. */
const PLAY_BUDGET = 3_000_000;

function playOptions(effort: Effort): SearchOptions {
  return { budget: PLAY_BUDGET, ...searchOptions(effort) };
}

export function minesChoice(input: Played & { beatable: boolean }, effort: Effort): Choice | null {
  return replay(input, playOptions(effort)).choose({ beatable: input.beatable });
}

/** The position after the computer's reply, or after no reply if it has none that it is sure of. */
export function minesReply(input: Played & { beatable: boolean }, effort: Effort): MinesPosition {
  const choice = minesChoice(input, effort);
  const replies = choice && choice.outlook !== "unproved" ? [choice.play] : [];
  return minesPosition({ ...input, moves: [...input.moves, ...replies] });
}

export function minesHint(played: Played, effort: Effort): Proved<Pair | null> {
  return proved(() => replay(played, playOptions(effort)).hint());
}

export interface Study {
  cells: Cells;
  analysis: Analysis;
  explanation: Explanation;
  /** The winning clicks that are known. They are all of them if the analysis lists them. */
  winning: Pair[];
  /** Whether nothing was left undecided. */
  isComplete: boolean;
}

/** The winner, the value, the clicks, one click and the parts each get the whole budget. */
const QUESTIONS = 5;

export function study(layout: Layout, { isQuick, onProgress }: Effort): Study {
  // The library's share starts again from 0 with each question.
  let asked = 0;
  let latest = 0;
  const onShare = (share: number): void => {
    if (share < latest) asked++;
    latest = share;
    onProgress(Math.min(1, (asked + share) / QUESTIONS));
  };
  const game = replay({ layout, moves: [] }, searchOptions({ isQuick, onProgress: onShare }));

  let analysis = game.analyze({ winnerOnly: true });
  const { winner } = analysis;
  if (winner) analysis = { ...game.analyze({ moves: true }), winner };

  let winning = analysis.winning_clicks ?? [];
  if (winner === "first" && winning.length === 0) {
    const hint = proved(() => game.hint());
    if (hint.isProved && hint.value) winning = [hint.value];
  }
  const explanation = game.explain();
  const isComplete =
    !analysis.component && explanation.groups.every((group) => group.grundy !== null);
  return { cells: cellsOf(game), analysis, explanation, winning, isComplete };
}

import type { Pair } from "lastmove";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { BoardView } from "../board/board-view";
import { indexOf, openingsOf } from "../board/layout";
import { Legend } from "../board/legend";
import type { Tile } from "../board/tiles";
import type { MinesPosition } from "../engine/mines-jobs";
import { type Match, nameOf, type Seat, seatOf } from "./match";

const BLANK = "·";

interface Props {
  position: MinesPosition;
  match: Match;
  hinted: Pair | null;
  sought: Pair | null;
  onPick: (cell: number) => void;
}

/** The board of a game, with the last two moves and what a click would clear. */
export function MinesBoard({ position, match, hinted, sought, onPick }: Props): JSX.Element {
  const { cells, ages, moves } = position;
  const hintedCell = hinted && indexOf(cells, hinted);
  const soughtCell = sought ?? hinted;
  const soughtCells = useMemo(() => (soughtCell ? [soughtCell] : []), [soughtCell]);
  const clickedAgo = (age: number): number | null => {
    const move = moves[moves.length - age];
    return move ? indexOf(cells, move) : null;
  };

  const wouldClear = (pointed: number | null, cell: number): boolean => {
    if (pointed === null || ages[pointed] !== 0) return false;
    if (cells.roles[pointed] !== "blank") return pointed === cell;
    return openingsOf(cells, cell).includes(cells.openings[2 * pointed] ?? -1);
  };
  const tileAt = (cell: number, pointed: number | null): Tile => {
    const age = ages[cell] ?? 0;
    if (cells.roles[cell] === "mine") return { face: "mine" };
    if (age === 0) {
      const isBlank = cells.roles[cell] === "blank";
      const text = isBlank ? BLANK : String(cells.numbers[cell]);
      const resting = isBlank ? "blankTile" : "tile";
      const face = wouldClear(pointed, cell) ? "preview" : resting;
      return { face, text, wins: cell === hintedCell };
    }
    if (age > 2) return { face: "gone" };
    const seat = seatOf(match, moves.length - age);
    return { face: "gone", revealedBy: seat, ...(cell === clickedAgo(age) && { clickedBy: seat }) };
  };
  const describe = (cell: number): string => {
    if (cells.roles[cell] === "mine") return "a mine, which nobody may click";
    if (ages[cell] !== 0) return "already cleared";
    if (cells.roles[cell] === "blank") return "a blank, which clears its whole opening";
    return `a ${String(cells.numbers[cell])}, which clears only itself`;
  };
  const lastClickOf = (seat: Seat): [Tile, string] => {
    const name = nameOf(match, seat);
    const owner = name === "You" ? "Your" : `${name}’s`;
    return [{ face: "gone", revealedBy: seat, clickedBy: seat }, `${owner} move`];
  };

  return (
    <>
      <BoardView
        rows={cells.rows}
        cols={cells.cols}
        sought={soughtCells}
        latest={moves.at(-1)}
        advice={position.hidden > 0 ? "Click any number or blank." : "Every safe cell is cleared."}
        {...{ tileAt, describe, onPick }}
      />
      <Legend
        entries={[
          [{ face: "tile", text: "2" }, "Number"],
          [{ face: "blankTile", text: BLANK }, "Blank"],
          [{ face: "mine" }, "Mine"],
          lastClickOf(0),
          lastClickOf(1),
        ]}
      />
    </>
  );
}

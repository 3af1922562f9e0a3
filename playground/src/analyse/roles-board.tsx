import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { BoardView } from "../board/board-view";
import { indexOf, openingsOf, placeOf } from "../board/layout";
import { Legend, type LegendEntry } from "../board/legend";
import type { Tile } from "../board/tiles";
import type { Study } from "../engine/mines-jobs";
import type { Part } from "./part-list";

const LEGEND: LegendEntry[] = [
  [{ face: "blank", text: "A" }, "Opening"],
  [{ face: "border", text: "1" }, "Its border"],
  [{ face: "shared", text: "2" }, "Shared by two"],
  [{ face: "isolated", text: "3" }, "Isolated number"],
  [{ face: "border", wins: true }, "Winning click"],
  [{ face: "mine" }, "Mine"],
];

interface Props {
  study: Study;
  /** The part to pick out, with the rest dimmed. */
  part: Part | null;
  onPick: (cell: number) => void;
}

/** A board with the role of each cell, and the winning clicks. */
export function RolesBoard({ study, part, onPick }: Props): JSX.Element {
  const { cells } = study;
  const winning = useMemo(() => new Set(study.winning.map((at) => indexOf(cells, at))), [study]);
  const chosen = useMemo(() => new Set(part?.openings), [part]);
  const lettersOf = (cell: number): string =>
    openingsOf(cells, cell)
      .map((opening) => cells.letters[opening])
      .join(" and ");

  const isInPart = (cell: number): boolean =>
    chosen.size > 0 ? chosen.has(cells.openings[2 * cell] ?? -1) : cells.roles[cell] === "isolated";
  const tileAt = (cell: number): Tile => {
    const face = cells.roles[cell] ?? "mine";
    const isDimmed = part !== null && !isInPart(cell);
    if (face === "mine") return { face, isDimmed };
    const letter = cells.letters[cells.openings[2 * cell] ?? 0] ?? "";
    const text = face === "blank" ? letter : String(cells.numbers[cell]);
    return { face, text, wins: winning.has(cell), isDimmed };
  };
  const describe = (cell: number): string => {
    const number = String(cells.numbers[cell]);
    const role = {
      mine: "a mine",
      blank: `a blank of opening ${lettersOf(cell)}`,
      border: `a ${number} on the border of opening ${lettersOf(cell)}`,
      shared: `a ${number} shared by openings ${lettersOf(cell)}`,
      isolated: `an isolated ${number}`,
    }[cells.roles[cell] ?? "mine"];
    return winning.has(cell) ? `${role}, and a winning click` : role;
  };

  const sought = useMemo(() => {
    const inPart = part ? [...cells.roles.keys()].filter(isInPart) : [];
    return inPart.map((cell) => placeOf(cells, cell));
  }, [part]);
  return (
    <>
      <BoardView
        rows={cells.rows}
        cols={cells.cols}
        advice="Click a cell to lay or lift a mine."
        {...{ sought, tileAt, describe, onPick }}
      />
      <Legend entries={LEGEND} />
    </>
  );
}

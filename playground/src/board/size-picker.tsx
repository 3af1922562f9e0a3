import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Refusal } from "../ui/notice";
import { NumberForm } from "../ui/number-form";
import { useStateFor } from "../ui/use-state-for";
import { counted } from "../ui/words";
import { MAX_SIDE, type Size } from "./layout";

const SIZES: [string, Size][] = [
  ["Tiny", { rows: 5, cols: 5, mines: 3 }],
  ["Beginner", LEVELS.beginner],
  ["Intermediate", LEVELS.intermediate],
  ["Expert", LEVELS.expert],
];

interface Props {
  /** The code of the board on show, and its size. */
  board: string;
  size: Size;
  /** Asks for a board of this size. */
  onDeal: (size: Size) => void;
}

export function SizePicker({ board, size, onDeal }: Props): JSX.Element {
  const [wantsCustom, setWantsCustom] = useState(false);
  const [objection, setObjection] = useStateFor<string>(board);
  const standard = SIZES.find(
    ([, { rows, cols, mines }]) => rows === size.rows && cols === size.cols && mines === size.mines,
  );
  const chosen = wantsCustom || !standard ? "Custom" : standard[0];

  const choose = (name: string): void => {
    const wanted = SIZES.find(([known]) => known === name);
    setWantsCustom(!wanted);
    setObjection("");
    if (wanted) onDeal(wanted[1]);
  };
  const dealCustom = ([rows = 1, cols = 1, mines = 0]: number[]): void => {
    const fits = mines < rows * cols;
    setObjection(
      fits ? "" : `With ${counted(mines, "mine")}, a ${rows}×${cols} board has no safe cell.`,
    );
    if (fits) onDeal({ rows, cols, mines });
  };
  return (
    <>
      <label>
        Size
        <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
          {SIZES.map(([name, { rows, cols, mines }]) => (
            <option key={name} value={name}>
              {name}: {rows}×{cols}, {mines} mines
            </option>
          ))}
          <option value="Custom">Custom</option>
        </select>
      </label>
      {chosen === "Custom" && (
        <NumberForm
          fields={[
            { label: "Rows", value: size.rows, min: 1, max: MAX_SIDE },
            { label: "Columns", value: size.cols, min: 1, max: MAX_SIDE },
            { label: "Mines", value: size.mines, min: 0, max: MAX_SIDE * MAX_SIDE },
          ]}
          action="Deal"
          onSubmit={dealCustom}
        />
      )}
      {objection && <Refusal why={objection} />}
    </>
  );
}

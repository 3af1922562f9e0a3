import type { Pair } from "lastmove";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Choices } from "../ui/choices";
import { NumberForm } from "../ui/number-form";

/** The end of the built-in table, so that the computer always answers at once. */
export const MAX_PILE = 10_000;

/** The least and the most stones of a pile. */
const SIZES = { Small: [6, 15], Medium: [16, 30], Large: [31, 80] } as const;
type SizeName = keyof typeof SIZES;
const NAMES = Object.keys(SIZES) as SizeName[];

export function randomPiles(size: SizeName): Pair {
  const [least, most] = SIZES[size];
  const pile = (): number => least + Math.floor(Math.random() * (most - least + 1));
  return [pile(), pile()];
}

export function sizeNameOf(piles: Pair): SizeName | undefined {
  return NAMES.find((name) =>
    piles.every((pile) => pile >= SIZES[name][0] && pile <= SIZES[name][1]),
  );
}

export function PileSizes(props: { start: Pair; onStart: (piles: Pair) => void }): JSX.Element {
  const { start, onStart } = props;
  const [wantsCustom, setWantsCustom] = useState(false);
  const chosen = (wantsCustom ? undefined : sizeNameOf(start)) ?? "Custom";
  const choose = (name: SizeName | "Custom"): void => {
    setWantsCustom(name === "Custom");
    if (name !== "Custom") onStart(randomPiles(name));
  };
  const options = [...NAMES, "Custom" as const].map((name) => [name, name] as const);
  return (
    <>
      <Choices label="Size" options={options} value={chosen} onChange={choose} />
      {chosen === "Custom" && (
        <NumberForm
          fields={[
            { label: "First pile", value: start[0], min: 1, max: MAX_PILE },
            { label: "Second pile", value: start[1], min: 0, max: MAX_PILE },
          ]}
          action="Start"
          onSubmit={([first = 1, second = 0]) => onStart([first, second])}
        />
      )}
    </>
  );
}

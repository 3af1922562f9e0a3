import type { Pair } from "lastmove";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { grouped, parseWhole } from "../ui/words";

export const MAX_PILE = 2n ** 64n - 1n;

/** A pile in digits, or `null` if the text is no pile. */
export function parsePile(text: string): bigint | null {
  const pile = parseWhole(text);
  return pile !== null && pile <= MAX_PILE ? pile : null;
}

interface Props {
  piles: Pair<bigint>;
  /** Whether the fields hold piles that were refused. */
  isRefused: boolean;
  onAsk: (piles: Pair<bigint>) => void;
  onRefuse: (objection: string) => void;
}

export function PilesForm({ piles, isRefused, onAsk, onRefuse }: Props): JSX.Element {
  const [texts, setTexts] = useState(piles.map(String));
  useLayoutEffect(() => {
    if (!isRefused) setTexts(piles.map(String));
  }, [piles.join(), isRefused]);

  const submit = (event: Event): void => {
    event.preventDefault();
    const [a = null, b = null] = texts.map(parsePile);
    const which = a === null ? "first" : "second";
    const rule = `The ${which} pile must be a whole number from 0 to ${grouped(MAX_PILE)}.`;
    if (a === null || b === null) onRefuse(rule);
    else onAsk([a, b]);
  };
  return (
    <form class="fields" onSubmit={submit}>
      {["First pile", "Second pile"].map((label, index) => (
        <label key={label}>
          {label}
          <input
            inputMode="numeric"
            autocomplete="off"
            value={texts[index]}
            onInput={({ currentTarget: { value } }) => setTexts((old) => old.with(index, value))}
          />
        </label>
      ))}
      <button class="primary">Ask</button>
    </form>
  );
}

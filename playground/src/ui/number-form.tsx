import type { JSX } from "preact";

import { Refusal } from "./notice";
import { useStateFor } from "./use-state-for";
import { grouped, parseWhole } from "./words";

export interface NumberField {
  label: string;
  value: number;
  min: number;
  max: number;
}

interface Props {
  fields: NumberField[];
  action: string;
  /** Gets the numbers in order, once each of them is in range. */
  onSubmit: (values: number[]) => void;
}

function fits({ min, max }: NumberField, text = ""): boolean {
  const number = parseWhole(text);
  return number !== null && number >= min && number <= max;
}

function ruleOf({ label, min, max }: NumberField): string {
  return `${label} must be a whole number from ${min} to ${grouped(max)}.`;
}

/** A few whole numbers and a button. */
export function NumberForm({ fields, action, onSubmit }: Props): JSX.Element {
  const given = fields.map(({ value }) => String(value));
  const [texts = given, setTexts] = useStateFor<string[]>(given.join());
  const [refused, setRefused] = useStateFor<NumberField>(texts.join("\n"));
  const submit = (event: Event): void => {
    event.preventDefault();
    const misfit = fields.find((field, index) => !fits(field, texts[index]));
    setRefused(misfit);
    if (!misfit) onSubmit(texts.map(parseWhole).map(Number));
  };
  return (
    <>
      <form class="fields short" onSubmit={submit}>
        {fields.map(({ label }, index) => (
          <label key={label}>
            {label}
            <input
              inputMode="numeric"
              autocomplete="off"
              value={texts[index]}
              onInput={(event) => setTexts(texts.with(index, event.currentTarget.value))}
            />
          </label>
        ))}
        <button>{action}</button>
      </form>
      {refused && <Refusal why={ruleOf(refused)} />}
    </>
  );
}

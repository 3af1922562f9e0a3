import type { JSX, TargetedSubmitEvent } from "preact";

export interface NumberField {
  label: string;
  value: number;
  min: number;
  max: number;
}

interface Props {
  fields: NumberField[];
  action: string;
  /** Gets the numbers in order, once the browser has found each of them in range. */
  onSubmit: (values: number[]) => void;
}

/** A few whole numbers and a button. */
export function NumberForm({ fields, action, onSubmit }: Props): JSX.Element {
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const inputs = event.currentTarget.querySelectorAll("input");
    onSubmit(Array.from(inputs, (input) => input.valueAsNumber));
  };
  return (
    <form class="fields" onSubmit={submit}>
      {fields.map(({ label, value, min, max }) => (
        <label key={label}>
          {label}
          <input type="number" required defaultValue={value} min={min} max={max} />
        </label>
      ))}
      <button>{action}</button>
    </form>
  );
}

import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<T extends string> {
  label: string;
  /** The value and the caption of each choice. */
  options: readonly (readonly [T, string])[];
  value: T | undefined;
  onChange: (value: T) => void;
}

/** Radio buttons in a row. */
export function Choices<T extends string>(props: Props<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend>{props.label}</legend>
      <div>
        {props.options.map(([value, caption]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{caption}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

import type { JSX } from "preact";

import { clamp } from "../ui/canvas";
import { IconButton } from "../ui/icon";
import { counted } from "../ui/words";
import type { Seat } from "./match";

/** A larger pile is a slider. */
export const MOST_DRAWN = 100;

interface Props {
  name: string;
  /** The stones at the start of the game, and now. */
  start: number;
  count: number;
  /** What the last moves took from it, the newest first. */
  recent: { seat: Seat; amount: number }[];
  /** The field's text as it was typed, and its amount, which is 0 if the text is refused. */
  text: string;
  taking: number;
  onText: (text: string) => void;
}

const KEY_STEPS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

function Stones(props: Props & { onTaking: (amount: number) => void }): JSX.Element {
  const { start, count, recent, taking, onTaking } = props;
  const traces = recent.flatMap(({ seat, amount }) => Array<Seat>(amount).fill(seat));
  const stone = (place: number): JSX.Element => {
    if (place >= count) {
      const seat = traces[place - count];
      return <span class={seat === undefined ? "hollow" : `hollow trace-${seat}`} />;
    }
    // A stone is picked with all after it. Picking the first of those again puts them back.
    const amount = count - place;
    return (
      <span
        class={amount <= taking ? "stone picked" : "stone"}
        onClick={() => onTaking(amount === taking ? 0 : amount)}
      >
        {amount <= taking && amount}
      </span>
    );
  };
  // The field below does the same for the keyboard and for screen readers.
  return (
    <div class={start > 30 ? "stones many" : "stones"} aria-hidden="true">
      {Array.from({ length: start }, (_, place) => stone(place))}
    </div>
  );
}

/** One pile, and how much of it the player means to take. */
export function Pile(props: Props): JSX.Element {
  const { name, start, count, text, taking, onText } = props;
  const set = (amount: number): void => onText(`${clamp(amount, 0, count) || ""}`);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    set(taking + step);
  };
  const from = `from the ${name.toLowerCase()}`;
  return (
    <div class="pile" role="group" aria-label={name}>
      <h3>
        {name} <strong>{counted(count, "stone")}</strong>
      </h3>
      {start <= MOST_DRAWN ? (
        <Stones {...props} onTaking={set} />
      ) : (
        <input
          type="range"
          aria-label={`Slide to take ${from}`}
          max={count}
          value={taking}
          onInput={(event) => set(event.currentTarget.valueAsNumber)}
        />
      )}
      <div class="row stepper">
        <IconButton
          icon="minus"
          label={`One fewer ${from}`}
          disabled={count === 0}
          onClick={() => set(taking - 1)}
        />
        {/* A field of type "number" drops some keys unseen, and so turns 1,5 into 15. */}
        <input
          inputMode="numeric"
          autocomplete="off"
          placeholder="0"
          aria-label={`Take ${from}`}
          value={text}
          // A disabled field would lose the focus when its move empties the pile.
          readOnly={count === 0}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onText(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <IconButton
          icon="plus"
          label={`One more ${from}`}
          disabled={count === 0}
          onClick={() => set(taking + 1)}
        />
      </div>
    </div>
  );
}

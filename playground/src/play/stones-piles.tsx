import type { Pair } from "lastmove";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { quick } from "../engine/client";
import type { StonesPosition } from "../engine/stones-jobs";
import { useJob } from "../engine/use-job";
import { useStateFor } from "../ui/use-state-for";
import { counted, grouped, parseWhole } from "../ui/words";
import { isComputer, type Match, seatOf } from "./match";
import { MOST_DRAWN, Pile } from "./pile";

interface Props {
  position: StonesPosition;
  match: Match;
  canMove: boolean;
  hinted: Pair | null;
  onMove: (move: Pair) => void;
}

const NOTHING = ["", ""];

/** The amount that a field asks for, or why its pile cannot give that. */
function readAmount(text: string, count: number, pile: string): { amount: number; fault?: string } {
  const amount = text.trim() === "" ? 0n : parseWhole(text);
  if (amount === null)
    return { amount: 0, fault: `take a whole number from the ${pile} pile, 0 or more` };
  if (amount > count)
    return { amount: 0, fault: `the ${pile} pile has only ${counted(count, "stone")}` };
  return { amount: Number(amount) };
}

/** The two piles, and the move that is being put together. */
export function StonesPiles({ position, match, canMove, hinted, onMove }: Props): JSX.Element {
  const { start, piles, moves, isOver } = position;
  // The computer's reply must not clear a field between two digits.
  const personal = match.moves.filter((_, move) => !isComputer(match, seatOf(match, move)));
  const turn = `${start.join()} ${match.starter} ${personal.join()}`;
  const [typed = NOTHING, setTexts] = useStateFor<string[]>(turn);
  // If the reply empties a chosen pile, the whole choice goes: half of it would be another move.
  const isVoid = typed.some((text, pile) => piles[pile] === 0 && Number(text) !== 0);
  const texts = isVoid ? NOTHING : typed;
  useLayoutEffect(() => {
    if (hinted) setTexts(hinted.map(String));
  }, [hinted]);

  const first = readAmount(texts[0] ?? "", piles[0], "first");
  const second = readAmount(texts[1] ?? "", piles[1], "second");
  const fault = first.fault ?? second.fault;
  const move: Pair = [first.amount, second.amount];
  const isEmpty = fault !== undefined || texts.join("").trim() === "";
  const rules = useJob(isEmpty ? null : `${piles.join()} ${move.join()}`, () =>
    quick("stonesObjection", { piles, move }),
  );
  const objection = fault ?? rules.value;
  const submit = async (): Promise<void> => {
    if (!canMove || isEmpty) return;
    // Enter can come before the check above has answered.
    if ((await quick("stonesObjection", { piles, move })) === null) onMove(move);
  };

  const isDrawn = start.every((count) => count <= MOST_DRAWN);
  const advice = isDrawn
    ? "Click a stone to pick it and all after it."
    : "Choose how many to take from each pile.";
  const pile = (index: 0 | 1, name: string): JSX.Element => {
    const recent = [...moves.entries()].slice(-2).reverse();
    return (
      <Pile
        name={name}
        start={start[index]}
        count={piles[index]}
        recent={recent.map(([at, taken]) => ({ seat: seatOf(match, at), amount: taken[index] }))}
        taking={move[index]}
        text={texts[index] ?? ""}
        onText={(text) => setTexts(texts.with(index, text))}
      />
    );
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <div class="piles">
        {pile(0, "First pile")}
        {pile(1, "Second pile")}
      </div>
      <p class="faint advice">{isOver ? "No stone is left." : advice}</p>
      <div class="take">
        <p role="status">{objection && <strong>Not a move: {objection}.</strong>}</p>
        <button class="primary" aria-disabled={!canMove || isEmpty || Boolean(objection)}>
          {isEmpty ? "Take stones" : `Take ${grouped(move[0])} and ${grouped(move[1])}`}
        </button>
      </div>
    </form>
  );
}

import type { Pair } from "lastmove";
import type { JSX } from "preact";

import { quickThenLong } from "../engine/client";
import type { StonesFacts } from "../engine/stones-jobs";
import { useJob } from "../engine/use-job";
import { JobStatus } from "../ui/job-status";
import { amounts, counted, grouped } from "../ui/words";
import { MAP_END } from "./view";

const MOVES_LISTED = 12;

function both(piles: Pair<bigint>): string {
  return piles.map(grouped).join(" and ");
}

function verdictOf({ piles, move }: StonesFacts): [string, string] {
  if (!move.isProved) {
    const reach = `The losing pairs up to ${grouped(MAP_END)} do not settle ${both(piles)}`;
    return ["Undecided", `${reach}, so no winner is named.`];
  }
  if (!move.value) {
    const isEmpty = piles.every((pile) => pile === 0n);
    const why = isEmpty ? "There is no move." : `Every move from ${both(piles)} loses.`;
    return ["The second player wins", why];
  }
  const { taken, pilesAfter } = move.value;
  return ["The first player wins", `Take ${amounts(taken)}, leaving ${both(pilesAfter)}.`];
}

interface Props {
  facts: StonesFacts;
  onAsk: (piles: Pair<bigint>) => void;
}

export function Answer({ facts, onAsk }: Props): JSX.Element {
  const [headline, detail] = verdictOf(facts);
  const { grundy, moves = [] } = facts;
  return (
    <>
      <div class="answer" role="status">
        <h3>{headline}</h3>
        <p>
          {detail} {grundy !== undefined && `The Grundy value is ${grundy}.`}
        </p>
      </div>
      {moves.length > 0 && (
        <div>
          <p class="faint">
            {counted(moves.length, "winning move")}, {moves.length > MOVES_LISTED && "some "}
            leaving:
          </p>
          <div class="chips">
            {moves.slice(-MOVES_LISTED).map(({ pilesAfter }) => (
              <button type="button" key={pilesAfter.join()} onClick={() => onAsk(pilesAfter)}>
                {both(pilesAfter)}
              </button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

/** The one pile that makes a losing pair with this one, if any does. */
export function Partner({ pile, onAsk }: { pile: bigint } & Pick<Props, "onAsk">): JSX.Element {
  const job = useJob(`${pile}`, (watch) =>
    quickThenLong("stonesPartner", pile, (found) => found.isProved || pile > MAP_END, watch),
  );
  const partner = job.value?.isProved ? job.value.value : undefined;
  return (
    <>
      <p class="partner">
        <span>{grouped(pile)}</span>
        {job.value?.isProved === false && <span class="faint">undecided</span>}
        {partner === null && <span class="faint">has none, at any size</span>}
        {typeof partner === "bigint" && (
          <button type="button" onClick={() => onAsk([pile, partner])}>
            with {grouped(partner)}
          </button>
        )}
      </p>
      <JobStatus job={job} label="The sieve for its partner" />
    </>
  );
}

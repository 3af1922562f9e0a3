import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Study } from "../engine/mines-jobs";
import { counted } from "../ui/words";
import { differs, type Part, partsOf } from "./part-list";
import { isFormulaWrong } from "./verdict";

const GROUPS_AT_FIRST = 6;

function formulaSentence(study: Study, wrongParts: number): string {
  const { winner, shared, grundy } = study.analysis;
  if (shared === 0) return "No cell is shared here, so the published formula is exact.";
  const method =
    "The published formula counts each opening as a game of its own. " +
    "But either of two openings clears the cell that they share, so they are one game.";
  const misses = `It gets ${counted(wrongParts, "part")} wrong`;
  if (!winner) return `${method} Its total proves nothing about this board.`;
  if (isFormulaWrong(study)) {
    const cause = wrongParts > 0 ? `${misses}, and` : "It";
    return `${method} ${cause} names the wrong winner.`;
  }
  if (wrongParts > 0) return `${method} ${misses}, and names the right winner by luck.`;
  return `${method} Here it happens to name the right ${grundy === null ? "winner" : "value"}.`;
}

function Values({ exact, formula }: Pick<Part, "exact" | "formula">): JSX.Element {
  const isWrong = exact !== null && exact !== formula;
  return (
    <>
      <td>{exact ?? <span class="faint">undecided</span>}</td>
      <td>{isWrong ? <span class="badge">{formula} is wrong</span> : formula}</td>
    </>
  );
}

interface Props {
  study: Study;
  selected: Part | null;
  onSelect: (part: Part | null) => void;
}

/** What each part of the board is worth, beside what the published formula says. */
export function Parts({ study, selected, onSelect }: Props): JSX.Element {
  const { joined, simple } = useMemo(() => partsOf(study), [study]);
  const [showsAll, setShowsAll] = useState(false);
  const listed = showsAll ? joined : joined.slice(0, GROUPS_AT_FIRST);

  const row = (part: Part): JSX.Element => {
    const isSelected = part.id === selected?.id;
    const select = (): void => onSelect(isSelected ? null : part);
    return (
      <tr key={part.id}>
        <th scope="row">
          <button type="button" class="part" aria-pressed={isSelected} onClick={select}>
            <span>{part.name}</span>
            <small>{part.reason}</small>
          </button>
        </th>
        <Values {...part} />
      </tr>
    );
  };
  return (
    <section class="card stack">
      <h2>Why</h2>
      <p>
        The board falls into parts that do not touch each other. Their values add up by XOR, and the
        first player wins unless the total is 0. Choose a part to see it on the board.
      </p>
      <table class="parts">
        <thead>
          <tr>
            <th scope="col">Part</th>
            <th scope="col">Exact</th>
            <th scope="col">Formula</th>
          </tr>
        </thead>
        <tbody>
          {listed.map(row)}
          {listed.length < joined.length && (
            <tr>
              <td colSpan={3} class="more">
                <button type="button" onClick={() => setShowsAll(true)}>
                  Show {counted(joined.length - listed.length, "more part")}
                </button>
              </td>
            </tr>
          )}
          {simple.map(row)}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            <Values exact={study.analysis.grundy ?? null} formula={study.explanation.formula} />
          </tr>
        </tfoot>
      </table>
      <p>{formulaSentence(study, joined.filter(differs).length)}</p>
    </section>
  );
}

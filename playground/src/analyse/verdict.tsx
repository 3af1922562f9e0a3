import type { Stats } from "lastmove";
import type { JSX } from "preact";

import type { Study } from "../engine/mines-jobs";
import type { Job } from "../engine/use-job";
import { Icon } from "../ui/icon";
import { JobStatus } from "../ui/job-status";
import { cellName, counted, grouped } from "../ui/words";

export function headlineOf({ analysis: { winner } }: Study): string {
  return winner ? `The ${winner} player wins` : "Undecided";
}

function clicksSentence({ analysis, winning }: Study): string {
  const [click] = winning;
  if (analysis.winner === "second") {
    return analysis.bbbv === 0 ? "There is no cell to click." : "Every first click loses.";
  }
  if (!click) return "No winning click has been found.";
  if (!analysis.winning_clicks) return `One winning click is ${cellName(click)}; others may exist.`;
  if (winning.length === 1) return `The only winning click is ${cellName(click)}.`;
  return `${counted(winning.length, "winning click")}, such as ${cellName(click)}.`;
}

function detailOf(study: Study, isSearching: boolean): string {
  const { winner, grundy, component } = study.analysis;
  if (winner) {
    const value = typeof grundy === "number" ? grundy : "undecided";
    return `${clicksSentence(study)} The value is ${value}.`;
  }
  const openings = counted(component?.openings ?? 0, "opening");
  const knot = `A knot of ${openings} and ${counted(component?.shared ?? 0, "shared cell")}`;
  return isSearching ? `${knot} needs a search.` : `${knot} is not solved, so no winner is named.`;
}

/** Whether the published formula names a winner, and the wrong one. */
export function isFormulaWrong({ analysis, explanation }: Study): boolean {
  return analysis.winner === (explanation.formula === 0 ? "first" : "second");
}

function FormulaBadge({ study }: { study: Study }): JSX.Element {
  if (!study.analysis.winner) return <span class="badge calm">The formula proves nothing</span>;
  const isWrong = isFormulaWrong(study);
  return (
    <span class={isWrong ? "badge" : "badge calm"}>
      <Icon name={isWrong ? "warning" : "check"} />
      The published formula {isWrong ? "is wrong" : "agrees"}
    </span>
  );
}

export function Verdict({ study, search }: { study: Study; search: Job<Study> }): JSX.Element {
  const isSearching = search.status === "running";
  const isOpen = isSearching && !study.analysis.winner;
  return (
    <div class="turn verdict">
      <div class="status" role="status">
        <h2>{isOpen ? "Not decided yet" : headlineOf(study)}</h2>
        <p>{detailOf(study, isSearching)}</p>
      </div>
      <div class="news">
        <FormulaBadge study={study} />
        <JobStatus job={search} label="The search" />
      </div>
    </div>
  );
}

export function Statistics({ stats }: { stats: Stats }): JSX.Element {
  const entries: [string, number][] = [
    ["Mines", stats.mines],
    ["3BV", stats.bbbv],
    ["Openings", stats.openings],
    ["Shared", stats.shared],
    ["Isolated", stats.isolated],
    ["Islands", stats.islands],
  ];
  return (
    <section class="card stack">
      <h2>
        {stats.rows}×{stats.cols} board
      </h2>
      <dl class="statistics">
        {entries.map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{grouped(count)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

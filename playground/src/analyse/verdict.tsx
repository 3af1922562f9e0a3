import type { Stats } from "lastmove";
import type { JSX } from "preact";

import type { Study } from "../engine/mines-jobs";
import type { Job } from "../engine/use-job";
import { Icon, type IconName } from "../ui/icon";
import { JobStatus } from "../ui/job-status";
import { cellName, counted, grouped } from "../ui/words";
import { undecidedGroups } from "./part-list";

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
  const { winner, grundy } = study.analysis;
  if (winner) {
    const value = typeof grundy === "number" ? grundy : "undecided";
    return `${clicksSentence(study)} The value is ${value}.`;
  }
  // The counts are those of the first row of the table.
  const [group] = undecidedGroups(study);
  const what = group
    ? `A part of ${counted(group.openings.length, "opening")}, joined by ${counted(group.shared, "shared cell")},`
    : "The board";
  return `${what} ${isSearching ? "needs a search" : "is not solved"}.`;
}

/** Whether the published formula names a winner, and the wrong one. */
export function isFormulaWrong({ analysis, explanation }: Study): boolean {
  return analysis.winner === (explanation.formula === 0 ? "first" : "second");
}

/** What the published formula is worth on this board. It never says more than the table does. */
function formulaNews(study: Study): { text: string; icon?: IconName } {
  const { analysis, explanation } = study;
  if (!analysis.winner) return { text: "The formula proves nothing" };
  if (isFormulaWrong(study)) return { text: "The published formula is wrong", icon: "warning" };
  if (typeof analysis.grundy === "number" && analysis.grundy !== explanation.formula) {
    return { text: "The formula gets only the winner right" };
  }
  const isExact = explanation.groups.every(({ grundy, formula }) => grundy === formula);
  if (!isExact) return { text: "The formula names the right winner" };
  return { text: "The published formula agrees", icon: "check" };
}

function FormulaBadge({ study }: { study: Study }): JSX.Element {
  const { text, icon } = formulaNews(study);
  return (
    <span class={icon === "warning" ? "badge" : "badge calm"}>
      {icon && <Icon name={icon} />}
      {text}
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

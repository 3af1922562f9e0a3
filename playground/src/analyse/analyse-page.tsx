import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { decodeBoard, encodeBoard } from "../address/board-code";
import { addressOf, go } from "../address/route";
import { useAhead } from "../address/use-ahead";
import { type Layout, toggled } from "../board/layout";
import { long, quick } from "../engine/client";
import type { Study } from "../engine/mines-jobs";
import { useJob } from "../engine/use-job";
import { DamagedLink } from "../ui/damaged-link";
import { PageFrame, revealStage } from "../ui/page-frame";
import { Redirect } from "../ui/redirect";
import { useStateFor } from "../ui/use-state-for";
import { Waiting } from "../ui/waiting";
import { BoardSource } from "./board-source";
import { Import, Origin } from "./import";
import type { Part } from "./part-list";
import { Parts } from "./parts";
import { RolesBoard } from "./roles-board";
import { Save } from "./save";
import { useImport } from "./use-import";
import { Statistics, Verdict } from "./verdict";

/** The seeds deal boards on which the published formula names the wrong winner. */
const WIDE_EXAMPLE = { ...LEVELS.expert, seed: 35 };
const NARROW_EXAMPLE = { ...LEVELS.beginner, seed: 32 };

function boardAddress(layout: Layout): string {
  return addressOf("analyse", { board: encodeBoard(layout) });
}

export function analysePage(fields: URLSearchParams): JSX.Element {
  const board = fields.get("board");
  if (board !== null) return <AnalysePage board={board} layout={decodeBoard(board)} />;
  const example = innerWidth < 800 ? NARROW_EXAMPLE : WIDE_EXAMPLE;
  return <Redirect page="analyse" to={() => quick("dealBoard", example).then(boardAddress)} />;
}

function AnalysePage({ board, layout }: { board: string; layout: Layout }): JSX.Element {
  const { known, arrive } = useAhead<Study>(addressOf("analyse", { board }));
  /** The last edit, until it is answered. A click that comes sooner builds on it. */
  const unanswered = useRef<{ layout: Layout; address: string }>();
  // The quick study draws the board at once. Only what it leaves open starts a long one.
  const glance = useJob(board, () => quick("study", layout), known);
  const needsSearch = glance.value?.isComplete === false;
  const search = useJob(needsSearch ? board : null, (watch) => long("study", layout, watch));
  const [part = null, setPart] = useStateFor<Part | null>(board);
  const importer = useImport(board, (next) => go(boardAddress(next)));

  if (glance.error) return <DamagedLink page="analyse" error={glance.error} />;
  const study = search.value ?? glance.latest;
  if (!study) return <Waiting />;

  const show = (next: Layout): void => {
    go(boardAddress(next));
    revealStage();
  };
  const edit = async (cell: number): Promise<void> => {
    const before = unanswered.current ?? { layout, address: location.hash };
    const edited = toggled(before.layout, cell);
    const after = { layout: edited, address: boardAddress(edited) };
    unanswered.current = after;
    importer.noteEdit(edited);
    // If the worker fails, the new address asks again and shows the error.
    const answer = await quick("study", edited).catch(() => undefined);
    if (unanswered.current === after) unanswered.current = undefined;
    arrive(before.address, after.address, answer);
  };
  return (
    <PageFrame
      title="Analyse a board"
      lead={
        <>
          Who wins Minesweeper for two, and why? <strong>Click a cell to lay or lift a mine</strong>
          , or paste or drop a board anywhere on this page.
        </>
      }
      stage={
        <>
          <Origin importer={importer} />
          <section class="card table-top" aria-label="Board" aria-busy={!glance.value}>
            <Verdict study={study} search={search} />
            <RolesBoard study={study} part={part} onPick={(cell) => void edit(cell)} />
          </section>
          <Parts study={study} selected={part} onSelect={setPart} />
        </>
      }
    >
      <Statistics stats={study.analysis} />
      <BoardSource layout={layout} board={board} onBoard={show}>
        <Import importer={importer} />
      </BoardSource>
      <Save layout={layout} study={study} />
      <a class="onward" href={addressOf("mines", { board })}>
        Play this board
      </a>
    </PageFrame>
  );
}

// The boards that the visitor has brought, and which of them is on show.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { decodeBoard, encodeBoard } from "../address/board-code";
import type { Layout } from "../board/layout";
import type { Watch } from "../engine/client";
import { type Job, useJob } from "../engine/use-job";
import { type Answers, type Haul, readSources, type Source } from "./sources";

export interface Importer {
  /** The reading of what was brought last. Its value is a haul only if that has no board. */
  job: Job<Haul | null>;
  /** The last haul that had boards. */
  haul: Haul | undefined;
  /** Which of its boards is on show, perhaps with edits, if any is. */
  index: number | undefined;
  isEdited: boolean;
  receive: (contents: (File | string)[]) => void;
  /** Reads a haul again, with the visitor's answers about one refused source. */
  settle: (haul: Haul, source: Source, answers: Answers) => void;
  step: (index: number) => void;
  /** Lets an edited board keep the place of the one on show. */
  noteEdit: (edited: Layout) => void;
}

interface Order {
  number: number;
  sources: Source[];
  /** The source that was refused before, and is to be shown if it is read. */
  settled?: Source;
}

/** It outlives a visit to another page, and anything that is refused. */
let kept: Haul | undefined;
/** The index of each board that has been shown, since the back button can return to any. */
const shown = new Map<string, number>();
/** The code that each board had when the visitor turned to another, with any edits. */
const left = new Map<number, string>();

/** `board` is the code of the board on show, and `show` changes it. */
export function useImport(board: string, show: (layout: Layout) => void): Importer {
  const [order, setOrder] = useState<Order>();
  const [, redraw] = useState({});
  const step = (index: number): void => {
    const code = left.get(index);
    const layout = code ? decodeBoard(code) : kept?.boards[index]?.layout;
    if (!layout) return;
    shown.set(encodeBoard(layout), index);
    show(layout);
    // Two boards of a file can be the same, and then the address does not change.
    redraw({});
  };

  const read = async (watch: Watch): Promise<Haul | null> => {
    const haul = await readSources(order?.sources ?? [], watch);
    watch.signal.throwIfAborted();
    if (haul.boards.length === 0) return haul;
    kept = haul;
    const first = haul.boards.findIndex(({ source }) => source === (order?.settled ?? source));
    // If it is refused again, the boards are those of before, and the one on show stays.
    if (first >= 0) for (const memory of [shown, left]) memory.clear();
    step(first);
    return null;
  };
  const job = useJob(order ? `${order.number}` : null, read);
  // A refusal is no longer news once the visitor has turned to another board.
  useLayoutEffect(() => {
    if (job.status !== "running") setOrder(undefined);
  }, [board]);

  const number = (order?.number ?? 0) + 1;
  const index = shown.get(board);
  const original = kept?.boards[index ?? -1]?.layout;
  const isEdited = useMemo(() => !!original && encodeBoard(original) !== board, [original, board]);
  return {
    job,
    haul: kept,
    index,
    isEdited,
    receive(contents) {
      setOrder({ number, sources: contents.map((content) => ({ content })) });
    },
    settle({ sources }, source, answers) {
      const settled = { ...source, ...answers };
      setOrder({
        number,
        sources: sources.map((old) => (old === source ? settled : old)),
        settled,
      });
    },
    step(next) {
      if (index !== undefined) left.set(index, board);
      step(next);
    },
    noteEdit(edited) {
      if (index !== undefined) shown.set(encodeBoard(edited), index);
    },
  };
}

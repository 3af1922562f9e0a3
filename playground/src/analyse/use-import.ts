// The boards that the visitor has brought, and which of them is on show.

import { useLayoutEffect, useState } from "preact/hooks";

import { encodeBoard } from "../address/board-code";
import type { Layout } from "../board/layout";
import type { Watch } from "../engine/client";
import { type Job, useJob } from "../engine/use-job";
import { type Haul, readSources, type Setting, type Source } from "./sources";

export interface Importer {
  job: Job<Haul>;
  /** Which of the boards is on show, perhaps with edits, if any is. */
  index: number | undefined;
  receive: (contents: (File | string)[]) => void;
  /** Settles the refusal of one source, and reads again. */
  settle: (source: Source, setting: Setting, answer: string) => void;
  step: (index: number) => void;
  /** Lets an edited board keep the origin of the one on show. */
  noteEdit: (edited: Layout) => void;
}

interface Order {
  number: number;
  sources: Source[];
  /** The source to show first. */
  first?: Source;
}

/** The last boards that were read. They outlive a visit to another page. */
let kept: { order: Order | undefined; haul: Haul } | undefined;
/** The index of each board that has been shown, since the back button can return to any. */
const shown = new Map<string, number>();

/** `board` is the code of the board on show, and `show` changes it. */
export function useImport(board: string, show: (layout: Layout) => void): Importer {
  const [order, setOrder] = useState(kept?.order);
  const [, redraw] = useState({});
  const showOf = ({ boards }: Haul, index: number): void => {
    const layout = boards[index]?.layout;
    if (!layout) return;
    shown.set(encodeBoard(layout), index);
    show(layout);
    // Two boards of a file can be the same, and then the address does not change.
    redraw({});
  };

  const read = async (watch: Watch): Promise<Haul> => {
    const haul = await readSources(order?.sources ?? [], watch);
    watch.signal.throwIfAborted();
    kept = haul.boards.length > 0 ? { order, haul } : undefined;
    shown.clear();
    const first = haul.boards.findIndex(({ source }) => source === order?.first);
    showOf(haul, Math.max(0, first));
    return haul;
  };
  const known = kept?.order === order ? kept?.haul : undefined;
  const job = useJob(order ? `${order.number}` : null, read, known);
  const haul = job.value;
  // A refusal is no longer news once the visitor has turned to another board.
  useLayoutEffect(() => {
    if (haul?.boards.length === 0 || job.error || job.status === "cancelled") setOrder(undefined);
  }, [board]);

  const number = (order?.number ?? 0) + 1;
  const index = haul && shown.get(board);
  return {
    job,
    index,
    receive(contents) {
      setOrder({ number, sources: contents.map((content) => ({ content, format: "", mine: "" })) });
    },
    settle(source, setting, answer) {
      const first = { ...source, [setting]: answer };
      const sources = order?.sources.map((old) => (old === source ? first : old)) ?? [];
      setOrder({ number, sources, first });
    },
    step: (to) => haul && showOf(haul, to),
    noteEdit(edited) {
      if (index !== undefined) shown.set(encodeBoard(edited), index);
    },
  };
}

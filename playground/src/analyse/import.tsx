import type { JSX, TargetedEvent, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { encodeBoard } from "../address/board-code";
import type { Layout } from "../board/layout";
import type { Reading } from "../engine/board-jobs";
import { long, quick } from "../engine/client";
import { useJob } from "../engine/use-job";
import { Icon, IconButton } from "../ui/icon";
import { JobStatus } from "../ui/job-status";
import { Notice } from "../ui/notice";
import { grouped } from "../ui/words";
import { useIncoming } from "./use-incoming";

/** A board to read, with what the visitor has said about it. */
interface Order {
  number: number;
  source: File | string;
  format: string;
  mine: string;
}

interface Props {
  /** The code of the board on show. */
  board: string;
  onBoard: (layout: Layout) => void;
}

type Setting = "format" | "mine";

/** Settles a doubt, so that the input is read again. */
type OnAnswer = (setting: Setting, answer: string) => void;

/** Asks for the one thing that would settle a doubtful input. */
function Question(props: { needs: Setting; onAnswer: OnAnswer }): JSX.Element {
  const names = useJob("formats", () => quick("formatNames", undefined));
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    props.onAnswer(props.needs, new FormData(event.currentTarget).get("answer") as string);
  };
  return (
    <form class="fields" onSubmit={submit}>
      {props.needs === "mine" ? (
        <label>
          The symbol of a mine
          <input name="answer" required autocomplete="off" />
        </label>
      ) : (
        <label>
          Its format
          <select name="answer">
            {names.value?.readable.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      <button>Read again</button>
    </form>
  );
}

/** Says what was read and what is in doubt, and steps through the boards while one is on show. */
function Origin(
  props: Props & { name: string; reading: Extract<Reading, { isRead: true }>; onAnswer: OnAnswer },
): JSX.Element | null {
  const { layouts, count, format, mine } = props.reading;
  /** The boards that have been shown, since the back button can return to any of them. */
  const [visited, setVisited] = useState(() => {
    return layouts.slice(0, 1).map((layout) => ({ index: 0, board: encodeBoard(layout) }));
  });
  const index = visited.findLast(({ board }) => board === props.board)?.index;
  if (index === undefined) return null;
  const step = (icon: "previous" | "next", to: number): JSX.Element => {
    const next = layouts[to];
    const onClick = (): void => {
      if (!next) return;
      setVisited([...visited, { index: to, board: encodeBoard(next) }]);
      props.onBoard(next);
    };
    return (
      <IconButton icon={icon} label={`The ${icon} board`} disabled={!next} onClick={onClick} />
    );
  };
  const warnings = props.reading.warnings.filter(({ board }) => board === index);
  const needs = warnings.find(({ setting }) => setting)?.setting;
  return (
    <>
      <div class="origin">
        <p role="status">
          Read <bdi>{props.name}</bdi> as {format}
          {mine !== null && `, with “${mine}” for a mine`}.
          {count > 1 && ` Board ${grouped(index + 1)} of ${grouped(count)}.`}
          {count > layouts.length && ` Only the first ${grouped(layouts.length)} can be shown.`}
        </p>
        {count > 1 && step("previous", index - 1)}
        {count > 1 && step("next", index + 1)}
      </div>
      {warnings.map(({ reason }) => (
        <Notice key={reason}>Check this board: {reason}.</Notice>
      ))}
      {needs && <Question needs={needs} onAnswer={props.onAnswer} />}
    </>
  );
}

/** Reads a board from a file or from text, in any of the library's formats. */
export function Import({ board, onBoard }: Props): JSX.Element {
  const [order, setOrder] = useState<Order>();
  const [text, setText] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useRef<HTMLDivElement>(null);
  const number = (order?.number ?? 0) + 1;
  const receive = (source: File | string): void =>
    setOrder({ number, source, format: "", mine: "" });
  const isDragging = useIncoming(receive);

  const job = useJob(order ? `${order.number}` : null, async (watch) => {
    const { source, format, mine } = order as Order;
    const content = typeof source === "string" ? source : await source.arrayBuffer();
    const reading = await long("readBoards", { source: content, format, mine }, watch);
    if (reading.isRead && reading.layouts[0]) onBoard(reading.layouts[0]);
    return reading;
  });
  const reading = job.value;
  // A refusal is no longer news once the visitor has turned to another board.
  useLayoutEffect(() => {
    if (reading?.isRead === false) setOrder(undefined);
  }, [board]);
  useLayoutEffect(() => {
    const needsNotice = reading?.isRead === false || reading?.warnings[0]?.board === 0;
    if (needsNotice) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [reading]);

  const name = order?.source instanceof File ? order.source.name : "the text";
  const onAnswer: OnAnswer = (setting, answer) =>
    setOrder(order && { ...order, number, [setting]: answer });
  const onFile = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    if (currentTarget.files?.[0]) receive(currentTarget.files[0]);
    // Otherwise the same file could not be chosen again.
    currentTarget.value = "";
  };
  return (
    <>
      <label>
        Paste a board
        <textarea
          rows={3}
          wrap="off"
          spellcheck={false}
          placeholder={"*...\n....\n..*."}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row even">
        <button type="button" disabled={text === ""} onClick={() => receive(text)}>
          Read the text
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          <Icon name="open" /> Open a file
        </button>
        <input type="file" hidden ref={picker} onChange={onFile} />
      </div>
      <div class="stack" ref={outcome}>
        <JobStatus job={job} label="Reading" />
        {reading?.isRead && <Origin {...{ name, reading, board, onBoard, onAnswer }} />}
        {reading?.isRead === false && (
          <Notice>
            Could not read <bdi>{name}</bdi>: {reading.why}.
          </Notice>
        )}
        {reading?.isRead === false && reading.needs && (
          <Question needs={reading.needs} onAnswer={onAnswer} />
        )}
      </div>
      {isDragging && <div class="drop-veil">Drop a board to analyse it</div>}
    </>
  );
}

import type { JSX, TargetedEvent, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { quick } from "../engine/client";
import { useJob } from "../engine/use-job";
import { Icon, IconButton } from "../ui/icon";
import { JobStatus } from "../ui/job-status";
import { Notice } from "../ui/notice";
import { grouped } from "../ui/words";
import { type Haul, nameOf, type Refused } from "./sources";
import type { Importer } from "./use-import";
import { useIncoming } from "./use-incoming";

const REFUSALS_LISTED = 3;

interface Props {
  importer: Importer;
}

/** Asks for what would settle a refusal. */
function Question({
  importer,
  haul,
  refusal,
}: Props & { haul: Haul; refusal: Refused }): JSX.Element {
  const { source, asks } = refusal;
  const names = useJob("formats", () => quick("formatNames", undefined));
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    importer.settle(haul, source, Object.fromEntries(new FormData(event.currentTarget)));
  };
  return (
    <form class="fields" onSubmit={submit}>
      {asks.includes("format") && (
        <label>
          Its format
          <select name="format">
            {names.value?.readable.map((name) => (
              <option key={name} selected={name === source.format}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {asks.includes("mine") && (
        <label>
          The symbol of a mine
          <input name="mine" required autocomplete="off" defaultValue={source.mine} />
        </label>
      )}
      <button>Read again</button>
    </form>
  );
}

function Refusals({ importer, haul }: Props & { haul: Haul }): JSX.Element {
  const rest = haul.refusals.length - REFUSALS_LISTED;
  return (
    <>
      {haul.refusals.slice(0, REFUSALS_LISTED).map((refusal) => (
        <>
          <Notice>
            Could not read {refusal.isPartial && "part of "}
            <bdi>{nameOf(refusal.source)}</bdi>: {refusal.why}.
          </Notice>
          {refusal.asks.length > 0 && <Question key={refusal} {...{ importer, haul, refusal }} />}
        </>
      ))}
      {rest > 0 && <Notice>Could not read {grouped(rest)} more.</Notice>}
    </>
  );
}

/** Says what was read and what was refused. It stands above the board, so its arrows never move. */
export function Origin({ importer }: Props): JSX.Element | null {
  const { haul, index = -1, isEdited } = importer;
  const found = haul?.boards[index];
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [haul, Boolean(found)]);
  if (!haul || !found) return null;

  const { boards, count } = haul;
  const { source, format, mine, game } = found;
  const place = `${grouped(index + 1)} of ${grouped(count)}`;
  const arrow = (icon: "previous" | "next", to: number): JSX.Element => (
    <IconButton
      icon={icon}
      label={`The ${icon} board`}
      disabled={!boards[to]}
      onClick={() => importer.step(to)}
    />
  );
  return (
    <section class="card stack" aria-label="What was read" ref={card}>
      <div class="origin">
        <div role="status">
          {/* It keeps its room under the shorter line, so that an edit does not move the board. */}
          <p style={{ visibility: isEdited ? "hidden" : "visible" }}>
            Read <bdi>{nameOf(source)}</bdi> as {format}
            {mine !== null && `, with “${mine}” for a mine`}.{count > 1 && ` Board ${place}.`}
            {count > boards.length && ` Only the first ${grouped(boards.length)} can be shown.`}
          </p>
          {isEdited && <p>Your edit{count > 1 && ` of board ${place}`}.</p>}
        </div>
        {count > 1 && arrow("previous", index - 1)}
        {count > 1 && arrow("next", index + 1)}
      </div>
      {game && (
        <p class="faint">
          This is the board before the link’s moves. <a href={game}>Open the game</a>
        </p>
      )}
      <Refusals {...{ importer, haul }} />
    </section>
  );
}

/** Takes boards from files or from text, in any of the library's formats. */
export function Import({ importer }: Props): JSX.Element {
  const { job, receive } = importer;
  const [text, setText] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useRef<HTMLDivElement>(null);
  const isDragging = useIncoming(receive);

  const emptyHaul = job.value;
  useLayoutEffect(() => {
    if (emptyHaul ?? job.error) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [emptyHaul, job.error]);

  const onFile = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    if (currentTarget.files?.length) receive([...currentTarget.files]);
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
        <button type="button" disabled={text === ""} onClick={() => receive([text])}>
          Read the text
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          <Icon name="open" /> Open a file
        </button>
        <input type="file" multiple hidden ref={picker} onChange={onFile} />
      </div>
      <div class="stack" ref={outcome}>
        <JobStatus job={job} label="Reading" />
        {emptyHaul && <Refusals importer={importer} haul={emptyHaul} />}
      </div>
      {isDragging && <div class="drop-veil">Drop a board to analyse it</div>}
    </>
  );
}

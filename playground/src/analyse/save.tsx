import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import type { Layout } from "../board/layout";
import { long, quick, type Watch } from "../engine/client";
import type { Study } from "../engine/mines-jobs";
import { useJob } from "../engine/use-job";
import { Icon } from "../ui/icon";
import { JobStatus } from "../ui/job-status";
import { counted } from "../ui/words";
import { headlineOf } from "./verdict";

/** The other formats are plain text. */
const OWN_EXTENSIONS = ["mbf", "pbm", "rawvf"];

type Saved = "board" | "picture";

function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Save({ layout, study }: { layout: Layout; study: Study }): JSX.Element {
  const names = useJob("formats", () => quick("formatNames", undefined));
  const [format, setFormat] = useState("grid");

  const stem = `board-${layout.rows}x${layout.cols}`;
  const saveBoard = async (): Promise<void> => {
    const bytes = await quick("writeBoard", { layout, format });
    const extension = OWN_EXTENSIONS.includes(format) ? format : "txt";
    download(`${stem}.${extension}`, bytes, "application/octet-stream");
  };
  const savePicture = async (watch: Watch): Promise<void> => {
    const { rows, cols, mines, winning_clicks } = study.analysis;
    const title = `${rows}×${cols}, ${counted(mines, "mine")}`;
    const picture = { layout, title, subtitle: headlineOf(study), moves: Boolean(winning_clicks) };
    download(`${stem}.svg`, await long("drawBoard", picture, watch), "image/svg+xml");
  };

  // An order names only what to save, so that another try has the format that is chosen by then.
  const [order, setOrder] = useState<{ number: number; what: Saved }>();
  const job = useJob(order ? `${order.number}` : null, (watch) =>
    order?.what === "picture" ? savePicture(watch) : saveBoard(),
  );
  const start = (what: Saved): void => setOrder({ number: (order?.number ?? 0) + 1, what });
  // A refusal was about the board before this one.
  useLayoutEffect(() => {
    if (job.error) setOrder(undefined);
  }, [layout]);

  return (
    <section class="card stack">
      <h2>Save</h2>
      <div class="fields">
        <label>
          Format
          <select value={format} onChange={(event) => setFormat(event.currentTarget.value)}>
            {names.value?.writable.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <button type="button" aria-label="Save the board" onClick={() => start("board")}>
          <Icon name="save" /> Board
        </button>
        <button type="button" aria-label="Save the picture" onClick={() => start("picture")}>
          <Icon name="save" /> Picture
        </button>
      </div>
      <JobStatus job={job} label="Drawing" />
    </section>
  );
}

import type { JSX } from "preact";

import type { Job } from "../engine/use-job";
import { Notice } from "./notice";
import { capitalized } from "./words";

interface Props {
  job: Job<unknown>;
  /** What the job is doing, such as "Searching". */
  label: string;
}

/** The progress of long work with a way to cancel it, or why it stopped. Quick work shows nothing. */
export function JobStatus({ job, label }: Props): JSX.Element | null {
  const { error, status, progress } = job;
  const isStopped = status === "cancelled" || status === "failed";
  if (!isStopped && progress === undefined) return null;
  return (
    <div class={`job ${status}`}>
      {error ? (
        <Notice>{capitalized(error.message)}.</Notice>
      ) : (
        <div>
          <span role="status">{isStopped ? `${label} was cancelled.` : `${label}…`}</span>
          {!isStopped && <progress aria-label={label} value={progress} />}
        </div>
      )}
      <button type="button" key={isStopped} onClick={isStopped ? job.retry : job.cancel}>
        {isStopped ? "Try again" : "Cancel"}
      </button>
    </div>
  );
}

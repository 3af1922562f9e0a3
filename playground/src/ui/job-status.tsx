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
  if (job.error) return <Notice>{capitalized(job.error.message)}.</Notice>;
  const isCancelled = job.status === "cancelled";
  if (!isCancelled && job.progress === undefined) return null;
  return (
    <div class="job">
      <div>
        <span role="status">{isCancelled ? `${label} was cancelled.` : `${label}…`}</span>
        {!isCancelled && <progress aria-label={label} value={job.progress} />}
      </div>
      <button type="button" onClick={isCancelled ? job.retry : job.cancel}>
        {isCancelled ? "Try again" : "Cancel"}
      </button>
    </div>
  );
}

// The only script that loads the library. It answers one request after another.

import * as boardJobs from "./board-jobs";
import type { Effort } from "./library";
import type { Reply, Request } from "./messages";
import * as minesJobs from "./mines-jobs";
import * as stonesJobs from "./stones-jobs";

const jobs = { ...boardJobs, ...minesJobs, ...stonesJobs };
const MILLISECONDS_PER_REPORT = 50;

function send(reply: Reply): void {
  postMessage(reply);
}

addEventListener("message", ({ data: { name, input, isQuick } }: MessageEvent<Request>) => {
  let reportedAt = 0;
  const onProgress = (done: number): void => {
    if (performance.now() - reportedAt < MILLISECONDS_PER_REPORT) return;
    reportedAt = performance.now();
    send({ kind: "progress", done });
  };
  try {
    const job = jobs[name] as (input: unknown, effort: Effort) => unknown;
    send({ kind: "done", output: job(input, { isQuick, onProgress }) });
  } catch (error) {
    send({ kind: "failed", message: error instanceof Error ? error.message : String(error) });
  }
});

// What passes between the page and a worker.

import type * as boardJobs from "./board-jobs";
import type * as minesJobs from "./mines-jobs";
import type * as stonesJobs from "./stones-jobs";

type Jobs = typeof boardJobs & typeof minesJobs & typeof stonesJobs;

export type JobName = keyof Jobs;
export type Input<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type Output<Name extends JobName> = ReturnType<Jobs[Name]>;

export interface Request {
  name: JobName;
  input: unknown;
  isQuick: boolean;
}

export type Reply =
  | { kind: "progress"; done: number }
  | { kind: "done"; output: unknown }
  | { kind: "failed"; message: string };

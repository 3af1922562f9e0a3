// Sends jobs to workers. Quick jobs share one worker. A long job gets its own, and is cancelled by
// ending that worker, which needs none of the headers that shared memory would ask of the host.

import type { OnProgress } from "lastmove";

import type { Input, JobName, Output, Reply, Request } from "./messages";

interface Waiting {
  resolve: (output: unknown) => void;
  reject: (error: Error) => void;
  onProgress: OnProgress | undefined;
}

export class Engine {
  isBroken = false;
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  /** A worker answers in the order of asking. */
  readonly #waiting: Waiting[] = [];

  constructor() {
    this.#worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.kind === "progress") this.#waiting[0]?.onProgress?.(reply.done);
      else if (reply.kind === "done") this.#waiting.shift()?.resolve(reply.output);
      else this.#waiting.shift()?.reject(new Error(reply.message));
    };
    this.#worker.onerror = () => this.end(new EngineError());
  }

  /** Asks with a small budget. */
  quick<Name extends JobName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    return this.#ask({ name, input, isQuick: true }) as Promise<Output<Name>>;
  }

  /** Asks with the whole budget. If the work is cancelled, that is the end of this engine. */
  async long<Name extends JobName>(
    name: Name,
    input: Input<Name>,
    { signal, onProgress }: Watch,
  ): Promise<Output<Name>> {
    const cancel = (): void => this.end();
    signal.addEventListener("abort", cancel);
    onProgress(0);
    try {
      return (await this.#ask({ name, input, isQuick: false }, onProgress)) as Output<Name>;
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }

  #ask(request: Request, onProgress?: OnProgress): Promise<unknown> {
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject, onProgress }));
  }

  end(reason = new Error("the work was cancelled")): void {
    this.isBroken = true;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}

/** The worker did not load, which is no fault of the question. */
export class EngineError extends Error {
  constructor() {
    super("the solver could not be loaded. It needs WebAssembly, and a connection to this site");
  }
}

let quickEngine = new Engine();
/** Kept between long jobs, which spares them its loading. */
let spareEngine: Engine | undefined;

export function quick<Name extends JobName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  if (quickEngine.isBroken) quickEngine = new Engine();
  return quickEngine.quick(name, input);
}

export interface Watch {
  signal: AbortSignal;
  onProgress: OnProgress;
}

export async function long<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  watch: Watch,
): Promise<Output<Name>> {
  watch.signal.throwIfAborted();
  const engine = spareEngine ?? new Engine();
  spareEngine = undefined;
  try {
    return await engine.long(name, input, watch);
  } finally {
    if (!engine.isBroken) keepSpare(engine);
  }
}

function keepSpare(engine: Engine): void {
  spareEngine?.end();
  spareEngine = engine;
}

/** Tries a job quickly, and again at length if that is not enough. */
export async function quickThenLong<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  isEnough: (output: Output<Name>) => boolean,
  watch: Watch,
): Promise<Output<Name>> {
  const output = await quick(name, input);
  return isEnough(output) ? output : long(name, input, watch);
}

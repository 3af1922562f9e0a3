// What the module calls: `crates/full/src/host.rs`. Nothing here may throw, since an exception
// would skip the module's clean-up.

import { InputError, type InputErrorKind, type Setting, UndecidedError } from "./errors.js";
import { Packed } from "./packed.js";

export { analysisOf } from "./reports.js";

/** Gets how far long work is, from 0 to 1. To cancel the work, throw: the caller gets the error. */
export type OnProgress = (done: number) => void;

/** The call into the module that is under way. */
export interface Call {
  readonly onProgress: OnProgress | undefined;
  /** What `onProgress` threw, kept until the module has returned. */
  cancelled?: { readonly reason: unknown };
}

export const current: { call: Call | null } = { call: null };

export function keepGoing(done: number): boolean {
  const { call } = current;
  if (!call?.onProgress) return true;
  if (call.cancelled) return false;
  try {
    call.onProgress(done);
    return true;
  } catch (reason) {
    call.cancelled = { reason };
    return false;
  }
}

export function rangeError(message: string): Error {
  return new RangeError(message);
}

export function undecidedError(message: string): Error {
  return new UndecidedError(message);
}

export function inputError(
  message: string,
  kind: InputErrorKind,
  line: number | undefined,
  setting: Setting | undefined,
  formats: string[],
): Error {
  return new InputError(message, kind, line, setting, formats);
}

export function readBoard(values: Uint32Array, format: string, mine: string | undefined): Packed {
  return new Packed(values, format, mine);
}

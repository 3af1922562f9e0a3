/** The kind of fault in an input. */
export type InputErrorKind =
  "truncated" | "syntax" | "range" | "mismatch" | "ambiguous" | "unsupported" | "other";

/** The message of a fault or a doubt, with the option that would settle it. */
export function withAdvice(reason: string, setting: string | null): string {
  return setting ? `${reason} (the option "${setting}" settles this)` : reason;
}

/** A sign that an input may mean something other than what was read, such as a link that is cut. */
export interface ReadWarning {
  /** The index of its board among those that `read` returns. */
  board: number;
  /** The place and the cause. */
  message: string;
  /** The message, without the advice about an option. */
  reason: string;
  /** The option that would settle the doubt, if one would. */
  setting: "format" | "mine" | null;
}

/** Text, bytes or a matrix could not be read. The message has the place and the cause. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    /** The message, without the advice about an option. */
    readonly reason: string,
    readonly kind: InputErrorKind,
    /** The line of the fault, from 1. Binary data has none. */
    readonly line: number | null = null,
    /** The option that would settle the doubt, if one would. */
    readonly setting: "format" | "mine" | null = null,
  ) {
    super(withAdvice(reason, setting));
  }
}

/** The answer is beyond the budget or the sieve's limit. Nothing is ever guessed. */
export class UndecidedError extends Error {
  override readonly name = "UndecidedError";
}

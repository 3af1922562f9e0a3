/** The kind of fault in an input. */
export type InputErrorKind =
  "truncated" | "syntax" | "range" | "mismatch" | "ambiguous" | "unsupported" | "other";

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
    super(setting ? `${reason} (the option "${setting}" settles this)` : reason);
  }
}

/** The answer is beyond the budget or the sieve's limit. Nothing is ever guessed. */
export class UndecidedError extends Error {
  override readonly name = "UndecidedError";
}

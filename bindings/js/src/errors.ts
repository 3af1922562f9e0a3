/** The kind of fault in an input. */
export type InputErrorKind =
  "truncated" | "syntax" | "range" | "mismatch" | "ambiguous" | "unsupported" | "other";

/** An option that says how to read an input. */
export type Setting = "format" | "mine" | "simple";

function advice(setting: Setting | null, formats: readonly string[]): string {
  const ways = formats.map((name) => `{ format: "${name}" }`);
  if (setting === "simple") ways.push("{ simple: true }");
  if (ways.length > 0) return `; pass ${ways.join(" or ")}`;
  return setting ? `; pass the option "${setting}"` : "";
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
    /** The option that would let the input be read, if one would. */
    readonly setting: Setting | null = null,
    /** The values of the option `format` that would each read the input. */
    readonly formats: readonly string[] = [],
  ) {
    super(reason + advice(setting, formats));
  }
}

/** The answer is beyond the budget or the sieve's limit. Nothing is ever guessed. */
export class UndecidedError extends Error {
  override readonly name = "UndecidedError";
}

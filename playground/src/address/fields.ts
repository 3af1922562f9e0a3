// The simple fields of an address.

import type { Pair } from "lastmove";

/** An address that the playground did not write. The message continues "This link is damaged:". */
export class LinkError extends Error {}

/** Refuses what a link that is cut short ends in: part of a name, or a name with no value. */
export function checkFields(fields: URLSearchParams, names: readonly string[]): void {
  for (const [name, value] of fields) {
    if (!names.includes(name))
      throw new LinkError(`this page has no “${name}”, so it may be cut short`);
    if (value === "") throw new LinkError(`its “${name}” is cut short`);
  }
}

/** One of `choices`, and the first if the field is absent. */
export function oneOf<T extends string>(
  fields: URLSearchParams,
  name: string,
  choices: readonly [T, ...T[]],
): T {
  const value = fields.get(name) ?? choices[0];
  const choice = choices.find((known) => known === value);
  if (!choice) throw new LinkError(`“${name}” must be one of ${choices.join(", ")}`);
  return choice;
}

export function encodePairs(pairs: readonly Pair[]): string {
  return pairs.map((pair) => pair.join(".")).join("-");
}

export function decodePair(text: string, what: string): Pair {
  const match = /^(\d{1,9})\.(\d{1,9})$/.exec(text);
  if (!match) throw new LinkError(`${what} is not a pair of numbers`);
  return [Number(match[1]), Number(match[2])];
}

export function decodeMoves(text: string | null): Pair[] {
  return text ? text.split("-").map((move, index) => decodePair(move, `move ${index + 1}`)) : [];
}

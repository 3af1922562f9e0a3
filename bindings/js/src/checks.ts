// WebAssembly would silently wrap or round a bad argument, so each one is checked here.

/** Two numbers: a row and a column, the ends of an edge, or two piles. */
export type Pair<T = number> = [T, T];

export const MAX_U32 = 0xffff_ffff;
const MAX_U64 = 0xffff_ffff_ffff_ffffn;

export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** A whole number from 0 to `max`. */
export function whole(name: string, value: unknown, max = MAX_U32): number {
  if (typeof value !== "number") throw new TypeError(`${name} is ${shown(value)}, not a number`);
  if (!Number.isInteger(value) || value < 0 || value > max) {
    throw new RangeError(`${name} is ${value}, not a whole number from 0 to ${max}`);
  }
  return value;
}

export function optionalWhole(name: string, value: unknown, max = MAX_U32): number | undefined {
  return value === undefined ? undefined : whole(name, value, max);
}

/** A whole number of up to 64 bits. A `number` that may already have been rounded is refused. */
export function wide(name: string, value: unknown): bigint {
  if (typeof value === "number" && value > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`${name} is ${value}, which may have been rounded: pass a bigint`);
  }
  if (typeof value !== "bigint") return BigInt(whole(name, value, Number.MAX_SAFE_INTEGER));
  if (value < 0n || value > MAX_U64) {
    throw new RangeError(`${name} is ${value}, not a whole number from 0 to ${MAX_U64}`);
  }
  return value;
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw new TypeError(`${name} is ${shown(value)}, not a string`);
  return value;
}

/** Text does not count, since its characters are never what a caller means. */
export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

export function flag(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw new TypeError(`${name} is ${shown(value)}, not a boolean`);
  return value;
}

/** Short work never calls it, so a bad one would otherwise show only on a long question. */
export function checkCallback(name: string, value: unknown): void {
  if (value === undefined || typeof value === "function") return;
  throw new TypeError(`${name} is ${shown(value)}, not a function`);
}

export function object<T extends object>(name: string, value: T): T {
  const given: unknown = value;
  if (typeof given === "object" && given !== null && !Array.isArray(given)) return value;
  throw new TypeError(`${name} is ${shown(given)}, not an object`);
}

/** No array of the module is larger. */
const MOST_BYTES = 2 ** 31 - 1;

/** Refuses an argument that could never cross into the module, before any time goes into it. */
export function checkBytes(name: string, bytes: number): void {
  if (bytes > MOST_BYTES) throw new RangeError(`${name} is too large: it takes over 2 GiB`);
}

/** JavaScript cannot recover from a full heap, which a longer list of objects could cause. */
const LONGEST_LIST = 2 ** 24;

/** Refuses to build a list of `count` of these items, if that is too many. */
export function checkList(items: string, count: number): void {
  if (count <= LONGEST_LIST) return;
  throw new RangeError(`there are too many ${items} to list: the limit is ${LONGEST_LIST}`);
}

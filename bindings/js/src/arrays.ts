// Lists of pairs, text and bytes, as the module takes and gives them.

import { checkBytes, isIterable, type Pair, shown, whole } from "./checks.js";

/** Text, or the bytes of a file. */
export type Source = string | ArrayBuffer | ArrayBufferView;

/** A `Uint8Array<ArrayBuffer>`, which TypeScript before 5.7 cannot spell. */
export type Bytes = ReturnType<Uint8Array["slice"]>;

/** `instanceof` would miss a buffer from another realm, such as an iframe or a test runner's. */
function isArrayBuffer(value: unknown): value is ArrayBuffer {
  return Object.prototype.toString.call(value) === "[object ArrayBuffer]";
}

function viewOf(source: unknown): Uint8Array {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (isArrayBuffer(source)) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  throw new TypeError(`the input is ${shown(source)}, not text or bytes`);
}

export function toBytes(source: unknown): Uint8Array {
  const bytes = viewOf(source);
  checkBytes("the input", bytes.length);
  return bytes;
}

function isWord(value: unknown): value is number {
  return typeof value === "number" && value === value >>> 0;
}

export function flatten(name: string, pairs: unknown): Uint32Array {
  if (!isIterable(pairs)) throw new TypeError(`${name} is ${shown(pairs)}, not a list of pairs`);
  const flat: number[] = [];
  for (const pair of pairs) {
    const isPair = Array.isArray(pair) && pair.length === 2;
    // The name of a place takes longer than all the rest, so a sound pair does without it.
    if (isPair && isWord(pair[0]) && isWord(pair[1])) {
      flat.push(pair[0], pair[1]);
      continue;
    }
    const place = `${name}[${flat.length / 2}]`;
    if (!isPair) throw new TypeError(`${place} is ${shown(pair)}, not a pair`);
    flat.push(whole(`${place}[0]`, pair[0]), whole(`${place}[1]`, pair[1]));
  }
  return new Uint32Array(flat);
}

export function toPairs<T>(flat: ArrayLike<T>): Pair<T>[] {
  const pairs: Pair<T>[] = [];
  for (let at = 0; at < flat.length; at += 2) pairs.push([flat[at] as T, flat[at + 1] as T]);
  return pairs;
}

// Reading and writing boards.

import { type Bytes, type Source, toBytes } from "./arrays.js";
import { Board } from "./board.js";
import { checkBytes, isIterable, object, text } from "./checks.js";
import { call } from "./module.js";
import type { Packed } from "./packed.js";

export interface ReadOptions {
  /** One of `formats().readable`. By default the content decides. */
  format?: string;
  /** The symbol of a mine in a grid, such as `"@"` or `"-1"`. By default the content decides. */
  mine?: string;
}

/** The names of the board formats. */
export function formats(): { readable: string[]; writable: string[] } {
  return call((wasm) => ({
    readable: wasm.format_names(false).split(" "),
    writable: wasm.format_names(true).split(" "),
  }));
}

/**
 * Every board of a text or a file, in any format.
 *
 * @example read("*...\n....\n..*.\n....")[0].analyze().winner; // "second"
 * @throws {InputError}
 */
export function read(source: Source, options: ReadOptions = {}): Board[] {
  object("options", options);
  const bytes = toBytes(source);
  const format = options.format === undefined ? undefined : text("format", options.format);
  const mine = options.mine === undefined ? undefined : text("mine", options.mine);
  const boards = call((wasm) => wasm.read(bytes, format, mine) as Packed[]);
  return boards.map((packed) => new Board(packed));
}

/** The bytes of one file with these boards, in one of `formats().writable`. */
export function write(boards: Board | Iterable<Board>, format: string): Bytes {
  const name = text("format", format);
  const each = Array.from(
    isIterable(boards) ? boards : [boards],
    (one) => Board.packedOf(one).values,
  );
  const length = each.reduce((sum, bits) => sum + bits.length, 0);
  checkBytes("the list of boards", length * Uint32Array.BYTES_PER_ELEMENT);
  const joined = new Uint32Array(length);
  let end = 0;
  for (const bits of each) {
    joined.set(bits, end);
    end += bits.length;
  }
  return call((wasm) => wasm.write(joined, name)) as Bytes;
}

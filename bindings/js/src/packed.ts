// A board's bits as `crates/full/src/packed.rs` lays them out.

import { checkList, type Pair } from "./checks.js";

const HEADER = 2;

/** The longest string of V8, which has the lowest limit of the JavaScript engines. */
const LONGEST_TEXT = 2 ** 29 - 24;

/** The eight cells of each byte. */
const BYTE_TEXTS = Array.from({ length: 256 }, (_, byte) => {
  return Array.from({ length: 8 }, (_, bit) => ((byte >> bit) & 1 ? "*" : ".")).join("");
});

export class Packed {
  readonly rows: number;
  readonly cols: number;
  readonly #stride: number;

  /** A board that was read has the `format` of its input, and may have an `inferredMine`. */
  constructor(
    readonly values: Uint32Array,
    readonly format: string | null = null,
    readonly inferredMine: string | null = null,
  ) {
    this.rows = values[0] ?? 0;
    this.cols = values[1] ?? 0;
    this.#stride = 2 * Math.ceil(this.cols / 64);
  }

  has(row: number, col: number): boolean {
    return (((this.values[this.#indexOf(row, col)] ?? 0) >>> (col % 32)) & 1) === 1;
  }

  /** A copy in which the bit of a cell is the other way. */
  toggled(row: number, col: number): Packed {
    const values = this.values.slice();
    const index = this.#indexOf(row, col);
    values[index] = (values[index] ?? 0) ^ (1 << (col % 32));
    return new Packed(values);
  }

  mines(): Pair[] {
    let count = 0;
    this.#eachMine(() => count++);
    checkList("mines", count);
    const mines: Pair[] = [];
    this.#eachMine((row, col) => mines.push([row, col]));
    return mines;
  }

  text(): string {
    const { rows, cols } = this;
    if (rows * (cols + 1) > LONGEST_TEXT) {
      throw new RangeError(`a board of ${rows}×${cols} is too large for a string`);
    }
    const lines = [];
    for (let row = 0; row < rows; row++) {
      const pieces = [];
      for (let col = 0; col < cols; col += 8) {
        pieces.push(BYTE_TEXTS[((this.values[this.#indexOf(row, col)] ?? 0) >>> (col % 32)) & 255]);
      }
      lines.push(pieces.join("").slice(0, cols));
    }
    return lines.join("\n");
  }

  #eachMine(visit: (row: number, col: number) => unknown): void {
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.cols; col += 32) {
        for (let bits = this.values[this.#indexOf(row, col)] ?? 0; bits; bits &= bits - 1) {
          visit(row, col + 31 - Math.clz32(bits & -bits));
        }
      }
    }
  }

  #indexOf(row: number, col: number): number {
    return HEADER + row * this.#stride + (col >>> 5);
  }
}

// A board's bits as `crates/full/src/packed.rs` lays them out.

import type { BoardRecord } from "./host.js";

const HEADER = 2;

function halvesPerRow(cols: number): number {
  return 2 * Math.ceil(cols / 64);
}

export class Packed {
  readonly values: Uint32Array;
  readonly rows: number;
  readonly cols: number;

  constructor(readonly record: BoardRecord) {
    this.values = record.packed;
    this.rows = this.values[0] ?? 0;
    this.cols = this.values[1] ?? 0;
  }

  has(row: number, col: number): boolean {
    return (((this.values[this.#indexOf(row, col)] ?? 0) >>> (col % 32)) & 1) === 1;
  }

  /** A copy in which the bit of a cell is the other way. */
  toggled(row: number, col: number): Packed {
    const packed = this.values.slice();
    const index = this.#indexOf(row, col);
    packed[index] = (packed[index] ?? 0) ^ (1 << (col % 32));
    return new Packed({ packed });
  }

  #indexOf(row: number, col: number): number {
    return HEADER + row * halvesPerRow(this.cols) + (col >>> 5);
  }
}

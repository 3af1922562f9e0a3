// A board from nested arrays.

import { checkBytes, shown } from "./checks.js";
import type { Engine } from "./engine.js";
import { InputError } from "./errors.js";
import { Packed } from "./packed.js";

/** Rows of equal length: booleans, 0 and 1, or numbers with -1 or 9 for a mine. */
export type Matrix = readonly ArrayLike<boolean | number>[];

export interface MatrixOptions {
  /** The value of a mine, if the content leaves that open. */
  mine?: number | boolean;
}

function integer(name: string, value: unknown): number {
  const number = typeof value === "boolean" ? Number(value) : value;
  if (typeof number !== "number" || number !== (number | 0)) {
    const cause = `${name} is ${shown(value)}, not a boolean or a 32-bit integer`;
    throw new InputError(cause, "syntax");
  }
  return number;
}

function rowsOf(matrix: unknown): ArrayLike<unknown>[] {
  if (!Array.isArray(matrix)) throw new TypeError(`the board is ${shown(matrix)}, not an array`);
  return Array.from(matrix, (row: unknown, index) => {
    if (Array.isArray(row) || ArrayBuffer.isView(row)) return row as ArrayLike<unknown>;
    throw new TypeError(`row ${index} is ${shown(row)}, not an array; read() takes text`);
  });
}

export function packMatrix(engine: Engine, matrix: unknown, options: MatrixOptions): Packed {
  const rows = rowsOf(matrix);
  const cols = rows[0]?.length ?? 0;
  if (rows.every((row) => row.length === 0)) {
    const cause = `a board needs a row and a column, and this is ${rows.length}×0`;
    throw new InputError(cause, "range");
  }
  checkBytes(
    `a matrix of ${rows.length}×${cols}`,
    rows.length * cols * Int32Array.BYTES_PER_ELEMENT,
  );
  const cells = new Int32Array(rows.length * cols);
  for (const [row, values] of rows.entries()) {
    if (values.length !== cols) {
      const cause = `row ${row} has ${values.length} cells, and row 0 has ${cols}`;
      throw new InputError(cause, "mismatch");
    }
    for (let col = 0; col < cols; col++) {
      const value = values[col];
      // The name of a cell takes longer than all the rest, so a plain value does without it.
      const isPlain =
        typeof value === "boolean" || (typeof value === "number" && value === (value | 0));
      cells[row * cols + col] = isPlain ? Number(value) : integer(`cell ${row},${col}`, value);
    }
  }
  const mine = options.mine === undefined ? undefined : integer("mine", options.mine);
  return new Packed(engine.fromMatrix(rows.length, cols, cells, mine));
}

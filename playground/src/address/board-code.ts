// A board in an address: `ROWSxCOLS.CELLS.CHECK`, with six cells to a character.

import { emptyLayout, type Layout, MAX_SIDE } from "../board/layout";
import { LinkError } from "./fields";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CELLS_PER_DIGIT = 6;
const CHECK_PRIME = 46_649;

/** Any one wrong character changes it, so a mangled link is not taken for another board. */
function checkOf(text: string): string {
  let sum = 0;
  for (const character of text) sum = (sum * 131 + character.charCodeAt(0)) % CHECK_PRIME;
  return sum.toString(36).padStart(3, "0");
}

export function encodeBoard({ rows, cols, mines }: Layout): string {
  let code = `${rows}x${cols}.`;
  for (let first = 0; first < mines.length; first += CELLS_PER_DIGIT) {
    let digit = 0;
    for (let bit = 0; bit < CELLS_PER_DIGIT; bit++) digit |= (mines[first + bit] ?? 0) << bit;
    code += DIGITS.charAt(digit);
  }
  return `${code}.${checkOf(code)}`;
}

export function decodeBoard(code: string): Layout {
  const match = /^([1-9]\d*)x([1-9]\d*)\.([\w-]+)\.\w{3}$/.exec(code);
  if (!match) throw new LinkError("its board is cut short or garbled");
  const [, rows, cols, digits = ""] = match;
  if (Math.max(Number(rows), Number(cols)) > MAX_SIDE) {
    throw new LinkError(`its board has a side above ${MAX_SIDE}`);
  }
  const layout = emptyLayout(Number(rows), Number(cols));
  for (let cell = 0; cell < layout.mines.length; cell++) {
    const digit = DIGITS.indexOf(digits.charAt(Math.floor(cell / CELLS_PER_DIGIT)));
    layout.mines[cell] = (digit >> (cell % CELLS_PER_DIGIT)) & 1;
  }
  if (encodeBoard(layout) !== code) throw new LinkError("its board is cut short or garbled");
  return layout;
}

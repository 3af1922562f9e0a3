import type { Pair } from "lastmove";

/** `toLocaleString` would set up a format for each number. */
const NUMBERS = new Intl.NumberFormat("en");

export function grouped(number: number | bigint): string {
  return NUMBERS.format(number);
}

/** A number in digits, which may be grouped in threes, or `null` for any other text. */
export function parseWhole(text: string): bigint | null {
  const isWhole = /^(\d+|[1-9]\d{0,2}([, _]\d{3})+)$/.test(text.trim());
  return isWhole ? BigInt(text.replace(/\D/g, "")) : null;
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function cellName([row, col]: Pair): string {
  return `row ${row}, column ${col}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A move of stones, to follow "take" or "took". */
export function amounts([first, second]: Pair<number | bigint>): string {
  const parts = [];
  if (first > 0) parts.push(`${grouped(first)} from the first pile`);
  if (second > 0) parts.push(`${grouped(second)} from the second${first > 0 ? "" : " pile"}`);
  return parts.join(" and ");
}

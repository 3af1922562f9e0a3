// Links to this site among the visitor's boards. The library does not know them.

import { decodeBoard } from "../address/board-code";
import { LinkError } from "../address/fields";
import { parseAddress } from "../address/route";
import type { Reading } from "../engine/board-jobs";

const OWN_ADDRESS = /#\/(?:mines|stones|analyse|explore)\b(?:\?[\w=&.%-]*[\w-])?/g;

function addressesIn(text: string): string[] {
  return text.match(OWN_ADDRESS) ?? [];
}

function hasAddress(text: string): boolean {
  return addressesIn(text).length > 0;
}

/** Two letters in a row, other than cells such as `xx` and `true`. */
const WORD = /(?<!\p{L})(?!(?:[xm]+|true|false)(?!\p{L}))\p{L}{2}/iu;
/** A bullet or a list's number. */
const LABEL = /^(?:(?![01]{3})\d+[.):]?|\S)?[\s,;"|]*$/u;
/** What shows a board even among words. */
const SIGNS_OF_BOARD = [
  /\[\s*\[/, // nested lists
  /\bb=\d+&m=/, // the fields of another site's link
  /(?<!\S)(?=[*.]*(?:\*\.|\.\*))[*.]+(?![^\s,;])/, // a row
  /(?:[*.01][\s,;]+){2}[*.01]/, // a row with separators
  /(?:[\da-f]{2} ?){6}/i, // MBF as hex
];

function mayBeBoard(text: string): boolean {
  if (SIGNS_OF_BOARD.some((sign) => sign.test(text))) return true;
  return !WORD.test(text) && !LABEL.test(text.replace(/^[\s,;"|]+/, ""));
}

/**
 * A line without its links to this site. If the rest may be a board, or touches other text and so
 * may be a row of one, the library reads or refuses it. Otherwise it is the links' caption, of
 * which only links to other sites stay.
 */
function withoutOwnLinks(line: string, index: number, lines: string[]): string {
  if (!hasAddress(line)) return line;
  const words = line.split(/([\s,;"]+)/).filter((word) => !hasAddress(word));
  const neighbours = [lines[index - 1] ?? "", lines[index + 1] ?? ""];
  const mayBeRow = neighbours.some((other) => other.trim() !== "" && !hasAddress(other));
  const isLink = (word: string): boolean => word.includes("://");
  return mayBeRow || mayBeBoard(words.filter((word) => !isLink(word)).join(""))
    ? words.join("").trimEnd()
    : words.filter(isLink).join(" ");
}

/** The addresses in a text, and the rest of it, in which each line keeps its number. */
export function splitOffLinks(text: string): {
  addresses: string[];
  rest: string;
  isRestFirst: boolean;
} {
  const addresses = addressesIn(text);
  if (addresses.length === 0) return { addresses, rest: text, isRestFirst: true };
  const lines = text.split(/\r\n?|\n/);
  const firstLine = lines.find((line) => line.trim() !== "") ?? "";
  const rest = lines.map(withoutOwnLinks).join("\n");
  return { addresses, rest, isRestFirst: !hasAddress(firstLine) };
}

/** `game` is the address again, if it has moves. */
export function readLink(address: string): Reading & { game?: string } {
  const { fields } = parseAddress(address);
  const code = fields.get("board");
  if (code === null) return { isRead: false, why: "the link has no board", needs: null };
  try {
    const layouts = [decodeBoard(code)];
    const game = fields.has("moves") && { game: address };
    return { isRead: true, layouts, count: 1, format: "a link to this site", mine: null, ...game };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { isRead: false, why: error.message, needs: null };
  }
}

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

/**
 * A line without its links to this site. Their caption goes too, but for links to other sites,
 * unless the line touches other text and so may be a row of a board.
 */
function withoutOwnLinks(line: string, index: number, lines: string[]): string {
  if (!hasAddress(line)) return line;
  const words = line.split(/([\s,;"]+)/).filter((word) => !hasAddress(word));
  const neighbours = [lines[index - 1] ?? "", lines[index + 1] ?? ""];
  const mayBeRow = neighbours.some((other) => other.trim() !== "" && !hasAddress(other));
  return mayBeRow
    ? words.join("").trimEnd()
    : words.filter((word) => word.includes("://")).join(" ");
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

// Reading the files and texts that the visitor brings.

import { decodeBoard } from "../address/board-code";
import { LinkError } from "../address/fields";
import { parseAddress } from "../address/route";
import type { Layout } from "../board/layout";
import type { Reading } from "../engine/board-jobs";
import { long, type Watch } from "../engine/client";

/** Each board takes a byte for each cell in the page. */
const MOST_BOARDS = 1000;
const OWN_ADDRESS = /#\/(?:mines|stones|analyse|explore)\b(?:\?[\w=&.%-]*[\w-])?/g;

const SETTINGS = ["format", "mine"] as const;

/** What the visitor can say about a source to settle a refusal. */
export type Setting = (typeof SETTINGS)[number];
export type Answers = Partial<Record<Setting, string>>;

export interface Source extends Answers {
  content: File | string;
}

export interface Found {
  source: Source;
  layout: Layout;
  format: string;
  mine: string | null;
}

export interface Refused {
  source: Source;
  why: string;
  /** What the reader needs to know, and what the visitor has said and may want to change. */
  asks: Setting[];
}

export interface Haul {
  sources: Source[];
  /** The first boards of all the sources, in order. */
  boards: Found[];
  /** How many boards they have in all. */
  count: number;
  refusals: Refused[];
}

export function nameOf({ content }: Source): string {
  return content instanceof File ? content.name : "the text";
}

/** The library does not know this site's own links. */
function readAddresses(addresses: string[]): Reading {
  const codes = addresses.flatMap((address) => parseAddress(address).fields.getAll("board"));
  if (codes.length === 0) return { isRead: false, why: "the link has no board", needs: null };
  try {
    const layouts = codes.map(decodeBoard);
    const format = "a link to this site";
    return { isRead: true, layouts, count: layouts.length, format, mine: null };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { isRead: false, why: error.message, needs: null };
  }
}

async function readSource(
  { content, format, mine }: Source,
  most: number,
  watch: Watch,
): Promise<Reading> {
  const isText = typeof content === "string";
  const addresses = isText && content.match(OWN_ADDRESS);
  if (addresses) return readAddresses(addresses);
  const source = isText ? content : await content.arrayBuffer().catch(() => null);
  if (source !== null) return long("readBoards", { source, format, mine, most }, watch);
  const why = "it is a folder, or a file that cannot be opened. For a folder, drop the files in it";
  return { isRead: false, why, needs: null };
}

export async function readSources(sources: Source[], watch: Watch): Promise<Haul> {
  const haul: Haul = { sources, boards: [], count: 0, refusals: [] };
  for (const source of sources) {
    const reading = await readSource(source, MOST_BOARDS - haul.boards.length, watch);
    if (!reading.isRead) {
      const asks = SETTINGS.filter((setting) => setting === reading.needs || source[setting]);
      haul.refusals.push({ source, why: reading.why, asks });
      continue;
    }
    const { format, mine } = reading;
    haul.count += reading.count;
    for (const layout of reading.layouts) haul.boards.push({ source, layout, format, mine });
  }
  return haul;
}

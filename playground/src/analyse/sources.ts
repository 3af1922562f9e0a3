// Reading the files and texts that the visitor brings.

import type { Layout } from "../board/layout";
import type { Reading } from "../engine/board-jobs";
import { long, type Watch } from "../engine/client";
import { readLink, splitOffLinks } from "./own-links";

/** Each board takes a byte for each cell in the page. */
const MOST_BOARDS = 1000;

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
  /** The address of the game that it came from, if that had moves. */
  game: string | undefined;
}

export interface Refused {
  source: Source;
  why: string;
  /** Whether the source holds more than what was refused. */
  isPartial: boolean;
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

/** Unlike `File.text`, this follows a byte order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : "");
    reader.readAsText(file);
  });
}

/** One reading for each link to this site, and one for all else. */
async function readSource(
  { content, format, mine }: Source,
  most: number,
  watch: Watch,
): Promise<(Reading & { game?: string })[]> {
  const read = (source: string | ArrayBuffer): Promise<Reading> =>
    long("readBoards", { source, format, mine, most }, watch);
  const isText = typeof content === "string";
  const { addresses, rest, isRestFirst } = splitOffLinks(isText ? content : await textOf(content));
  if (addresses.length > 0) {
    const links = addresses.map(readLink);
    const others = rest.trim() === "" ? [] : [await read(rest)];
    return isRestFirst ? [...others, ...links] : [...links, ...others];
  }
  const whole = isText ? content : await content.arrayBuffer().catch(() => null);
  if (whole !== null) return [await read(whole)];
  const why = "it is a folder, or a file that cannot be opened. For a folder, drop the files in it";
  return [{ isRead: false, why, needs: null }];
}

export async function readSources(sources: Source[], watch: Watch): Promise<Haul> {
  const haul: Haul = { sources, boards: [], count: 0, refusals: [] };
  const room = (): number => MOST_BOARDS - haul.boards.length;
  for (const source of sources) {
    const readings = await readSource(source, room(), watch);
    for (const reading of readings) {
      if (!reading.isRead) {
        const asks = SETTINGS.filter((setting) => setting === reading.needs || source[setting]);
        haul.refusals.push({ source, why: reading.why, isPartial: readings.length > 1, asks });
        continue;
      }
      const { layouts, count, format, mine, game } = reading;
      haul.count += count;
      for (const layout of layouts.slice(0, room())) {
        haul.boards.push({ source, layout, format, mine, game });
      }
    }
  }
  return haul;
}

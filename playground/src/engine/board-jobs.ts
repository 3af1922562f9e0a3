// Jobs that make, read and write boards.

import { deal, formats, InputError, MinesGame, read, write } from "lastmove";

import { type Layout, MAX_SIDE, type Size } from "../board/layout";
import { type Effort, searchOptions, toBoard, toLayout } from "./library";

export function dealBoard(size: Size & { seed?: number }): Layout {
  return toLayout(deal(size));
}

export type Reading =
  | { isRead: true; layouts: Layout[]; count: number; format: string; mine: string | null }
  | { isRead: false; why: string; needs: InputError["setting"] };

export function readBoards(input: {
  source: string | ArrayBuffer;
  format: string | undefined;
  mine: string | undefined;
  /** How many of its boards to return. All of them are counted. */
  most: number;
}): Reading {
  const { source, format, mine, most } = input;
  const refused = (why: string): Reading => ({ isRead: false, why, needs: null });
  try {
    const boards = read(source, { ...(format && { format }), ...(mine && { mine }) });
    const [first] = boards;
    if (!first) return refused("it holds no board");
    const large = boards.find((board) => Math.max(board.rows, board.cols) > MAX_SIDE);
    if (large) {
      const limit = `${MAX_SIDE}×${MAX_SIDE}`;
      return refused(`a board is ${large.rows}×${large.cols}, and this page shows up to ${limit}`);
    }
    return {
      isRead: true,
      layouts: boards.slice(0, most).map(toLayout),
      count: boards.length,
      format: first.format ?? "",
      mine: first.inferredMine,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { isRead: false, why: error.reason, needs: error.setting };
  }
}

export function formatNames(): ReturnType<typeof formats> {
  return formats();
}

export function writeBoard(input: { layout: Layout; format: string }): Uint8Array<ArrayBuffer> {
  return write(toBoard(input.layout), input.format);
}

export function drawBoard(
  input: { layout: Layout; title: string; subtitle: string; moves: boolean },
  effort: Effort,
): string {
  return new MinesGame(toBoard(input.layout), searchOptions(effort)).toSvg(input);
}

// The game of the main entry.

import { BaseGame } from "./base-game.js";
import type { Board } from "./board.js";
import { object, type Pair, text, whole } from "./checks.js";
import { engine, withHeldGame } from "./full-engine.js";
import { call } from "./module.js";
import type { SearchOptions } from "./options.js";
import type { Explanation } from "./reports.js";

export interface PictureOptions {
  title?: string;
  subtitle?: string;
  /** Mark the winning clicks, if the search finds them all. */
  moves?: boolean;
}

/** The letter that pictures give an opening. The letters repeat. */
export function openingLetter(opening: number): string {
  return call((wasm) => wasm.opening_letter(whole("opening", opening)));
}

/**
 * A game of mines in progress. Every verdict is for the player who moves next.
 *
 * @example
 * const game = new MinesGame(deal(levels().beginner));
 * while (!game.isOver) game.click(...game.choose().play);
 */
export class MinesGame extends BaseGame<Board> {
  constructor(board: Board, options: SearchOptions = {}) {
    super(engine, board, options);
  }

  /** What each part of the position is worth, beside what the published formula makes of it. */
  explain(): Explanation {
    return JSON.parse(withHeldGame(this.position, (game) => game.explain())) as Explanation;
  }

  /** An SVG document of the position, for boards up to 255×255. */
  toSvg(options: PictureOptions = {}): string {
    const { title = "", subtitle = "", moves = false } = object("options", options);
    const lines: Pair<string> = [text("title", title), text("subtitle", subtitle)];
    return withHeldGame(this.position, (game) => game.svg(...lines, moves));
  }
}

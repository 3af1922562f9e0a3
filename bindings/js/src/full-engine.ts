// The module of `crates/full`, as an `Engine`.
//
// It holds only the few games that were used last, and any other is replayed when it is next used.
// That bounds its memory with no `free()`, even in a loop where no finalizer could run.

import type { Engine, Position } from "./engine.js";
import type { HeldGame } from "./generated/glue.js";
import { call, restarts } from "./module.js";
import type { Analysis } from "./reports.js";

const MOST_HELD = 4;

/** The most recently used game comes last. */
const held = new Map<Position, HeldGame>();
let restartsSeen = restarts;

export function withHeldGame<T>(position: Position, question: (game: HeldGame) => T): T {
  return call((wasm) => {
    if (restartsSeen !== restarts) {
      held.clear();
      restartsSeen = restarts;
    }
    let game = held.get(position);
    if (!game) {
      game = new wasm.HeldGame(position.bits, position.budget);
      for (const at of position.clicks) game.click(...at);
    }
    held.delete(position);
    held.set(position, game);
    for (const [oldPosition, oldGame] of held) {
      if (held.size <= MOST_HELD) break;
      held.delete(oldPosition);
      oldGame.free();
    }
    return question(game);
  }, position.onProgress);
}

export const engine: Engine = {
  withMines: (...given) => call((wasm) => wasm.board_with_mines(...given)),
  fromMatrix: (...given) => call((wasm) => wasm.board_from_matrix(...given)),
  stats: (bits) => call((wasm) => wasm.board_stats(bits)),
  analyze({ bits, clicks, budget, onProgress }, winnerOnly, to) {
    const flat = new Uint32Array(clicks.flat());
    return call(
      (wasm) => wasm.board_analyze(bits, flat, winnerOnly, to, budget) as Analysis,
      onProgress,
    );
  },
  play: withHeldGame,
};

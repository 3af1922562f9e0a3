// The module holds only the few games that were used last, and any other is replayed when it is
// next used. That bounds its memory with no `free()`, even in a loop where no finalizer could run.

import type { HeldGame } from "./generated/glue.js";
import { restarts } from "./module.js";

const MOST_HELD = 4;

/** The most recently used game comes last. */
const held = new Map<object, HeldGame>();
let restartsSeen = restarts;

/** The module's game for `owner`, made by `replay` if it is not held. */
export function heldGame(owner: object, replay: () => HeldGame): HeldGame {
  if (restartsSeen !== restarts) {
    held.clear();
    restartsSeen = restarts;
  }
  const game = held.get(owner) ?? replay();
  held.delete(owner);
  held.set(owner, game);
  for (const [oldOwner, oldGame] of held) {
    if (held.size <= MOST_HELD) break;
    held.delete(oldOwner);
    oldGame.free();
  }
  return game;
}

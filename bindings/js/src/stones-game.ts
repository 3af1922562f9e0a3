import { toPairs } from "./arrays.js";
import { object, type Pair, wide } from "./checks.js";
import { call } from "./module.js";
import {
  type Choice,
  type OpponentOptions,
  seedOfMove,
  sieveLimitOf,
  type SieveOptions,
} from "./options.js";
import { likeGiven, type Pile, type PileLike } from "./piles.js";

/**
 * A game of stones in progress. A move is the amounts taken from the two piles.
 *
 * @example
 * const game = new StonesGame(3, 5);
 * game.take(...game.choose().play);
 * game.piles; // [3, 2]
 */
// With `extends Pile`, the types would be literals, and no game could be assigned to another.
export class StonesGame<A = number, B = A> {
  #piles: Pair<bigint>;
  readonly #history: Pair<bigint>[] = [];
  readonly #like: (pile: bigint) => PileLike<A, B>;
  readonly #options: SieveOptions;

  constructor(a: A & Pile, b: B & Pile, options: SieveOptions = {}) {
    this.#piles = [wide("the first pile", a), wide("the second pile", b)];
    this.#like = likeGiven<A, B>(a, b);
    this.#options = { ...object("options", options) };
  }

  get piles(): Pair<PileLike<A, B>> {
    return this.#shown(this.#piles);
  }

  /** The moves so far, the earliest first. */
  get history(): Pair<PileLike<A, B>>[] {
    return this.#history.map((move) => this.#shown(move));
  }

  /** Whether no stone is left, so that the player to move has lost. */
  get isOver(): boolean {
    return this.#piles.every((pile) => pile === 0n);
  }

  /** Every legal move. More than about a million are refused. */
  legalMoves(): Pair<PileLike<A, B>>[] {
    const flat = call((wasm) => wasm.stones_legal_moves(...this.#piles));
    return toPairs(Array.from(flat, this.#like));
  }

  /** Makes a move. An illegal one throws a `RangeError` and changes nothing. */
  take(first: Pile, second: Pile): void {
    const move: Pair<bigint> = [wide("the first amount", first), wide("the second amount", second)];
    const after = call((wasm) => wasm.stones_take(...this.#piles, ...move));
    this.#piles = [...after] as Pair<bigint>;
    this.#history.push(move);
  }

  /** Takes back the last move and returns it, or `null` at the start. */
  undo(): Pair<PileLike<A, B>> | null {
    const move = this.#history.pop();
    if (!move) return null;
    this.#piles = [this.#piles[0] + move[0], this.#piles[1] + move[1]];
    return this.#shown(move);
  }

  /**
   * The amounts to take for a win, or `null` if every move loses.
   * @throws {UndecidedError}
   */
  hint(): Pair<PileLike<A, B>> | null {
    const limit = sieveLimitOf(this.#options);
    const flat = call((wasm) => wasm.stones_hint(...this.#piles, limit), this.#options.onProgress);
    return toPairs(Array.from(flat, this.#like))[0] ?? null;
  }

  /** The move that the computer would make, or `null` when the game is over. */
  choose(opponent: OpponentOptions = {}): Choice<PileLike<A, B>> | null {
    const seed = seedOfMove(opponent, this.#history.length);
    const limit = sieveLimitOf(this.#options);
    const { onProgress } = this.#options;
    const text = call((wasm) => wasm.stones_choose(...this.#piles, seed, limit), onProgress);
    const choice = JSON.parse(text) as [string, string, Choice["outlook"]] | null;
    if (!choice) return null;
    const [first, second, outlook] = choice;
    return { play: this.#shown([BigInt(first), BigInt(second)]), outlook };
  }

  #shown([a, b]: Pair<bigint>): Pair<PileLike<A, B>> {
    return [this.#like(a), this.#like(b)];
  }
}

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
import { likeGiven, minus, moveTo, type Pile, type PileLike, type StonesMove } from "./piles.js";

/** The computer's move of stones. Its `play` is the same as `taken`. */
export interface StonesChoice<T = number> extends Choice<T>, StonesMove<T> {}

/**
 * A game of stones in progress. A move that is a bare pair is the stones taken from each pile.
 *
 * @example
 * const game = new StonesGame(3, 5);
 * game.take(...game.choose().taken);
 * game.piles; // [3, 2]
 */
// With `extends Pile`, the types would be literals, and no game could be assigned to another.
export class StonesGame<A = number, B = A> {
  readonly #start: Pair<bigint>;
  #piles: Pair<bigint>;
  readonly #history: Pair<bigint>[] = [];
  readonly #like: (pile: bigint) => PileLike<A, B>;
  readonly #options: SieveOptions;

  constructor(a: A & Pile, b: B & Pile, options: SieveOptions = {}) {
    this.#start = [wide("the first pile", a), wide("the second pile", b)];
    this.#piles = this.#start;
    this.#like = likeGiven<A, B>(a, b);
    this.#options = { ...object("options", options) };
  }

  get piles(): Pair<PileLike<A, B>> {
    return this.#shown(this.#piles);
  }

  /** The moves so far, the earliest first. */
  get playedMoves(): StonesMove<PileLike<A, B>>[] {
    let piles = this.#start;
    return this.#history.map((taken) => {
      const before = piles;
      piles = minus(before, taken);
      return moveTo(before, piles, this.#like);
    });
  }

  /** The `taken` of each of {@link playedMoves}. */
  get history(): Pair<PileLike<A, B>>[] {
    return this.#history.map((move) => this.#shown(move));
  }

  /** Whether no stone is left, so that the player to move has lost. */
  get isOver(): boolean {
    return this.#piles.every((pile) => pile === 0n);
  }

  /** Every legal move. More than about a million are refused. */
  possibleMoves(): StonesMove<PileLike<A, B>>[] {
    return this.#legal().map((taken) => this.#moveTaking(taken));
  }

  /** The `taken` of each of {@link possibleMoves}. */
  legalMoves(): Pair<PileLike<A, B>>[] {
    return this.#legal().map((taken) => this.#shown(taken));
  }

  /** Takes stones from each pile. An illegal move throws a `RangeError` and changes nothing. */
  take(first: Pile, second: Pile): void {
    const move: Pair<bigint> = [wide("the first amount", first), wide("the second amount", second)];
    const after = call((wasm) => wasm.stones_take(...this.#piles, ...move));
    this.#piles = [...after] as Pair<bigint>;
    this.#history.push(move);
  }

  /** Takes back the last move and returns the stones that it took, or `null` at the start. */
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
  choose(opponent: OpponentOptions = {}): StonesChoice<PileLike<A, B>> | null {
    const seed = seedOfMove(opponent, this.#history.length);
    const limit = sieveLimitOf(this.#options);
    const { onProgress } = this.#options;
    const text = call((wasm) => wasm.stones_choose(...this.#piles, seed, limit), onProgress);
    const choice = JSON.parse(text) as [string, string, Choice["outlook"]] | null;
    if (!choice) return null;
    const [first, second, outlook] = choice;
    const taken: Pair<bigint> = [BigInt(first), BigInt(second)];
    return { play: this.#shown(taken), outlook, ...this.#moveTaking(taken) };
  }

  #legal(): Pair<bigint>[] {
    return toPairs(call((wasm) => wasm.stones_legal_moves(...this.#piles)));
  }

  #moveTaking(taken: Pair<bigint>): StonesMove<PileLike<A, B>> {
    return moveTo(this.#piles, minus(this.#piles, taken), this.#like);
  }

  #shown([a, b]: Pair<bigint>): Pair<PileLike<A, B>> {
    return [this.#like(a), this.#like(b)];
  }
}

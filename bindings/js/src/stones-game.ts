import { toPairs } from "./arrays.js";
import { object, type Pair, wide } from "./checks.js";
import { call } from "./module.js";
import {
  type Outlook,
  type OpponentOptions,
  seedOf,
  sieveLimitOf,
  type SieveOptions,
} from "./options.js";
import { likeGiven, moveTo, type Pile, type PileLike, type StonesMove } from "./piles.js";
import { stones } from "./stones.js";

/** A legal move that the computer chose. It is not yet made. */
export interface StonesChoice<T = number> extends StonesMove<T> {
  outlook: Outlook;
}

/**
 * A game of stones in progress.
 *
 * @example
 * const game = new StonesGame(3, 5);
 * game.take(...game.choose().taken);
 * game.piles; // [3, 2]
 */
// With `extends Pile`, the types would be literals, and no game could be assigned to another.
export class StonesGame<A = number, B = A> {
  readonly #start: Pair<bigint>;
  /** The piles that the module gave after each move. */
  readonly #reached: Pair<bigint>[] = [];
  readonly #like: (pile: bigint) => PileLike<A, B>;
  readonly #options: SieveOptions;

  constructor(a: A & Pile, b: B & Pile, options: SieveOptions = {}) {
    this.#start = [wide("the first pile", a), wide("the second pile", b)];
    this.#like = likeGiven<A, B>(a, b);
    this.#options = { ...object("options", options) };
  }

  get #piles(): Pair<bigint> {
    return this.#reached.at(-1) ?? this.#start;
  }

  get piles(): Pair<PileLike<A, B>> {
    return this.#shown(this.#piles);
  }

  /** The moves so far, the earliest first. */
  get playedMoves(): StonesMove<PileLike<A, B>>[] {
    return this.#reached.map((after, index) => {
      return moveTo(this.#shown(this.#reached[index - 1] ?? this.#start), after, this.#like);
    });
  }

  /** Whether no stone is left, so that the player to move has lost. */
  get isOver(): boolean {
    return this.#piles.every((pile) => pile === 0n);
  }

  /** Every legal move. More than about a million are refused. */
  possibleMoves(): StonesMove<PileLike<A, B>>[] {
    const taken = toPairs(call((wasm) => wasm.stones_legal_moves(...this.#piles)));
    return taken.map(this.#moveTaking());
  }

  /** Takes stones from each pile. An illegal move throws a `RangeError` and changes nothing. */
  take(first: Pile, second: Pile): void {
    const move: Pair<bigint> = [wide("the first amount", first), wide("the second amount", second)];
    const after = call((wasm) => wasm.stones_take(...this.#piles, ...move));
    this.#reached.push([...after] as Pair<bigint>);
  }

  /** Takes back the last move and returns it, or `null` at the start. */
  undo(): StonesMove<PileLike<A, B>> | null {
    const after = this.#reached.pop();
    return after ? moveTo(this.piles, after, this.#like) : null;
  }

  /**
   * One winning move, or `null` if every move loses.
   * @throws {UndecidedError}
   */
  hint(): StonesMove<PileLike<A, B>> | null {
    const { pilesAfter } = stones(...this.#piles, this.#options);
    return pilesAfter && moveTo(this.piles, pilesAfter, this.#like);
  }

  /** The move that the computer would make, or `null` when the game is over. */
  choose(opponent: OpponentOptions = {}): StonesChoice<PileLike<A, B>> | null {
    const seed = seedOf(opponent);
    const [a, b] = this.#piles;
    const json = call(
      (wasm) => wasm.stones_choose(a, b, seed, sieveLimitOf(this.#options)),
      this.#options.onProgress,
    );
    const choice = JSON.parse(json) as [string, string, Outlook] | null;
    if (!choice) return null;
    const [first, second, outlook] = choice;
    const { taken, pilesAfter } = this.#moveTaking()([BigInt(first), BigInt(second)]);
    return { taken, pilesAfter, outlook };
  }

  #shown(piles: Pair<bigint>): Pair<PileLike<A, B>> {
    return [this.#like(piles[0]), this.#like(piles[1])];
  }

  /** What makes a move from here of the amounts that it takes. */
  #moveTaking(): (taken: Pair<bigint>) => StonesMove<PileLike<A, B>> {
    const [[a, b], shown] = [this.#piles, this.piles];
    return ([first, second]) => moveTo(shown, [a - first, b - second], this.#like);
  }
}

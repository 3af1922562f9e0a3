// The module of `crates/mines`, as an `Engine`.

import { MAX_U32 } from "./checks.js";
import type { Engine, EngineGame, Position } from "./engine.js";
import { InputError, UndecidedError } from "./errors.js";
import { hex } from "./generated/mines-bytes.js";
import { fromHex } from "./hex.js";
import { analysisOf } from "./reports.js";

/** The steps of a question. They take a second or two. */
const DEFAULT_BUDGET = 50_000_000;

/** The input and the answer of the call that is under way. */
let input: ArrayLike<number> = [];
let taken = 0;
let words: number[] = [];
let text = "";

const host = {
  take: () => input[taken++],
  give: (word: number) => words.push(word),
  give_char: (code: number) => (text += String.fromCharCode(code)),
};
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fromHex(hex)), { host });

type Argument = number | bigint | boolean | undefined;

/** Calls an export, which takes `list` word by word. */
export function run(
  name: string,
  args: Argument[] = [],
  list: ArrayLike<number> = [],
): { words: Uint32Array; text: string } {
  [input, taken, words, text] = [list, 0, [], ""];
  // The codes are those of `Fault` in `crates/mines/src/host.rs`.
  const fault = (exports[name] as (...args: Argument[]) => number)(...args);
  if (fault === 1) throw new RangeError(text);
  if (fault === 2) throw new UndecidedError(text);
  if (fault === 3) throw new InputError(text, "ambiguous", null, "mine");
  return { words: new Uint32Array(words), text };
}

/** The position that the module holds. Any other is replayed when it is next used. */
let held: Position | undefined;

function budget(): number {
  return Math.min(held?.budget ?? DEFAULT_BUDGET, MAX_U32);
}

const game: EngineGame = {
  click: (row, col) => run("click", [row, col]),
  undo: () => (held = undefined),
  is_over: () => game.legal_clicks().length === 0,
  legal_clicks: () => run("legal_clicks").words,
  cells: (first, end) => run("cells", [first, end]).words,
  analyze(winnerOnly, to) {
    const { text, words } = run("analyze", [budget(), winnerOnly, to !== undefined, to]);
    return analysisOf(text, words);
  },
  hint: () => run("hint", [budget()]).words,
  choose: (seed) => run("choose", [budget(), seed !== undefined, seed ?? 0n]).text,
};

function start(bits: Uint32Array): void {
  held = undefined;
  run("start", [], bits);
}

export const engine: Engine = {
  withMines: (rows, cols, mines) => run("with_mines", [rows, cols, mines.length / 2], mines).words,
  fromMatrix: (rows, cols, cells, mine) =>
    run("from_matrix", [rows, cols, mine !== undefined, mine], cells).words,
  stats(bits) {
    start(bits);
    return run("stats").text;
  },
  analyze: (position, winnerOnly, to) => engine.play(position, () => game.analyze(winnerOnly, to)),
  play(position, question) {
    if (held !== position) {
      start(position.bits);
      for (const at of position.clicks) game.click(...at);
      held = position;
    }
    return question(game);
  },
};

// `npm run bench -- [FOLDER [PATTERN]]` prints the package's sizes and speeds. FOLDER is another
// build of it, such as a release, to time beside it, or `-`. PATTERN chooses the rows.
//
// It fails only on a wrong answer: one that differs between the builds, or between the entries.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { gzippedSize, tarballSize } from "./sizes.js";

/** @typedef {typeof import("lastmove")} Package */
/** @typedef {(index: number) => unknown} Call */

const [folder = "-", pattern = ""] = process.argv.slice(2);
const importStart = performance.now();
const ours = await import("lastmove");
const importMilliseconds = performance.now() - importStart;
const small = /** @type {Package} */ (/** @type {unknown} */ (await import("lastmove/mines")));
/** @type {Package | undefined} */
const other =
  folder === "-" ? undefined : await import(pathToFileURL(resolve(folder, "dist/index.js")).href);

const BOARDS = 2000;
const EXPERT = ours.levels().expert;
const LARGE = { rows: 1000, cols: 1000, mines: 200_000, seed: 0 };
const MILLION = 1_000_000;

/** @type {(index: number, most: number) => [number, number]} */
const piles = (index, most) => [(index * 618_031 + 7) % most, (index * 414_211 + 3) % most];

/** @type {(board: import("lastmove").Board) => number[][]} */
const matrixOf = (board) =>
  String(board)
    .split("\n")
    .map((row) => [...row].map((cell) => Number(cell === "*")));

/**
 * @template T
 * @param {(board: import("lastmove").Board, it: Package) => T} prepare
 * @param {(prepared: T, it: Package) => unknown} ask
 * @returns {(it: Package) => Call} a question about each of many Expert boards
 */
function onExpert(prepare, ask) {
  return (it) => {
    const all = Array.from({ length: BOARDS }, (_, seed) =>
      prepare(it.deal({ ...EXPERT, seed }), it),
    );
    return (index) => ask(/** @type {T} */ (all[index]), it);
  };
}

/** @type {(ask: (board: import("lastmove").Board, it: Package) => unknown) => (it: Package) => Call} */
const onBoards = (ask) => onExpert((board) => board, ask);

/** @type {(ask: (board: import("lastmove").Board, it: Package) => unknown) => (it: Package) => Call} */
const onLarge = (ask) => (it) => {
  const board = it.deal(LARGE);
  return () => ask(board, it);
};

/** @type {(board: import("lastmove").Board, it: Package) => unknown} the parity of a whole game */
function playOut(board, it) {
  const game = new it.MinesGame(board);
  for (let choice; (choice = game.choose());) game.click(...choice.play);
  return game.clicks.length % 2;
}

/** @type {(it: Package) => Call} whether a position wins, and whether its move leaves a lost one */
function stonesAtAMillion(it) {
  const pairs = it.losingPairs(MILLION);
  const partners = new Int32Array(MILLION + 1).fill(-1);
  pairs.forEach((pile, index) => (partners[pile] = pairs[index ^ 1] ?? -1));
  return (index) => {
    const { pilesAfter } = it.stones(...piles(index, MILLION));
    assert.ok(!pilesAfter || partners[pilesAfter[0]] === pilesAfter[1]);
    return pilesAfter === null;
  };
}

/** @typedef {[name: string, calls: number, start: (it: Package) => Call]} Row */

/** @type {Row[]} `lastmove/mines` has these too. */
const SMALL_ROWS = [
  ["deal", BOARDS, (it) => (seed) => it.deal({ ...EXPERT, seed })],
  ["new Board(matrix)", BOARDS, onExpert(matrixOf, (matrix, it) => new it.Board(matrix))],
  [
    "Board.withMines",
    BOARDS,
    onExpert(
      (board) => board.mines(),
      (mines, it) => it.Board.withMines(16, 30, mines),
    ),
  ],
  ["stats", BOARDS, onBoards((board) => board.stats())],
  ["analyze", BOARDS, onBoards((board) => board.analyze())],
  ["winning clicks", BOARDS, onBoards((board) => board.analyze({ moves: true }))],
  ["toString", BOARDS, onBoards(String)],
  ["mines", BOARDS, onBoards((board) => board.mines())],
  ["a new game's cells", 300, onBoards((board, it) => new it.MinesGame(board).cells())],
  [
    "a new game's legal clicks",
    300,
    onBoards((board, it) => new it.MinesGame(board).legalClicks()),
  ],
  ["a whole game", 10, onBoards(playOut)],
];

/** @type {Row[]} */
const MAIN_ROWS = [
  ["read a grid", BOARDS, onExpert(String, (text, it) => it.read(text))],
  ["write a grid", BOARDS, onBoards((board, it) => it.write(board, "grid").length)],
  [
    "graph of a board",
    300,
    onExpert(
      (board) => board.openingGraph(),
      (one, it) => it.graph(one),
    ),
  ],
  ["1000×1000: deal", 3, (it) => (seed) => it.deal({ ...LARGE, seed }).isMine(0, 0)],
  ["1000×1000: stats", 3, onLarge((board) => board.stats())],
  ["1000×1000: analyze", 3, onLarge((board) => board.analyze())],
  ["1000×1000: winning clicks", 1, onLarge((board) => board.analyze({ moves: true }))],
  ["1000×1000: toString", 3, onLarge(String)],
  ["stones to 10,000", 20_000, (it) => (index) => it.stones(...piles(index, 10_000)).taken],
  [
    "the same with moves",
    500,
    (it) => (index) => it.stones(...piles(index, 10_000), { moves: true }).winningMoves,
  ],
  ["stones to 1,000,000", 2000, stonesAtAMillion],
  ["partner", 200, (it) => (index) => it.partner(piles(index, 4000)[0])],
  [
    "a new stones game's choice",
    2000,
    (it) => (index) => new it.StonesGame(...piles(index, 10_000)).choose()?.taken,
  ],
  ["possible moves of 500 and 700", 10, (it) => () => new it.StonesGame(500, 700).possibleMoves()],
];

/** @type {(name: string, ...figures: (string | number)[]) => void} */
function print(name, ...figures) {
  const digits = { maximumSignificantDigits: 3 };
  const cells = figures.map((figure) => figure.toLocaleString("en", digits).padStart(16));
  console.log(name.padEnd(36) + cells.join(""));
}

/**
 * The builds take turns, and each keeps its quickest round.
 * @type {(row: Row, builds: (Package | undefined)[]) => number[]} microseconds a call, or NaN
 */
function time([name, calls, start], builds) {
  const runs = builds.map((it) => ({ call: it && start(it), best: NaN }));
  const answers = runs.flatMap(({ call }) => {
    return call ? [JSON.stringify(Array.from({ length: calls }, (_, index) => call(index)))] : [];
  });
  assert.ok(new Set(answers).size === 1, `the answers differ: ${name}`);
  for (let round = 0; round < 15; round++) {
    for (const run of runs) {
      if (!run.call) continue;
      const before = performance.now();
      for (let index = 0; index < calls; index++) run.call(index);
      const each = (1000 * (performance.now() - before)) / calls;
      if (!(run.best < each)) run.best = each;
    }
  }
  return runs.map((run) => run.best);
}

for (const entry of ["lastmove", "lastmove/mines", "lastmove/stones"]) {
  print(`${entry}, gzipped bytes`, String(gzippedSize(entry)));
}
print("the tarball, bytes", String(tarballSize()));
print("importing lastmove, ms", importMilliseconds);

print(
  "\nµs a call; boards are Expert".padEnd(37),
  "lastmove",
  "lastmove/mines",
  "other build",
  "other / ours",
);
for (const row of [...SMALL_ROWS, ...MAIN_ROWS].filter(([name]) => name.match(pattern))) {
  const builds = [ours, SMALL_ROWS.includes(row) ? small : undefined, other];
  const [main = NaN, tiny = NaN, theirs = NaN] = time(row, builds);
  print(row[0], ...[main, tiny, theirs, theirs / main].map((figure) => figure || ""));
}

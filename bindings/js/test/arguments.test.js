import assert from "node:assert/strict";
import { test } from "node:test";

import {
  Board,
  deal,
  dealMany,
  graph,
  losingPairs,
  MinesGame,
  partner,
  read,
  readGraphs,
  stones,
  StonesGame,
  write,
} from "lastmove";

const [BOARD] = read("*.\n..");
const EDGE = { vertices: 2, edges: [[0, 1]] };

test("options that are no object are refused, wherever there are options", () => {
  const takers = [
    (options) => stones(3, 5, options),
    (options) => partner(5, options),
    (options) => losingPairs(7, options),
    (options) => new StonesGame(3, 5, options),
    (options) => new StonesGame(3, 5).choose(options),
    (options) => read("*.", options),
    (options) => new Board([[true]], options),
    (options) => BOARD.analyze(options),
    (options) => deal(options),
    (options) => dealMany(2, options),
    (options) => new MinesGame(BOARD, options),
    (options) => new MinesGame(BOARD).analyze(options),
    (options) => new MinesGame(BOARD).choose(options),
    (options) => new MinesGame(BOARD).toSvg(options),
    (options) => graph(EDGE, options),
    (options) => readGraphs("Bw", options),
  ];
  const bad = {
    null: null,
    7: 7,
    true: true,
    '"hdu"': "hdu",
    "an array of 0": [],
    "a function": () => 0,
  };
  for (const take of takers) {
    for (const [shown, options] of Object.entries(bad)) {
      const refusal = new TypeError(`options is ${shown}, not an object`);
      assert.throws(() => take(options), refusal, String(take));
    }
  }
  assert.throws(() => deal(), new TypeError("options is undefined, not an object"));
  assert.throws(() => graph(null), new TypeError("the graph is null, not an object"));
});

test("absurd counts and sizes are refused by their limit, not by a full memory", () => {
  const empty = Board.withMines(4100, 4100, []);
  const faults = [
    [() => dealMany(4e9, { rows: 9, cols: 9, mines: 10 }), /too many boards/],
    [() => dealMany(2 ** 24 + 1, { rows: 1, cols: 1, mines: 0 }), /too many boards/],
    [() => dealMany(1e6, { rows: 1000, cols: 1000, mines: 1 }), /over 2 GiB/],
    [() => deal({ rows: 4e9, cols: 9, mines: 1 }), /too large to hold/],
    [() => deal({ rows: 9, cols: 4e9, mines: 1 }), /columns, not 4000000000/],
    [() => new Board(Array(40_000).fill(new Int8Array(40_000))), /40000×40000 is too large/],
    [() => read(new ArrayBuffer(2 ** 31)), /the input is too large/],
    [() => readGraphs(new ArrayBuffer(2 ** 31)), /the input is too large/],
    [() => write(Array(1e6).fill(empty), "pbm"), /the list of boards is too large/],
    [() => String(Board.withMines(24_000, 24_000, [])), /too large for a string/],
    [() => graph({ vertices: 4e9 + 1, edges: [] }, { moves: true }), /too many winning moves/],
    [() => graph(readGraphs(":~~B~~~~~")[0], { moves: true }), /too many winning moves/],
    [() => empty.analyze({ moves: true }), /too many winning clicks/],
    [() => new MinesGame(empty).cells(), /too many cells/],
    [() => new MinesGame(empty).legalClicks(), /too many cells/],
  ];
  for (const [fault, message] of faults) {
    assert.throws(fault, { name: "RangeError", message }, String(fault));
  }
  assert.equal(graph({ vertices: 4e9 + 1, edges: [] }).grundy, 1);
});

test("a short text cannot fill the memory with boards", () => {
  const text = `1000\n${"32768 32768 0\n".repeat(1000)}`;
  assert.throws(() => read(text, { format: "hdu" }), /together they take over 2 GiB/);
});

test("no board has 0 rows or 0 columns", () => {
  const makers = [
    (rows, cols) => deal({ rows, cols, mines: 0 }),
    (rows, cols) => dealMany(0, { rows, cols, mines: 0 }),
    (rows, cols) => Board.withMines(rows, cols, []),
    (rows, cols) => new Board(Array(rows).fill(Array(cols).fill(false))),
  ];
  for (const make of makers) {
    assert.throws(() => make(0, 5), /a board needs a row and a column/, String(make));
    assert.throws(() => make(5, 0), /column/, String(make));
  }
});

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

test("a function of one argument can be the callback of map", () => {
  for (const [ask, item] of [
    [read, "*."],
    [readGraphs, "Bw"],
    [graph, EDGE],
    [partner, 5],
    [losingPairs, 7],
  ]) {
    assert.deepEqual([item, item].map(ask), [ask(item), ask(item)]);
  }
});

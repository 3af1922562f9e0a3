import assert from "node:assert/strict";
import { test } from "node:test";

import { deal, MinesGame, openingLetter, read, UndecidedError } from "lastmove";

const [SMALL] = read("*...\n....\n..*.\n....");
const HARD = deal({ rows: 255, cols: 255, mines: 6500, seed: 3 });

test("a game follows its clicks, and a refused one changes nothing", () => {
  const game = new MinesGame(SMALL);
  assert.equal(game.hint(), null);
  assert.deepEqual(game.cell(1, 1), {
    role: "shared",
    number: 2,
    revealed: false,
    openings: [0, 1],
  });
  assert.deepEqual(game.cell(0, 0), { role: "mine", number: null, revealed: false, openings: [] });
  game.click(0, 3);
  assert.throws(() => game.click(1, 1), new RangeError("click 1,1: the cell is already revealed"));
  assert.throws(() => game.cell(4, 0), RangeError);
  assert.deepEqual(game.analyze({ moves: true }), SMALL.analyze({ clicks: [[0, 3]], moves: true }));
  assert.equal(game.legalClicks().length, 8);
  assert.deepEqual([game.undo(), game.undo(), game.clicks], [[0, 3], null, []]);
});

test("the cells come all at once as they do one by one", () => {
  const game = new MinesGame(deal({ rows: 16, cols: 30, mines: 99, seed: 35 }));
  game.click(...game.legalClicks()[0]);
  const each = Array.from({ length: 480 }, (_, at) => game.cell(Math.floor(at / 30), at % 30));
  assert.equal(new Set(each.map((cell) => cell.role)).size, 5);
  assert.deepEqual(game.cells(), each);
});

test("the explanation and the picture", () => {
  const game = new MinesGame(SMALL);
  const graph = JSON.parse("[[0], [1], [0, 1], [0, 0], [0, 0], [0, 0], [1, 1], [1, 1], [1, 1]]");
  const group = { openings: [0, 1], shared: 1, grundy: 1, formula: 3, graph };
  assert.deepEqual(game.explain(), { groups: [group], isolated: 3, formula: 2 });
  assert.equal(openingLetter(1), "B");
  assert.match(game.toSvg({ title: "<b>", moves: true }), /^<svg[^]*&lt;b&gt;[^]*winning click/);
  const wide = new MinesGame(deal({ rows: 1, cols: 256, mines: 1 }));
  assert.throws(() => wide.toSvg(), /too large to draw/);
});

test("many games at once all end as their verdicts say", () => {
  const games = Array.from({ length: 12 }, (_, seed) => {
    return new MinesGame(deal({ rows: 9, cols: 9, mines: 10, seed }));
  });
  const winners = games.map((game) => game.analyze().winner);
  while (games.some((game) => !game.isOver)) {
    for (const game of games) if (!game.isOver) game.click(...game.choose().play);
  }
  const lastMovers = games.map((game) => (game.clicks.length % 2 === 1 ? "first" : "second"));
  assert.deepEqual(lastMovers, winners);
  assert.equal(games[0].choose(), null);
});

test("a beatable opponent errs at times, and repeats itself with a seed", () => {
  const outlooks = () => {
    const game = new MinesGame(deal({ rows: 16, cols: 16, mines: 40, seed: 1 }));
    return Array.from({ length: 20 }, () => {
      const { play, outlook } = game.choose({ beatable: true, seed: 5 });
      game.click(...play);
      return outlook;
    });
  };
  assert.deepEqual(outlooks(), outlooks());
  assert.deepEqual(
    new Set(outlooks().map((outlook) => outlook === "random")),
    new Set([true, false]),
  );
});

test("an undecided position says so", () => {
  const game = new MinesGame(HARD, { budget: 1000 });
  const { grundy, winner, component } = game.analyze();
  assert.deepEqual([grundy, winner, component.openings > 1], [null, null, true]);
  assert.throws(() => game.hint(), UndecidedError);
  assert.equal(game.choose().outlook, "unproved");
  assert.equal(game.explain().groups.at(-1).grundy, null);
});

test("a search stops when the callback throws", () => {
  const onProgress = (done) => {
    throw new Error(`stopped, ${done > 0 && done < 1 ? "partway" : done}`);
  };
  assert.throws(() => HARD.analyze({ onProgress }), /stopped, partway/);
  assert.equal(SMALL.analyze().winner, "second");
});

test("abandoned games take no memory, even when no finalizer can run", () => {
  const board = deal({ rows: 500, cols: 500, mines: 50_000, seed: 0 });
  const abandon = (count) => {
    for (let made = 0; made < count; made++) new MinesGame(board);
    return process.memoryUsage().external;
  };
  const before = abandon(10);
  assert.ok(abandon(200) - before < 4e6);
});

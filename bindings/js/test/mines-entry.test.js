// `lastmove/mines` against the main entry. On an easy board both run the same search, so
// `rules.test.js` also checks each against the rules.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as main from "lastmove";
import * as small from "lastmove/mines";

/** Asks both entries, which must agree, and gives the answer. */
function agreed(ask, place) {
  const answer = ask(small);
  assert.deepEqual(answer, ask(main), JSON.stringify(place));
  return answer;
}

const SIZES = [
  ...Object.values(agreed((entry) => entry.levels())),
  { rows: 1, cols: 32, mines: 5 },
  { rows: 32, cols: 1, mines: 0 },
  { rows: 3, cols: 3, mines: 9 },
  // Openings are linked the most at about a tenth of mines.
  { rows: 32, cols: 32, mines: 100 },
  { rows: 32, cols: 32, mines: 125 },
];

test("dealt boards have the same answers", () => {
  let mostShared = 0;
  for (const size of SIZES) {
    for (let seed = 0; seed < 400; seed++) {
      const [, , stats] = agreed(
        (entry) => {
          const board = entry.deal({ ...size, seed });
          const questions = [
            {},
            { winnerOnly: true },
            { moves: true },
            { moves: true, to: seed % 4 },
          ];
          const answers = questions.map((options) => board.analyze(options));
          return [String(board), board.toJSON(), board.stats(), answers];
        },
        [size, seed],
      );
      mostShared = Math.max(mostShared, stats.shared);
    }
  }
  assert.ok(mostShared > 20, `${mostShared}`);
});

test("games have the same positions, through clicks and undo", () => {
  for (const [seed, size] of SIZES.entries()) {
    const games = new Map(
      [main, small].map((entry) => [entry, new entry.MinesGame(entry.deal({ ...size, seed }))]),
    );
    const both = (ask) => agreed((entry) => ask(games.get(entry)), [size, games.get(main).clicks]);
    for (let turn = 0; !both((game) => game.isOver); turn++) {
      const legal = both((game) => game.legalClicks());
      both((game) => game.click(...legal[(turn * 7919) % legal.length]));
      if (turn % 5 === 4) both((game) => game.undo());
      if (turn % 16 === 0) both((game) => [game.cells(), game.cell(size.rows - 1, size.cols - 1)]);
      both((game) => game.analyze({ moves: true }));
      both((game) => [game.hint(), game.choose(), game.choose({ beatable: true, seed })]);
      if (turn % 3 === 0) both((game) => game.board.analyze({ clicks: game.clicks }));
    }
  }
});

/** Mines on a lattice link every opening to its neighbours. */
function lattice(entry, rows, cols) {
  const isMine = (row, col) => (row % 4 === 0 && col % 4 === 0) || (row % 4 === 2 && col % 4 === 2);
  return new entry.Board(
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => isMine(row, col)),
    ),
  );
}

test("a board beyond the small search is undecided, and can still be played", () => {
  const outcomes = new Set();
  for (const [rows, cols] of [
    [4, 4],
    [4, 32],
    [8, 8],
    [8, 12],
    [32, 32],
  ]) {
    const answer = lattice(small, rows, cols).analyze({ budget: 1e6 });
    outcomes.add(answer.winner === null);
    if (answer.winner) assert.deepEqual(answer, lattice(main, rows, cols).analyze());
  }
  assert.equal(outcomes.size, 2);

  const game = new small.MinesGame(lattice(small, 32, 32), { budget: 1000 });
  const { grundy, winner, winning_clicks, component } = game.analyze({ moves: true });
  assert.deepEqual([grundy, winner, winning_clicks], [null, null, null]);
  assert.ok(component.openings > 1);
  assert.throws(() => game.hint(), small.UndecidedError);
  assert.equal(game.choose().outlook, "unproved");
  while (!game.isOver) game.click(...game.choose().play);
});

test("a matrix is read or refused as by the main entry", () => {
  const read = (entry, matrix, mine) => {
    try {
      return String(new entry.Board(matrix, { mine }));
    } catch (error) {
      return [error.name, error.setting];
    }
  };
  const values = [-1, 0, 1, 2, 3, 9, 700];
  for (let code = 0; code < values.length ** 4; code++) {
    const cell = (place) => values[Math.floor(code / values.length ** place) % values.length];
    for (const matrix of [[[0, 1].map(cell), [2, 3].map(cell)], [[0, 1, 2, 3].map(cell)]]) {
      for (const mine of [undefined, -1, 2]) {
        agreed((entry) => read(entry, matrix, mine), [matrix, mine]);
      }
    }
  }
  const game = new main.MinesGame(main.deal({ rows: 32, cols: 32, mines: 200, seed: 0 }));
  const numbers = game.cells().map((cell) => cell.number);
  for (const write of [
    (n) => n === null,
    (n) => Number(n === null),
    (n) => n ?? -1,
    (n) => n ?? 9,
    (n) => n ?? 700,
    (n) => (n === null ? -1 : 0),
  ]) {
    const matrix = Array.from({ length: 32 }, (_, row) =>
      numbers.slice(32 * row, 32 * row + 32).map(write),
    );
    assert.equal(
      agreed((entry) => read(entry, matrix)),
      String(game.board),
    );
  }
});

test("a larger board is refused by the name of the main entry", () => {
  for (const make of [
    () => small.deal({ rows: 33, cols: 9, mines: 1 }),
    () => small.deal({ rows: 9, cols: 9, mines: 1, disjoint: true }),
    () => small.Board.withMines(9, 4e9, []),
    () => new small.Board([Array(33).fill(0)]),
    () => new small.MinesGame(main.Board.withMines(40, 40, [])),
  ]) {
    assert.throws(make, { name: "RangeError", message: /import from "lastmove"$/ }, String(make));
  }
});

test("bad arguments get the same refusals, and change nothing", () => {
  agreed(({ Board, deal, MinesGame }) => {
    const game = new MinesGame(Board.withMines(2, 2, [[0, 0]]));
    game.click(1, 1);
    const faults = [
      () => game.click(0, 0),
      () => game.click(1, 1),
      () => game.click(2, 2 ** 32 - 1),
      () => game.cell(0, 2),
      () => game.analyze({ to: 1 }),
      () => Board.withMines(2, 2, [[2, 0]]),
      () => deal({ rows: 2, cols: 2, mines: 5 }),
      () => new Board([[0, 1], [0]]),
      () => new Board([]),
      () => new Board([[]]),
      () => new MinesGame([[0]]),
    ];
    const messages = faults.map((fault) => {
      let message;
      assert.throws(fault, (error) => Boolean((message = String(error))));
      return message;
    });
    return [messages, game.clicks, game.legalClicks()];
  });
});

test("a small board is a board to the main entry too", () => {
  const board = small.Board.withMines(1, 2, []).withMine(0, 1);
  assert.ok(board instanceof small.Board);
  assert.equal(String(main.read(main.write(board, "pbm"))), ".*");
});

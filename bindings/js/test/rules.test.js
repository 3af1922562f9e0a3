// The package against the rules themselves. The other tests compare it with the command and with
// itself, where both sides run the same Rust.

import assert from "node:assert/strict";
import { test } from "node:test";

import { deal, graph, MinesGame, stones, StonesGame } from "lastmove";
import * as small from "lastmove/mines";
import { stones as tiny } from "lastmove/stones";

/** The Grundy value of any position, from the positions that its moves lead to. */
function solver(options) {
  const known = new Map();
  return function value(position) {
    const key = String(position);
    if (!known.has(key)) {
      const seen = new Set(options(position).map(value));
      let least = 0;
      while (seen.has(least)) least++;
      known.set(key, least);
    }
    return known.get(key);
  };
}

/** Sorted by the piles left. */
function stonesMoves([a, b]) {
  const moves = [];
  for (let x = a; x >= 0; x--) {
    for (let y = b; y >= 0; y--) {
      if (x % y === 0 || y % x === 0) moves.push({ taken: [x, y], pilesAfter: [a - x, b - y] });
    }
  }
  return moves;
}

test("stones", () => {
  const value = solver((piles) => stonesMoves(piles).map((move) => move.pilesAfter));
  for (let a = 0; a <= 20; a++) {
    for (let b = 0; b <= 20; b++) {
      const moves = stonesMoves([a, b]);
      const winning = moves.filter((move) => value(move.pilesAfter) === 0);
      const full = stones(a, b, { moves: true, grundy: true });
      assert.deepEqual([full.grundy, full.winningMoves], [value([a, b]), winning]);

      const game = new StonesGame(a, b);
      assert.deepEqual(new Set(game.possibleMoves()), new Set(moves));
      for (const { winner, taken, pilesAfter } of [full, tiny(a, b)]) {
        assert.equal(winner, winning.length > 0 ? "first" : "second");
        const same = winning.find((move) => String(move.taken) === String(taken));
        assert.deepEqual({ taken, pilesAfter }, same ?? { taken: null, pilesAfter: null });
        assert.equal(taken === null, winning.length === 0);
      }
    }
  }
});

/** The rules of one board. A position is the list of its hidden safe cells, numbered row by row. */
function minesRules(board) {
  const all = Array.from({ length: board.rows * board.cols }, (_, cell) => cell);
  const place = (cell) => [Math.floor(cell / board.cols), cell % board.cols];
  const touch = (a, b) => a.every((at, axis) => Math.abs(at - b[axis]) <= 1);
  const near = all.map((cell) => all.filter((other) => touch(place(cell), place(other))));
  const isMine = (cell) => board.isMine(...place(cell));
  const numbers = all.map((cell) => (isMine(cell) ? null : near[cell].filter(isMine).length));
  const click = (hidden, cell) => {
    const revealed = new Set([cell]);
    for (const reached of revealed) {
      if (numbers[reached] === 0) for (const other of near[reached]) revealed.add(other);
    }
    return hidden.filter((other) => !revealed.has(other));
  };
  const value = solver((hidden) => hidden.map((cell) => click(hidden, cell)));
  return { start: all.filter((cell) => !isMine(cell)), place, numbers, click, value };
}

const ENTRIES = { lastmove: { deal, MinesGame }, "lastmove/mines": small };

function checkMines({ deal, MinesGame }) {
  let withSharedCells = 0;
  for (let seed = 0; seed < 30; seed++) {
    const board = deal({ rows: 3, cols: 5, mines: 2, seed });
    const { start, place, numbers, click, value } = minesRules(board);
    if (board.stats().shared > 0) withSharedCells++;
    assert.equal(board.analyze().grundy, value(start));
    if (board.openingGraph) assert.equal(graph(board.openingGraph()).grundy, value(start));

    const game = new MinesGame(board);
    for (let hidden = start; hidden.length > 0;) {
      const winning = hidden.filter((cell) => value(click(hidden, cell)) === 0).map(place);
      const { clicks } = game;
      for (const answer of [
        game.analyze({ moves: true }),
        board.analyze({ clicks, moves: true }),
      ]) {
        assert.deepEqual([answer.grundy, answer.winning_clicks], [value(hidden), winning]);
      }
      assert.deepEqual(
        game.cells().map(({ number, revealed }) => [number, revealed]),
        numbers.map((number, cell) => [number, number !== null && !hidden.includes(cell)]),
      );
      const cell = hidden[seed % hidden.length];
      game.click(...place(cell));
      hidden = click(hidden, cell);
    }
  }
  assert.ok(withSharedCells > 0);
}

const TARGETS = [...Array(12).keys(), 2 ** 32, Number.MAX_SAFE_INTEGER];

test("stones to a value", () => {
  const value = solver((piles) => stonesMoves(piles).map((move) => move.pilesAfter));
  for (let a = 0; a < 8; a++) {
    for (let b = 0; b < 8; b++) {
      for (const to of TARGETS) {
        const leaving = stonesMoves([a, b]).filter((move) => value(move.pilesAfter) === to);
        const { winningMoves, taken } = stones(a, b, { moves: true, to });
        assert.deepEqual([winningMoves, taken], [leaving, stones(a, b).taken]);
      }
    }
  }
  assert.throws(() => stones(3, 5001, { moves: true, to: 1 }), { name: "UndecidedError" });
});

function checkMinesToAValue({ deal, MinesGame }) {
  for (let seed = 0; seed < 8; seed++) {
    const board = deal({ rows: 3, cols: 5, mines: 2, seed });
    const { start, place, click, value } = minesRules(board);
    for (const to of TARGETS) {
      const leaving = start.filter((cell) => value(click(start, cell)) === to).map(place);
      for (const position of [board, new MinesGame(board)]) {
        const answer = position.analyze({ moves: true, to });
        assert.deepEqual([answer.grundy, answer.winning_clicks], [value(start), leaving]);
      }
    }
  }
}

for (const [name, entry] of Object.entries(ENTRIES)) {
  test(`mines in ${name}`, () => checkMines(entry));
  test(`mines to a value in ${name}`, () => checkMinesToAValue(entry));
}

test("a graph to a value", () => {
  // A position is the list of its vertices and edges, each spelled by its ends.
  const start = ["0", "1", "2", "3", "01", "02", "12", "23", "33"];
  const without = (left, move) => left.filter((other) => !other.includes(move));
  const value = solver((left) => left.map((move) => without(left, move)));
  const ends = (move) => [...move].map(Number);
  const position = { vertices: 4, edges: start.slice(4).map(ends) };
  for (const to of TARGETS) {
    const leaving = start.filter((move) => value(without(start, move)) === to).map(ends);
    const answer = graph(position, { moves: true, to });
    assert.deepEqual([answer.grundy, answer.moves], [value(start), leaving]);
  }
});

test("a bad value to leave is refused", () => {
  const board = deal({ rows: 3, cols: 5, mines: 2, seed: 0 });
  for (const ask of [
    (options) => stones(3, 5, options),
    (options) => board.analyze(options),
    (options) => new MinesGame(board).analyze(options),
    (options) => graph({ vertices: 1, edges: [] }, options),
  ]) {
    assert.throws(() => ask({ to: 1 }), /RangeError: to needs moves/);
    for (const to of [-1, 0.5, NaN]) assert.throws(() => ask({ moves: true, to }), RangeError);
    for (const to of ["1", 1n, null]) assert.throws(() => ask({ moves: true, to }), TypeError);
  }
});

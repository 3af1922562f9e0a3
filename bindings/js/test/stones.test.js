import assert from "node:assert/strict";
import { test } from "node:test";

import { losingPairs, partner, stones, StonesGame, UndecidedError } from "lastmove";
import { stones as tiny } from "lastmove/stones";

import { answers, command } from "./command.js";

const asJson = (answer) => JSON.parse(JSON.stringify(answer));

test("a move says which stones are taken and which are left", () => {
  const move = { taken: [0, 3], pilesAfter: [3, 2] };
  for (const ask of [stones, tiny]) {
    assert.deepEqual(ask(3, 5), { piles: [3, 5], winner: "first", ...move });
    assert.deepEqual([ask(5, 7).taken, ask(5, 7).pilesAfter], [null, null]);
    assert.deepEqual(ask(3n, 10n ** 18n).taken, [0n, 10n ** 18n - 2n]);
  }
  const game = new StonesGame(3, 5);
  assert.deepEqual(game.choose(), { outlook: "wins", ...move });
  game.take(0, 3);
  game.take(2, 2);
  assert.deepEqual(game.playedMoves, [move, { taken: [2, 2], pilesAfter: [1, 0] }]);
  assert.deepEqual(game.possibleMoves(), [{ taken: [1, 0], pilesAfter: [0, 0] }]);
});

test("positions have the command's answers", () => {
  for (const piles of ["0 0", "3 5", "5 7", "80 45", "0 9", "250 131"]) {
    const [a, b] = piles.split(" ").map(Number);
    assert.deepEqual([asJson(stones(a, b))], answers(`stones ${piles}`));
    const full = stones(a, b, { moves: true, grundy: true });
    assert.deepEqual([asJson(full)], answers(`stones ${piles} --moves --grundy`));
  }
  assert.deepEqual([asJson(stones(3, 1e15))], answers("stones 3 1000000000000000"));
  assert.deepEqual(asJson(stones(37_110, 49_899)), {
    piles: [37_110, 49_899],
    winner: "second",
    move: null,
  });
});

test("partners and pairs are the command's", () => {
  for (const pile of [0, 1, 5, 4401]) assert.deepEqual([partner(pile)], answers(`stones ${pile}`));
  const { pairs } = JSON.parse(command("table export --format json --max 10000").stdout);
  assert.deepEqual([...losingPairs(10_000)], pairs.flat());
  assert.deepEqual([...losingPairs(0)], [0, 0]);
});

test("the small entry agrees with the main one, and never guesses", () => {
  for (let a = 0; a <= 10_000; a += a < 40 ? 1 : 997) {
    for (let b = 0; b <= 10_000; b += b < 40 ? 1 : 499) assert.deepEqual(tiny(a, b), stones(a, b));
  }
  assert.throws(() => tiny(37_110, 49_899), UndecidedError);
});

test("large piles are never rounded", () => {
  const most = 2n ** 64n - 1n;
  for (const ask of [stones, tiny]) {
    const piles = [3n, most - 1n];
    const move = { taken: [0n, most - 3n], pilesAfter: [3n, 2n] };
    assert.deepEqual(ask(3, most - 1n), { piles, winner: "first", ...move });
    assert.throws(() => JSON.stringify(ask(3, most)), TypeError);
    assert.equal(JSON.stringify(ask(3n, 5n)), JSON.stringify(ask(3, 5)));
    assert.throws(() => ask(3, 2 ** 53), /second pile .* pass a bigint/);
    assert.throws(() => ask(most + 1n, 3), /first pile is 18446744073709551616/);
    for (const bad of [-1, 1.5, NaN, -1n]) assert.throws(() => ask(bad, 3), RangeError);
    for (const bad of ["3", null, undefined]) assert.throws(() => ask(3, bad), TypeError);
  }
  const game = new StonesGame(3n, most);
  assert.deepEqual(game.choose(), {
    outlook: "wins",
    taken: [3n, most],
    pilesAfter: [0n, 0n],
  });
});

test("a limit gives a refusal that says how to go on", () => {
  const refusal = { name: "UndecidedError", message: /sieveTo: 49899/ };
  assert.throws(() => stones(37_110, 49_899, { sieveTo: 0 }), refusal);
  assert.throws(() => partner(4401, { sieveTo: 0 }), UndecidedError);
  assert.throws(() => losingPairs(50_000_001), RangeError);
});

test("a sieve reports its progress, and stops when the callback throws", () => {
  const seen = [];
  const stop = new Error("enough");
  const onProgress = (done) => {
    if (seen.push(done) === 3) throw stop;
  };
  assert.throws(() => losingPairs(2_000_000, { onProgress }), stop);
  assert.equal(seen.length, 3);
  assert.ok(seen[0] >= 0 && seen[0] <= seen[2] && seen[2] < 1);
  assert.throws(() => losingPairs(2_000_000, { onProgress: () => stones(1, 1) }), /cannot call/);
  assert.equal(stones(5, 7).winner, "second");
});

test("a game follows the rules, and a perfect player wins a won one", () => {
  const game = new StonesGame(3, 5);
  const move = { taken: [0, 3], pilesAfter: [3, 2] };
  assert.throws(() => game.take(2, 3), new RangeError("3 is not a multiple of 2"));
  assert.deepEqual([game.piles, game.undo(), game.hint()], [[3, 5], null, move]);
  game.take(0, 3);
  assert.deepEqual([game.undo(), game.piles], [move, [3, 5]]);
  assert.throws(() => new StonesGame(1e9, 1e9).possibleMoves(), RangeError);

  const long = new StonesGame(80, 45);
  while (!long.isOver) {
    const beatable = long.playedMoves.length % 2 === 1;
    long.take(...long.choose({ beatable, seed: 1 }).taken);
  }
  assert.equal(long.playedMoves.length % 2, 1);
  assert.deepEqual([long.choose(), long.hint()], [null, null]);
  while (long.undo());
  assert.deepEqual(long.piles, [80, 45]);
});

test("a progress callback that is no function is refused before it is needed", () => {
  assert.throws(() => stones(3, 5, { onProgress: 7 }), /onProgress is 7, not a function/);
  assert.equal(stones(3, 5).winner, "first");
});

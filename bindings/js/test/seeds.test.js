// A seed gives the games of `lastmove play`. The computer moves first, and the person replies by a
// fixed rule.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as main from "lastmove";
import * as small from "lastmove/mines";

import { command } from "./command.js";

/** The two numbers of each line of the command's game that matches `pattern`. */
function played(game, replies, pattern) {
  const input = replies.map((reply) => `${reply.join(" ")}\n`).join("");
  const { stdout } = command(`play ${game} --first computer`, input);
  return [...String(stdout).matchAll(pattern)].map((match) => match.slice(1).map(Number));
}

const OPPONENTS = { perfect: false, beatable: true };

test("seeded games of stones are the command's", () => {
  const outlooks = new Set();
  for (const [name, beatable] of Object.entries(OPPONENTS)) {
    for (let seed = 0; seed < 8; seed++) {
      const game = new main.StonesGame(800 + seed, 450);
      const [left, replies] = [[], []];
      while (!game.isOver) {
        const { taken, pilesAfter, outlook } = game.choose({ beatable, seed });
        game.take(...taken);
        outlooks.add(outlook);
        left.push(pilesAfter);
        if (game.isOver) break;
        replies.push(pilesAfter[0] > 0 ? [1, 0] : [0, 1]);
        game.take(...replies.at(-1));
      }
      const words = `stones ${800 + seed} 450 --opponent ${name} --seed ${seed}`;
      assert.deepEqual(played(words, replies, /^I take .* leaving (\d+) and (\d+)/gm), left, words);
    }
  }
  assert.ok(outlooks.has("wins") && outlooks.has("random"));
});

const ENTRIES = { lastmove: main, "lastmove/mines": small };

for (const [entry, { deal, levels, MinesGame }] of Object.entries(ENTRIES)) {
  test(`seeded games of mines in ${entry} are the command's`, () => {
    const outlooks = new Set();
    for (const [name, beatable] of Object.entries(OPPONENTS)) {
      for (let seed = 0; seed < 9; seed++) {
        const [level, size] = Object.entries(levels())[seed % 3];
        const game = new MinesGame(deal({ ...size, seed }));
        const [clicks, replies] = [[], []];
        while (!game.isOver) {
          const { play, outlook } = game.choose({ beatable, seed });
          game.click(...play);
          outlooks.add(outlook);
          clicks.push(play);
          if (game.isOver) break;
          replies.push(game.hint() ?? game.legalClicks().at(-1));
          game.click(...replies.at(-1));
        }
        const words = `mines --level ${level} --opponent ${name} --seed ${seed}`;
        assert.deepEqual(played(words, replies, /^I click (\d+) (\d+)/gm), clicks, words);
      }
    }
    assert.deepEqual(outlooks, new Set(["wins", "loses", "random"]));
  });
}

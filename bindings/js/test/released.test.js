// A program written against a release keeps working. A release adds a file to `released/`, with
// the lines that `declaredNames` gives, and no such file ever changes.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import * as main from "lastmove";
import * as tiny from "lastmove/stones";

import { declaredNames } from "./names.js";

const RELEASED = readdirSync("test/released").flatMap((file) => {
  return readFileSync(`test/released/${file}`, "utf8").trim().split(/\r?\n/);
});

test("the types declare every released name", () => {
  const declared = new Set(declaredNames("dist"));
  assert.ok(RELEASED.includes("Analysis.winning_clicks"));
  assert.deepEqual(
    RELEASED.filter((name) => !declared.has(name)),
    [],
  );
});

test("every released export, member and field is there at run time", () => {
  const [board] = main.read("*...\n....\n..*.\n....");
  const game = new main.MinesGame(board);
  const hard = main.deal({ rows: 255, cols: 255, mines: 6500, seed: 3 });
  const unsearched = { moves: true, budget: 0 };
  const samples = {
    Analysis: hard.analyze(unsearched),
    Board: board,
    "Board.toJSON()": board.toJSON(),
    Cell: game.cell(0, 0),
    Choice: game.choose(),
    Explanation: game.explain(),
    "formats()": main.formats(),
    Graph: main.readGraphs("a b")[0],
    GraphAnswer: main.graph(hard.openingGraph(), unsearched),
    Group: game.explain().groups[0],
    InputError: new main.InputError("why", "other"),
    MinesGame: game,
    PartnerAnswer: main.partner(5),
    Stats: board.stats(),
    StonesAnswer: main.stones(3, 5, { moves: true, grundy: true }),
    StonesGame: new main.StonesGame(3, 5),
  };
  // Each object, by how the names of its members begin.
  const owners = {
    "lastmove value ": main,
    "lastmove/stones value ": tiny,
    "Board::": main.Board,
    "Analysis.component.": samples.Analysis.component,
    "GraphAnswer.component.": samples.GraphAnswer.component,
  };
  for (const [type, sample] of Object.entries(samples)) owners[`${type}.`] = sample;

  for (const [start, owner] of Object.entries(owners)) {
    const rests = RELEASED.filter((name) => name.startsWith(start)).map((name) =>
      name.slice(start.length),
    );
    const members = rests.filter((rest) => /^\w+$/.test(rest));
    assert.ok(members.length > 0, start);
    assert.deepEqual(
      members.filter((member) => !(member in owner)),
      [],
      start,
    );
  }
});

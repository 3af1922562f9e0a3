import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import { Board, deal, dealMany, formats, InputError, levels, read, write } from "lastmove";

import { answers, command, ROOT } from "./command.js";

const file = (path) => readFileSync(`${ROOT}/${path}`);

test("boards have the command's answers", () => {
  const boards = read(file("data/boards.hdu"));
  const questions = {
    "": (board) => board.analyze(),
    " --stats": (board) => board.stats(),
    " --moves": (board) => board.analyze({ moves: true }),
    " --winner-only": (board) => board.analyze({ winnerOnly: true }),
    " --budget 0": (board) => board.analyze({ budget: 0 }),
  };
  for (const [flags, ask] of Object.entries(questions)) {
    assert.deepEqual(boards.map(ask), answers(`mines${flags}`, file("data/boards.hdu")), flags);
  }
  const after = read(file("data/4x4.txt"))[0].analyze({ clicks: [[0, 3]], moves: true });
  assert.deepEqual([after], answers("mines --click 0,3 --moves", file("data/4x4.txt")));
});

test("every sample file is read or refused as by the command", () => {
  for (const folder of ["data/formats", "data/spellings"]) {
    for (const entry of readdirSync(`${ROOT}/${folder}`, { withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const path = `${folder}/${entry.name}`;
      const { status, stdout, stderr } = command(`convert ${path} --to grid`);
      const converted = () => Buffer.from(write(read(file(path)), "grid"));
      if (status === 0) assert.deepEqual(converted(), stdout, path);
      else assert.throws(converted, (error) => stderr.includes(error.reason), path);
    }
  }
});

test("bytes from another realm are read", () => {
  const bytes = runInNewContext("Uint8Array.of(42, 46)");
  for (const source of [bytes, bytes.buffer]) assert.equal(String(read(source)), "*.");
});

test("dealing and writing give the command's bytes", () => {
  const flags = "--rows 70 --cols 70 --mines 600 --count 3 --seed 18446744073709551615";
  const options = { rows: 70, cols: 70, mines: 600, seed: 2n ** 64n - 1n };
  const boards = dealMany(3, options);
  assert.ok(formats().readable.includes("avf") && formats().writable.includes("pbm"));
  for (const format of formats().writable) {
    const bytes = write(boards, format);
    assert.deepEqual(
      Buffer.from(bytes),
      command(`generate mines ${flags} --format ${format}`).stdout,
    );
    assert.deepEqual(read(bytes.buffer, { format }).map(String), boards.map(String));
  }
  assert.equal(String(deal(options)), String(boards[0]));
  assert.equal(deal({ ...options, disjoint: true }).stats().shared, 0);
  assert.deepEqual(dealMany(0, options), []);
});

test("the standard levels", () => {
  assert.deepEqual(Object.entries(levels()), [
    ["beginner", { rows: 9, cols: 9, mines: 10 }],
    ["intermediate", { rows: 16, cols: 16, mines: 40 }],
    ["expert", { rows: 16, cols: 30, mines: 99 }],
  ]);
});

test("matrices, lists of mines and edits make the same board", () => {
  const text = "*..\n...";
  const made = [
    new Board(JSON.parse("[[true, false, false], [false, false, false]]")),
    new Board([Int8Array.of(-1, 1, 0), Int8Array.of(1, 1, 0)]),
    new Board(JSON.parse("[[700, 3, 3], [3, 3, 3]]"), { mine: 700 }),
    Board.withMines(2, 3, [[0, 0]]),
    Board.withMines(2, 3, [[1, 2]])
      .withMine(0, 0)
      .withMine(1, 2, false),
    read("@--\n---", { mine: "@" })[0],
  ];
  for (const board of made) assert.equal(String(board), text);
  assert.equal(JSON.stringify(made[0]), '{"rows":2,"cols":3,"mines":[[0,0]]}');
  const [bits] = read("1 0 0\n0 0 0\n0 0 0");
  assert.deepEqual([bits.format, bits.inferredMine], ["grid", "1"]);

  const wide = Board.withMines(2, 100, []).withMine(1, 31).withMine(1, 99);
  assert.deepEqual(wide.mines().join(" "), "1,31 1,99");
  assert.deepEqual(
    [wide.isMine(1, 31), wide.isMine(1, 32), wide.isMine(1, 99)],
    [true, false, true],
  );
});

test("bad input throws its place and cause, and leaves the module usable", () => {
  const [board] = read("*.\n..");
  const faults = [
    [
      () => read("1\n2 2 1\n5 5\n", { format: "hdu" }),
      { name: "InputError", line: 3, kind: "range" },
    ],
    [() => read(""), InputError],
    [() => read(7), /the input is 7, not text or bytes/],
    [() => read("*.", { format: "gif" }), /"gif" is not a format/],
    [() => new Board([[0, 1], [0]]), /row 1 has 1 cells/],
    [() => new Board([[0, 0.5]]), /cell 0,1 is 0.5/],
    [() => new Board([[3, 7, 12]]), { setting: "mine", message: /option "mine"/ }],
    [() => new Board(["*."]), /row 0 is "\*\."/],
    [() => new Board([]), InputError],
    [() => Board.withMines(2, 2, [[2, 0]]), /\(2, 0\) is off the board/],
    [() => Board.withMines(2, 2, [[0, -1]]), /mines\[0\]\[1\] is -1/],
    [() => Board.withMines(4e9, 1e6, []), /too large/],
    [() => deal({ rows: 2, cols: 2, mines: 5 }), /5 mines do not fit/],
    [() => board.isMine(0, 2), /col is 2/],
    [() => board.analyze({ clicks: [[0, 0]] }), /click 0,0 .* is a mine/],
    [() => board.analyze({ budget: -1 }), /budget is -1/],
    [() => write(board, "avf"), /can only be read/],
    [() => write([{}], "grid"), /not a Board/],
    [() => Board.withMines(9, 9, 10), /mines is 10, not a list of pairs/],
    [() => board.analyze({ budget: 10n }), /budget is 10n, not a number/],
    [() => board.withMine(0, 0, 1), /mine is 1, not a boolean/],
    [() => write(board.toJSON(), "grid"), /an object is not a Board/],
    [() => write("*.", "grid"), /"\*\." is not a Board/],
  ];
  // An error that skipped the module's clean-up would use up its stack over this many.
  for (let round = 0; round < 1000; round++) {
    for (const [fault, expected] of faults) assert.throws(fault, expected, String(fault));
  }
  assert.equal(board.analyze().grundy, 1);
});

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { deal, graph, read, readGraphs } from "lastmove";

import { answers, ROOT } from "./command.js";

test("graphs have the command's answers", () => {
  for (const text of ["Bw\nCF\nD~{\n:Fa@x^\n", "ann bob\nbob bob\nbob çé\nalone\n"]) {
    const graphs = readGraphs(text);
    const answered = (options) => graphs.map((one) => graph(one, options));
    assert.deepEqual(answered(), answers("graph", text));
    assert.deepEqual(answered({ moves: true }), answers("graph --moves", text));
    assert.deepEqual(answered({ budget: 0 }), answers("graph --budget 0", text));
  }
});

test("names that are equal in NFC are one name", () => {
  const names = ["Renée", "하", "ậ", "கொ", "ﬁ", "fi"];
  const lines = names.map((name) => `${name.normalize("NFD")} ${name}\n`);
  const text = lines.join("").repeat(2);
  const [one] = readGraphs(text, { format: "edges" });
  assert.deepEqual(one.names, names);
  assert.deepEqual([graph(one, { moves: true })], answers("graph --moves --format edges", text));
  const accents = "\u0301\u0323".repeat(1024);
  assert.throws(() => readGraphs(`a b\nb c${accents}`), /4096 bytes must be in Unicode's NFC/);
});

test("a board's graph has its value", () => {
  for (let seed = 0; seed < 20; seed++) {
    const board = deal({ rows: 16, cols: 16, mines: 30, seed });
    assert.equal(graph(board.openingGraph()).grundy, board.analyze().grundy);
  }
});

test("bad graphs are refused", () => {
  assert.throws(() => graph({ vertices: 2, edges: [[0, 2]] }), RangeError);
  assert.throws(() => graph({ vertices: 2, edges: [[0]] }), /edges\[0\] is an array of 1/);
  assert.throws(() => graph({ vertices: 2, edges: [], names: ["a"] }), /1 names for 2/);
  assert.throws(() => readGraphs("a b\nb c d"), { name: "InputError", line: 2 });
  assert.throws(() => readGraphs("a b", { format: "dot" }), /"dot"/);
  assert.equal(readGraphs("Bw", { format: "nauty" })[0].vertices, 3);
});

test("the samples read as by the command", () => {
  const folder = `${ROOT}/data/graphs`;
  const rows = readFileSync(`${folder}/answers.tsv`, "utf8").trim().split("\n").slice(1);
  for (const [file, must, flags, vertices, , grundy] of rows.map((row) => row.split("\t"))) {
    if (Number(vertices) > 99 || (must === "either" && flags === "-")) continue;
    const bytes = readFileSync(`${folder}/${file}`);
    const format = /--format (\w+)/.exec(flags)?.[1];
    const [one] = readGraphs(bytes, {
      format,
      simple: flags === "--simple",
    });
    const answer = graph(one, { moves: true });
    assert.equal(answer.grundy, Number(grundy), file);
    assert.deepEqual([answer], answers(`graph --moves ${flags}`, bytes), file);
  }
});

test("a refusal names the option that would read the text", () => {
  assert.throws(() => readGraphs("010\n001\n000"), {
    setting: "simple",
    message: /; pass { simple: true }$/,
  });
  assert.throws(
    () => readGraphs("3 1\n1 2\n"),
    ({ setting, formats, message }) => {
      assert.deepEqual([setting, formats.toSorted()], ["format", ["counted", "edges"]]);
      return /; pass { format: "\w+" } or { format: "\w+" }$/.test(message);
    },
  );
  assert.deepEqual(readGraphs("3 1\n1 2\n", { format: "counted" }), [
    { vertices: 3, edges: [[0, 1]], firstNumber: 1 },
  ]);
});

test("no refusal of a sample names a flag of the command", () => {
  const messages = [];
  for (const [folder, ask] of Object.entries({ graphs: readGraphs, spellings: read })) {
    for (const name of readdirSync(`${ROOT}/data/${folder}`)) {
      try {
        ask(readFileSync(`${ROOT}/data/${folder}/${name}`));
      } catch (error) {
        assert.equal(error.name, "InputError", name);
        messages.push(error.message);
      }
    }
  }
  assert.ok(messages.length > 10);
  for (const message of messages) assert.doesNotMatch(message, /--(format|mine|simple)/);
});

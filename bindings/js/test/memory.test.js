import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

const PROGRAM = `
  import { deal, MinesGame, read, stones } from "lastmove";
  const game = new MinesGame(read("*...\\n....\\n..*.\\n....")[0]);
  game.click(0, 3);
  try {
    deal({ rows: 30_000, cols: 30_000, mines: 1 });
  } catch (error) {
    console.log(error.message);
  }
  console.log(game.analyze().grundy, stones(5, 7).winner);
`;

test("the module and its games outlive running out of memory", () => {
  // 1,000 pages are 64 MiB.
  const words = ["--wasm-max-mem-pages=1000", "--input-type=module", "--eval", PROGRAM];
  const output = execFileSync(process.execPath, words, { encoding: "utf8" });
  assert.match(output, /lack of memory\n3 second\n$/);
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** What `work` throws in a module of at most 16 MiB, and then what an earlier game is worth. */
function withLittleMemory(work) {
  const program = `
    import { deal, graph, MinesGame, read, stones, StonesGame } from "lastmove";
    const game = new MinesGame(read("*...\\n....\\n..*.\\n....")[0]);
    game.click(0, 3);
    const path = (edges) => ({
      vertices: edges + 1,
      edges: Array.from({ length: edges }, (_, at) => [at, at + 1]),
    });
    try {
      ${work};
    } catch (error) {
      console.log(String(error));
    }
    console.log(game.analyze().grundy, stones(5, 7).winner);
  `;
  const words = ["--wasm-max-mem-pages=256", "--input-type=module", "--eval", program];
  return execFileSync(process.execPath, words, { encoding: "utf8" });
}

/** Each piece of work, and the end of its message. */
const TOO_MUCH = {
  "read(new ArrayBuffer(1e8))": "the module stopped, most likely for lack of memory",
  "deal({ rows: 30_000, cols: 30_000, mines: 1 })": "not enough memory for the board",
  'read("1\\n30000 30000 1\\n5 0\\n")': "not enough memory for the board",
  "deal({ rows: 2000, cols: 2000, mines: 0 }).analyze({ moves: true })": "list the winning clicks",
  "new MinesGame(deal({ rows: 2000, cols: 2000, mines: 0 })).legalClicks()": "list the cells",
  "new MinesGame(deal({ rows: 2000, cols: 2000, mines: 0 })).cells()": "list the cells",
  "new StonesGame(1e9, 1e9).possibleMoves()": "list the moves",
  "graph({ vertices: 4e6 + 1, edges: [] }, { moves: true })": "list the winning moves",
  "graph(path(1_200_000))": "not enough memory for the graph",
  "graph(path(200_000))": "not enough memory for the search",
  "stones(37_110_000, 49_899_000, { sieveTo: 50_000_000 })": "not enough memory",
};

for (const [work, cause] of Object.entries(TOO_MUCH)) {
  test(`the module and its games outlive running out of memory in ${work}`, () => {
    assert.match(withLittleMemory(work), new RegExp(`^RangeError: .*${cause}\n3 second\n$`));
  });
}

// Prints the package's sizes and speeds.

import { gzippedSize, tarballSize } from "./sizes.js";

const memoryBefore = process.memoryUsage.rss();
const importStart = performance.now();
const { dealMany, levels, losingPairs, read, stones, write } = await import("lastmove");
const importMilliseconds = performance.now() - importStart;
const importBytes = process.memoryUsage.rss() - memoryBefore;

const BOARDS = 20_000;

/**
 * @param {() => unknown} work
 * @returns {number} the seconds of the quickest of some runs
 */
function seconds(work, runs = 7) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
  }
  return best / 1000;
}

/** @type {(name: string, figure: number) => void} */
function report(name, figure) {
  console.log(`${name.padEnd(44)}${Math.round(figure).toLocaleString("en").padStart(12)}`);
}

for (const entry of ["lastmove", "lastmove/stones"]) {
  report(`${entry}, gzipped bytes`, gzippedSize(entry));
}
report("the tarball, bytes", tarballSize());
report("importing the main entry, milliseconds", importMilliseconds);
report("its growth of resident memory, KiB", importBytes / 1024);

const boards = dealMany(BOARDS, { ...levels().expert, seed: 0 });
const text = write(boards, "grid");
const solved = BOARDS / seconds(() => boards.map((board) => board.analyze()));
report("Expert boards solved a second", solved);
const fromText = BOARDS / seconds(() => read(text).map((board) => board.analyze()));
report("the same, read from text", fromText);
report("their statistics a second", BOARDS / seconds(() => boards.map((board) => board.stats())));
const asked = seconds(() => boards.map((_, index) => stones(index % 9973, (index * 31) % 9973)));
report("stones positions with a move, a second", BOARDS / asked);
report("sieve to 1,000,000, milliseconds", 1000 * seconds(() => losingPairs(1_000_000), 1));

// The command, which the package must agree with.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const PROGRAM = process.env.LASTMOVE ?? `${ROOT}/target/release/lastmove`;

export function command(words, input) {
  const options = { cwd: ROOT, input, maxBuffer: 1 << 28 };
  const run = spawnSync(PROGRAM, words.split(" "), options);
  if (run.error) throw new Error(`${PROGRAM} did not run: set LASTMOVE`, { cause: run.error });
  return run;
}

/** The JSON lines that it prints. There is at least one. */
export function answers(words, input) {
  const { stdout, stderr } = command(`${words} --json`, input);
  if (stdout.length === 0) throw new Error(`lastmove ${words}: ${stderr}`);
  const lines = stdout.toString().trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

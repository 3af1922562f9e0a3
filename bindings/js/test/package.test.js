import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { buildSync, transformSync } from "esbuild";

import { gzippedSize } from "../scripts/sizes.js";
import { ROOT } from "./command.js";

const USER_PROGRAM = `
  import { read, stones, StonesGame, write } from "lastmove";
  import { Board, MinesGame } from "lastmove/mines";
  import { stones as tiny } from "lastmove/stones";
  const small: number | undefined = stones(3, 5).pilesAfter?.[0];
  const large: bigint | undefined = tiny(3, BigInt(5)).pilesAfter?.[1];
  const mixed: bigint = new StonesGame(3, BigInt(5)).piles[0];
  let game = new StonesGame(3, 5);
  game = new StonesGame(4, 4);
  const plain: StonesGame = game;
  const count: number = plain.piles[0];
  const file = () => new Blob([write(read("*."), "pbm")]);
  const edited: Board = new MinesGame(new Board([[1, 0]])).board.withMine(0, 1);
  const format: string | null = read("*.")[0].withMine(0, 1).format;
  // @ts-expect-error
  const absent = () => edited.openingGraph();
  // @ts-expect-error
  const refused = () => new StonesGame("3", 5);
  // @ts-expect-error
  const never = () => stones("3", 5);
  // @ts-expect-error
  const notText = (): string => write(read("*."), "pbm");
  console.log(small, large, read("*...\\n....\\n..*.\\n....")[0].analyze().winner);
`;

const MANUAL = readFileSync(`${ROOT}/docs/javascript.md`, "utf8");

for (const [entry, most] of Object.entries({
  "lastmove/stones": 12_000,
  "lastmove/mines": 20_000,
})) {
  test(`${entry} is at most ${most} bytes, minified and gzipped`, () => {
    const size = gzippedSize(entry);
    assert.ok(size <= most, `${size} bytes`);
  });
}

test("the README links to no file", () => {
  const targets = [...readFileSync("README.md", "utf8").matchAll(/\]\(([^)]*)\)/g)];
  assert.ok(targets.length > 0);
  for (const [, target] of targets) assert.match(target, /^(#|https:)/);
});

test("the oldest browsers of the manual know all of the package's syntax", () => {
  const browsers = /Chrome [\d.]+, Firefox [\d.]+, Safari \d+\.\d+/.exec(MANUAL)[0].split(", ");
  const options = { entryPoints: ["dist/index.js"], bundle: true, format: "esm", write: false };
  const [{ text }] = buildSync(options).outputFiles;
  const newest = transformSync(text).code;
  for (const browser of browsers) {
    const target = browser.toLowerCase().replace(" ", "");
    assert.ok(transformSync(text, { target }).code === newest, `it needs rewriting for ${browser}`);
  }
});

/** A new project that has installed the tarball, and a way to run programs in it. */
function newProject(context, type) {
  const cwd = mkdtempSync(join(tmpdir(), "lastmove-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });

  const tarball = run("npm", "pack", "--silent", "--ignore-scripts", resolve(".")).trim();
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ type }));
  run("npm", "install", "--silent", "--prefer-offline", `./${tarball}`);
  return { cwd, run };
}

const JEST_TEST = `
  const { read, stones } = require("lastmove");
  test("every entry answers", () => {
    expect(stones(3, 5).taken).toEqual([0, 3]);
    expect(read("*...\\n....\\n..*.\\n....")[0].analyze().winner).toBe("second");
    expect(() => read("")).toThrow(require("lastmove").InputError);
    expect(require("lastmove/stones").stones(5, 7).winner).toBe("second");
    expect(new (require("lastmove/mines").Board)([[1, 0]]).analyze().grundy).toBe(1);
  });
`;

test("Jest loads the package as the manual says, with jsdom and without", (context) => {
  const { cwd, run } = newProject(context, "commonjs");
  for (const [, text, name] of MANUAL.matchAll(/```cjs\n(\/\/ (\S+)\n[^]*?)```/g)) {
    writeFileSync(join(cwd, name), text);
  }
  symlinkSync(resolve("node_modules/@babel"), join(cwd, "node_modules/@babel"), "junction");
  for (const environment of ["node", "jsdom"]) {
    const choice = `/** @jest-environment ${environment} */`;
    writeFileSync(join(cwd, `${environment}.test.js`), choice + JEST_TEST);
  }
  const jest = resolve("node_modules/jest/bin/jest.js");
  const report = run(process.execPath, jest, "--json", "--runInBand", "--cacheDirectory=cache");
  assert.equal(JSON.parse(report).numPassedTests, 2);
});

test("the tarball works elsewhere: in Node, with its types, and bundled", (context) => {
  const { cwd, run } = newProject(context, "module");
  assert.equal(run(process.execPath, "-p", 'require("lastmove/package.json").name'), "lastmove\n");
  writeFileSync(join(cwd, "user.ts"), USER_PROGRAM);
  const compile = (compiler, flags) => {
    const tsc = resolve(`node_modules/${compiler}/bin/tsc`);
    run(process.execPath, tsc, "--strict", "--skipDefaultLibCheck", ...flags.split(" "), "user.ts");
  };
  compile("typescript-5.6", "--module commonjs");
  // Older versions of Node cannot `require` an ES module.
  if (process.features.require_module) {
    renameSync(join(cwd, "user.js"), join(cwd, "user.cjs"));
    assert.equal(run(process.execPath, "user.cjs"), "3 2n second\n");
  } else context.diagnostic("skipped: this Node cannot require the package");
  compile("typescript-5.6", "--module nodenext --target es2022");
  compile("typescript", "--module nodenext --target es2022");
  assert.equal(run(process.execPath, "user.js"), "3 2n second\n");

  const bundle = { entryPoints: [join(cwd, "user.js")], outfile: join(cwd, "bundle.cjs") };
  buildSync({ ...bundle, bundle: true, platform: "browser" });
  rmSync(join(cwd, "node_modules"), { recursive: true });
  assert.equal(run(process.execPath, "bundle.cjs"), "3 2n second\n");
});

test("the examples of the manual give what they say", () => {
  const examples = [...MANUAL.matchAll(/```js\n([^]*?)```/g)];
  assert.ok(examples.length > 0);
  for (const [, example] of examples) {
    const checked = example.replaceAll(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    const input = `import assert from "node:assert/strict";\n${checked}`;
    assert.doesNotMatch(checked, /→/);
    execFileSync(process.execPath, ["--input-type=module"], { input });
  }
});

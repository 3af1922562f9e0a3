// Builds dist/ from the crates and the TypeScript.

import { execFileSync, execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const GENERATED = "src/generated";
const TARGET_DIR = process.env.CARGO_TARGET_DIR ?? "target";
const CARGO_OPTIONS = ["--locked", "--target-dir", TARGET_DIR];

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @type {(program: string, words: string[], env?: NodeJS.ProcessEnv) => void} */
function run(program, words, env = {}) {
  // Standard output is left to `npm pack`, which prints the tarball's name there.
  execFileSync(program, words, { stdio: ["ignore", 2, 2], env: { ...process.env, ...env } });
}

function installTools() {
  if (!existsSync("node_modules/typescript")) {
    // `npm pack --dry-run` passes its flags down, and Windows finds npm only through a shell.
    execSync("npm ci --include=dev --dry-run=false --loglevel=error", { stdio: ["ignore", 2, 2] });
  }
  const libraries = execFileSync("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (!existsSync(libraries.toString().trim())) run("rustup", ["target", "add", TARGET]);
}

/**
 * Each crate is built alone, or Cargo would give the small ones the large one's features.
 * @param {string} crate
 * @param {string} profile
 * @param {string} flags for rustc
 * @returns {string} the path of its module
 */
function compile(crate, profile, flags) {
  const what = ["--profile", profile, "--target", TARGET, "--package", crate];
  run("cargo", ["build", ...CARGO_OPTIONS, ...what], { RUSTFLAGS: flags });
  return join(TARGET_DIR, TARGET, profile, `${crate.replace("-", "_")}.wasm`);
}

/** @type {(name: string, module: string) => void} */
function embed(name, module) {
  const hex = readFileSync(module, "hex");
  writeFileSync(join(GENERATED, `${name}.js`), `export const hex = "${hex}";\n`);
  writeFileSync(join(GENERATED, `${name}.d.ts`), "export const hex: string;\n");
}

installTools();
for (const folder of [GENERATED, "dist"]) rmSync(folder, { recursive: true, force: true });
mkdirSync(GENERATED);

const full = compile("lastmove-full", "wasm", "-Ctarget-feature=+simd128");
const glue = join(TARGET_DIR, "glue");
run("cargo", ["run", ...CARGO_OPTIONS, "--package", "bindgen", full, glue]);
for (const file of ["glue.js", "glue.d.ts"]) cpSync(join(glue, file), join(GENERATED, file));
embed("full-bytes", join(glue, "glue_bg.wasm"));
// These gain little from vector instructions, and without them they run in older browsers.
for (const game of ["stones", "mines"]) {
  embed(`${game}-bytes`, compile(`lastmove-${game}`, "wasm-small", ""));
}

run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json"]);
// TypeScript 5 targets ES5 by default, and then refuses `#private` even in a package's types.
for (const file of readdirSync("dist").filter((name) => name.endsWith(".d.ts"))) {
  const types = readFileSync(join("dist", file), "utf8");
  writeFileSync(join("dist", file), types.replaceAll("#private;", "private _private;"));
}
cpSync(GENERATED, "dist/generated", { recursive: true });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(`../../${licence}`, licence);
// The package does not ship the manual's other pages, so it names them in the place of a link.
const manual = readFileSync("../../docs/javascript.md", "utf8");
const linkToPage = /\[([^\]]+)\]\(([\w-]+\.md)[^)]*\)/g;
writeFileSync("README.md", manual.replaceAll(linkToPage, "$1 (`docs/$2` in the source)"));

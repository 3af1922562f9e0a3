// Builds dist/ from the crates and the TypeScript.

import { execFileSync, execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const GENERATED = "src/generated";
const CARGO_OPTIONS = ["--locked", "--target-dir", "target"];
const TUNING = [
  "-Zunstable-options -Cpanic=immediate-abort",
  // The sieve becomes vector code only with both of these, and `crates/module`.
  "-Ctarget-feature=+simd128",
  "-Cllvm-args=-enable-loop-header-duplication",
];

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @type {(program: string, words: string[], env?: NodeJS.ProcessEnv) => void} */
function run(program, words, env = {}) {
  // Standard output is left to `npm pack`, which prints the tarball's name there.
  execFileSync(program, words, { stdio: ["ignore", 2, 2], env: { ...process.env, ...env } });
}

/** @type {(...words: string[]) => string} */
function rustcPath(...words) {
  return execFileSync("rustc", ["--print", ...words], { encoding: "utf8" }).trim();
}

function installTools() {
  if (!existsSync("node_modules/typescript")) {
    // `npm pack --dry-run` passes its flags down, and Windows finds npm only through a shell.
    execSync("npm ci --include=dev --dry-run=false --loglevel=error", { stdio: ["ignore", 2, 2] });
  }
  if (!existsSync(rustcPath("target-libdir", "--target", TARGET))) {
    run("rustup", ["target", "add", TARGET]);
  }
}

/**
 * Each crate is built alone, or Cargo would give the small ones the large one's features.
 * @param {string} crate
 * @param {string[]} options
 * @param {NodeJS.ProcessEnv} env
 * @returns {string} the path of its module
 */
function compile(crate, options = [], env = {}) {
  const what = ["--release", "--target", TARGET, "--package", crate];
  run("cargo", ["build", ...CARGO_OPTIONS, ...what, ...options], env);
  return join("target", TARGET, "release", `${crate.replace("-", "_")}.wasm`);
}

/**
 * Rebuilds the standard library for size and without the text of panics, which a module has nowhere
 * to print, and tunes the sieve. The flags are unstable, so a plain build stands behind them, which
 * is an eighth larger and sieves more slowly.
 * @param {string} crate
 * @returns {string} the path of its module
 */
function compileSmall(crate) {
  try {
    if (!existsSync(join(rustcPath("sysroot"), "lib/rustlib/src"))) {
      run("rustup", ["component", "add", "rust-src"]);
    }
    const options = ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"];
    return compile(crate, options, { RUSTC_BOOTSTRAP: "1", RUSTFLAGS: TUNING.join(" ") });
  } catch {
    console.warn("The smallest build failed with this Rust. Trying the plain one.");
    return compile(crate);
  }
}

/**
 * @param {string} name
 * @param {string} path the file to embed
 * @param {string} module the module that it is, or unpacks to
 */
function embed(name, path, module = path) {
  const base64 = readFileSync(path, "base64");
  const code = `export const base64 = "${base64}";\nexport const size = ${statSync(module).size};\n`;
  const types = "export const base64: string;\nexport const size: number;\n";
  writeFileSync(join(GENERATED, `${name}.js`), code);
  writeFileSync(join(GENERATED, `${name}.d.ts`), types);
}

installTools();
for (const folder of [GENERATED, "dist"]) rmSync(folder, { recursive: true, force: true });
mkdirSync(GENERATED);

const full = compileSmall("lastmove-module");
run("cargo", ["run", ...CARGO_OPTIONS, "--package", "bindgen", full, "target/glue"]);
for (const file of ["glue.js", "glue.d.ts"]) cpSync(`target/glue/${file}`, join(GENERATED, file));
embed("full-bytes", "target/glue/glue_bg.packed", "target/glue/glue_bg.wasm");
embed("unpacker-bytes", compileSmall("unpacker"));
embed("stones-bytes", compile("lastmove-stones"));

run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json"]);
cpSync(GENERATED, "dist/generated", { recursive: true });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(`../../${licence}`, licence);
cpSync("../../docs/javascript.md", "README.md");

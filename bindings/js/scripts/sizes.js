// What the package weighs.

import { execSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

/**
 * @param {string} entry
 * @returns {number} the gzipped bytes of all of it, bundled and minified
 */
export function gzippedSize(entry) {
  const resolveDir = fileURLToPath(new URL("..", import.meta.url));
  const { outputFiles } = buildSync({
    stdin: { contents: `export * from "${entry}";`, resolveDir },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return gzipSync(Buffer.concat(outputFiles.map((file) => file.contents)), { level: 9 }).length;
}

/** @returns {number} the bytes of the tarball, with its types, manual and licences */
export function tarballSize() {
  const tarball = execSync("npm pack --dry-run --json --ignore-scripts", { encoding: "utf8" });
  return Number(/"size": (\d+)/.exec(tarball)?.[1]);
}

import { levels } from "lastmove";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative paths let the built folder stand anywhere on a host.
  base: "./",
  // The pages need these before a worker has loaded the package.
  define: { LEVELS: JSON.stringify(levels()) },
  // public/ has the notices of the engine, and these are those of the pages' own libraries.
  build: { license: { fileName: "licences/pages.txt" } },
  worker: { format: "es" },
  // The package is linked from beside this folder.
  server: { fs: { allow: [".", "../bindings/js"] } },
});

import { levels } from "lastmove";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative paths let the built folder stand anywhere on a host.
  base: "./",
  // The pages need these before a worker has loaded the package.
  define: { LEVELS: JSON.stringify(levels()) },
  worker: { format: "es" },
  // The package is linked from beside this folder.
  server: { fs: { allow: [".", "../bindings/js"] } },
});

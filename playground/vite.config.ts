import { defineConfig } from "vite";

export default defineConfig({
  // Relative paths let the built folder stand anywhere on a host.
  base: "./",
  worker: { format: "es" },
  // The package is linked from beside this folder.
  server: { fs: { allow: [".", "../bindings/js"] } },
});

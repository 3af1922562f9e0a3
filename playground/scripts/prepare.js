// Builds the lastmove package, and installs the site's own tools if they are missing.

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

execSync("npm run build", { cwd: "../bindings/js", stdio: "inherit" });
if (!existsSync("node_modules/vite")) {
  execSync("npm ci --include=dev --loglevel=error", { stdio: "inherit" });
}

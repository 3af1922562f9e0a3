import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

// The site is served from a deep path, to show that it needs no particular one.
const PATH = "/some/folder/";
const PORT = process.env.PLAYGROUND_PORT ?? "4174";
const baseURL = `http://127.0.0.1:${PORT}${PATH}`;

function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** The headless shell opens pages sooner. With none of these, Playwright uses its own browser. */
const executablePath =
  process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? onPath("chromium");

export default defineConfig({
  testDir: "test",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  use: {
    baseURL,
    viewport: { width: 1280, height: 800 },
    launchOptions: { ...(executablePath && { executablePath }), args: ["--disable-gpu"] },
  },
  projects: [
    { name: "checks", testMatch: "*.spec.ts" },
    { name: "bench", testMatch: "bench.ts" },
    { name: "screenshots", testMatch: "screenshots.ts" },
  ],
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base ${PATH}`,
    url: baseURL,
  },
});

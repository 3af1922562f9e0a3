import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

import { defineConfig, type Project } from "@playwright/test";

// The site is served from a deep path, to show that it needs no particular one.
const PATH = "/some/folder/";
const PORT = process.env.PLAYGROUND_PORT ?? "4174";
const baseURL = `http://127.0.0.1:${PORT}${PATH}`;

function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** The headless shell opens pages sooner. With none of these, Playwright uses its own browser. */
const chromium = process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? onPath("chromium");
const firefox = process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");

const CHROMIUM: Project["use"] = {
  launchOptions: { ...(chromium && { executablePath: chromium }), args: ["--disable-gpu"] },
};

/** This channel drives a stock Firefox over WebDriver BiDi, with updates and telemetry off. */
const FIREFOX: Project["use"] = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: {
    ...(firefox && { executablePath: firefox }),
    // Its driver does not report a download, so the test looks here.
    downloadsPath: resolve("test-results/downloads"),
    firefoxUserPrefs: {
      "network.captive-portal-service.enabled": false,
      "dom.push.connection.enabled": false,
      "services.settings.server": "data:,#remote-settings-dummy/v1",
    },
    // Without it, a released Firefox ignores the preference that stops it fetching its settings.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  },
};

export default defineConfig({
  testDir: "test",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  use: { baseURL, viewport: { width: 1280, height: 800 } },
  projects: [
    { name: "chromium", testMatch: "*.spec.ts", use: CHROMIUM },
    { name: "firefox", testMatch: "*.spec.ts", use: FIREFOX },
    { name: "webkit", testMatch: "webkit.ts" },
    { name: "bench", testMatch: "bench.ts", use: CHROMIUM },
    { name: "screenshots", testMatch: "screenshots.ts", use: CHROMIUM },
  ],
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base ${PATH}`,
    url: baseURL,
  },
});

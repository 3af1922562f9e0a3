// Just enough of classic WebDriver for WebKitGTK, which Playwright cannot drive.

import { spawn } from "node:child_process";

import { test as base, expect } from "@playwright/test";

/** The key under which WebDriver names an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PORT = process.env.WEBKIT_DRIVER_PORT ?? "4175";

async function send<T>(path: string, body?: object, method = body ? "POST" : "GET"): Promise<T> {
  const response = await fetch(`http://127.0.0.1:${PORT}/${path}`, {
    method,
    ...(body && { body: JSON.stringify(body) }),
  });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
  return value;
}

/** Elements are named by XPath, which can find them by their text. */
export class Session {
  constructor(
    readonly path: string,
    readonly baseURL: string,
  ) {}

  async open(address: string): Promise<void> {
    await send(`${this.path}/url`, { url: this.baseURL + address });
  }

  async reload(): Promise<void> {
    await send(`${this.path}/refresh`, {});
  }

  /** Runs the body of a function in the page. */
  run<T>(script: string): Promise<T> {
    return send(`${this.path}/execute/sync`, { script, args: [] });
  }

  async expectText(text: string | RegExp): Promise<void> {
    await expect.poll(() => this.run("return document.body.innerText")).toMatch(text);
  }

  async click(xpath: string): Promise<void> {
    await send(`${await this.#find(xpath)}/click`, {});
  }

  /** Types `keys` at the end of a field, or into anything that takes the focus. */
  async type(xpath: string, keys: string): Promise<void> {
    await send(`${await this.#find(xpath)}/value`, { text: keys });
  }

  async #find(value: string): Promise<string> {
    const found = await send<Record<string, string>>(`${this.path}/element`, {
      using: "xpath",
      value,
    });
    return `${this.path}/element/${String(found[ELEMENT])}`;
  }
}

/** Each test gets a new browser. It needs a display, such as that of `xvfb-run`. */
export const test = base.extend<{ webkit: Session }>({
  webkit: async ({ baseURL }, use) => {
    const driver = spawn("WebKitWebDriver", [`--port=${PORT}`], { stdio: "ignore" });
    const ended = new Promise((resolve) => driver.on("close", resolve));
    try {
      await expect(() => send("status")).toPass();
      const capabilities = { alwaysMatch: { timeouts: { implicit: 20_000 } } };
      const { sessionId } = await send<{ sessionId: string }>("session", { capabilities });
      await use(new Session(`session/${sessionId}`, String(baseURL)));
      await send(`session/${sessionId}`, undefined, "DELETE");
    } finally {
      driver.kill();
      await ended;
    }
  },
});

// The page and its position live after the `#`, so any static host serves them from any path.

import { useLayoutEffect, useState } from "preact/hooks";

export type Page = "mines" | "stones" | "analyse" | "explore";
export type Fields = Record<string, string>;

/** `push` makes a step for the back button, and `replace` does not. */
export type Step = "push" | "replace";

export function addressOf(page: Page, fields: Fields = {}): string {
  const filled = Object.entries(fields).filter(([, value]) => value !== "");
  return filled.length > 0 ? `#/${page}?${new URLSearchParams(filled).toString()}` : `#/${page}`;
}

export function parseAddress(address: string): { page: string; fields: URLSearchParams } {
  const [path = "", ...query] = address.replace(/^#\/?/, "").split("?");
  return { page: path === "" ? "mines" : path, fields: new URLSearchParams(query.join("?")) };
}

export function go(address: string, step: Step = "push"): void {
  if (address === location.hash) return;
  if (step === "push") history.pushState(null, "", address);
  else history.replaceState(null, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function useAddress(): string {
  const [address, setAddress] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setAddress(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}

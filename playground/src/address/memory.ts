// Addresses to come back to. They outlast a reload, and each tab of the browser has its own.

import type { Page } from "./route";

/** Where a page was left, or the last position of its game in which a person had moved. */
type Name = `${"visited" | "played"} ${Page}`;

/** Serves alone where storage is blocked or full. */
const held = new Map<Name, string>();

export function remember(name: Name, address: string): void {
  held.set(name, address);
  try {
    sessionStorage.setItem(`lastmove ${name}`, address);
  } catch {
    // It lasts until the page is reloaded.
  }
}

export function recall(name: Name): string | null {
  try {
    return held.get(name) ?? sessionStorage.getItem(`lastmove ${name}`);
  } catch {
    return null;
  }
}

// Light or dark: the system's choice, until the visitor makes one.

import { useLayoutEffect, useState } from "preact/hooks";

export type Theme = "light" | "dark";

const system = matchMedia("(prefers-color-scheme: dark)");
const changes = new EventTarget();
const STORED = "lastmove-theme";

function currentTheme(): Theme {
  const chosen = document.documentElement.dataset.theme;
  if (chosen === "light" || chosen === "dark") return chosen;
  return system.matches ? "dark" : "light";
}

export function restoreTheme(): void {
  system.addEventListener("change", () => changes.dispatchEvent(new Event("change")));
  try {
    const stored = localStorage.getItem(STORED);
    if (stored) document.documentElement.dataset.theme = stored;
  } catch {
    // Storage is blocked, so the system decides.
  }
}

export function chooseTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  changes.dispatchEvent(new Event("change"));
  try {
    localStorage.setItem(STORED, theme);
  } catch {
    // Storage is blocked, so the choice lasts until the page is closed.
  }
}

export function useTheme(): Theme {
  const [theme, setTheme] = useState(currentTheme);
  useLayoutEffect(() => {
    const follow = (): void => setTheme(currentTheme());
    changes.addEventListener("change", follow);
    return () => changes.removeEventListener("change", follow);
  }, []);
  return theme;
}

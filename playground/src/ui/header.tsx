import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { recall } from "../address/memory";
import { addressOf, type Page } from "../address/route";
import { IconButton } from "./icon";
import { chooseTheme, useTheme } from "./theme";

const TABS: [Page, string][] = [
  ["mines", "Play mines"],
  ["stones", "Play stones"],
  ["analyse", "Analyse"],
  ["explore", "Explore"],
];

function CopyLink(): JSX.Element {
  const [note, setNote] = useState("");
  useEffect(() => {
    if (!note) return;
    const timer = setTimeout(() => setNote(""), 2500);
    return () => clearTimeout(timer);
  }, [note]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(location.href);
      setNote("Link copied");
    } catch {
      setNote("Copy the link from the address bar");
    }
  };
  return (
    <>
      <span class="toast" role="status">
        {note}
      </span>
      <IconButton icon="link" label="Copy a link to this position" onClick={() => void copy()} />
    </>
  );
}

/** Where a page was left, so that a look at another one loses no game. */
function wayTo(page: Page): string {
  return recall(`visited ${page}`) ?? addressOf(page);
}

export function Header({ page }: { page: string }): JSX.Element {
  const other = useTheme() === "dark" ? "light" : "dark";
  return (
    <header>
      <a class="brand" href={wayTo("mines")}>
        <img src="./icon.svg" alt="" width={28} height={28} />
        lastmove
      </a>
      <nav aria-label="Pages">
        {TABS.map(([tab, caption]) => (
          <a key={tab} href={wayTo(tab)} aria-current={tab === page && "page"}>
            {caption}
          </a>
        ))}
      </nav>
      <div class="tools">
        <CopyLink />
        <IconButton
          icon={other === "dark" ? "moon" : "sun"}
          label={`Use the ${other} theme`}
          onClick={() => chooseTheme(other)}
        />
      </div>
    </header>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import { checkFields, LinkError } from "./address/fields";
import { remember } from "./address/memory";
import { type Page, parseAddress, useAddress } from "./address/route";
import { analysePage } from "./analyse/analyse-page";
import { explorePage } from "./explore/explore-page";
import { minesPage } from "./play/mines-page";
import { stonesPage } from "./play/stones-page";
import { DamagedLink } from "./ui/damaged-link";
import { Header } from "./ui/header";

interface Entry {
  title: string;
  names: string[];
  /** Reads the fields with those names, and throws a `LinkError` if they make no sense. */
  open: (fields: URLSearchParams) => JSX.Element;
}

const MATCH = ["opponent", "starter", "moves"];

const PAGES: Record<Page, Entry> = {
  mines: { title: "Play mines", names: ["board", ...MATCH], open: minesPage },
  stones: { title: "Play stones", names: ["piles", ...MATCH], open: stonesPage },
  analyse: { title: "Analyse a board", names: ["board"], open: analysePage },
  explore: { title: "Explore stones", names: ["a", "b", "view"], open: explorePage },
};

function isPage(page: string): page is Page {
  return Object.hasOwn(PAGES, page);
}

function contentOf(address: string): JSX.Element {
  const { page, fields } = parseAddress(address);
  if (!isPage(page)) return <DamagedLink page="mines" error={new LinkError("it names no page")} />;
  try {
    if (/[?&]$/.test(address)) throw new LinkError("it is cut short");
    checkFields(fields, PAGES[page].names);
    const content = PAGES[page].open(fields);
    if (address) remember(`visited ${page}`, address);
    return content;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return <DamagedLink page={page} error={error} />;
  }
}

export function App(): JSX.Element {
  const address = useAddress();
  const content = useMemo(() => contentOf(address), [address]);
  const { page } = parseAddress(address);
  useEffect(() => {
    document.title = isPage(page) ? `${PAGES[page].title} · lastmove` : "lastmove";
  }, [page]);
  return (
    <>
      <Header page={page} />
      <main>{content}</main>
      <footer>
        Everything is worked out in your browser. Nothing is sent anywhere.
        <p>
          Licences of the libraries in <a href="./licences/pages.txt">the pages</a> and in{" "}
          <a href="./licences/THIRD-PARTY.txt">the solver</a>
        </p>
      </footer>
    </>
  );
}

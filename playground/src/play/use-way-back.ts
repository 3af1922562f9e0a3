import { useLayoutEffect } from "preact/hooks";

import { recall, remember } from "../address/memory";
import type { Page } from "../address/route";
import { type Match, undone } from "./match";

/**
 * The address of the game that the visitor has left, until they move in this one.
 * `address` is `null` until the moves have proved to be legal.
 */
export function useWayBack(page: Page, address: string | null, match: Match): string | null {
  const hasMoved = undone(match) !== null;
  useLayoutEffect(() => {
    if (address && hasMoved) remember(`played ${page}`, address);
  }, [address]);
  return hasMoved ? null : recall(`played ${page}`);
}

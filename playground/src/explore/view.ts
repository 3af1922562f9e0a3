// The square of positions that the map shows.

import type { Pair } from "lastmove";

import { LinkError } from "../address/fields";
import { clamp } from "../ui/canvas";

export const MAP_END = 1_000_000;
const SMALLEST_SPAN = 12;
/** The share of the span that may lie outside the map, so that points on its edge show whole. */
const MARGIN = 0.025;

/** The first pile runs to the right from `left`, and the second up from `bottom`. */
export interface View {
  left: number;
  bottom: number;
  span: number;
}

function withinMap({ left, bottom, span }: View): View {
  const within = (start: number): number =>
    clamp(start, -MARGIN * span, MAP_END - (1 - MARGIN) * span);
  return { left: within(left), bottom: within(bottom), span };
}

/** The piles from 0 to `end`. */
export function viewTo(end: number): View {
  const span = end / (1 - 2 * MARGIN);
  return { left: -MARGIN * span, bottom: -MARGIN * span, span };
}

/** The largest pile that a view is about. */
export function reachOf({ left, bottom, span }: View): number {
  return Math.round(Math.max(left, bottom) + (1 - MARGIN) * span);
}

/** `by` is in spans. */
export function panned(view: View, by: Pair): View {
  const left = view.left + by[0] * view.span;
  return withinMap({ ...view, left, bottom: view.bottom + by[1] * view.span });
}

/** Magnifies by `factor`. The point `about`, in spans from the lower left corner, stays put. */
export function zoomed(view: View, factor: number, about: Pair = [0.5, 0.5]): View {
  const span = clamp(view.span / factor, SMALLEST_SPAN, viewTo(MAP_END).span);
  const left = view.left + about[0] * (view.span - span);
  return withinMap({ left, bottom: view.bottom + about[1] * (view.span - span), span });
}

/** Magnifies with no pointer to aim by. The marked piles stay put if they show. */
export function zoomedOn(view: View, factor: number, marked: Pair | null): View {
  const at =
    marked &&
    ([(marked[0] - view.left) / view.span, (marked[1] - view.bottom) / view.span] as Pair);
  if (at?.every((share) => share >= 0 && share <= 1)) return zoomed(view, factor, at);
  // The points run out from the origin, so a view that holds it keeps it.
  return zoomed(view, factor, view.left <= 0 && view.bottom <= 0 ? [0, 0] : [0.5, 0.5]);
}

/** The same view if it holds the piles or they are off the map, and otherwise one that does. */
export function showing(view: View, [a, b]: Pair): View {
  const holds = (start: number, pile: number): boolean =>
    pile >= start && pile <= start + view.span;
  if (Math.max(a, b) > MAP_END || (holds(view.left, a) && holds(view.bottom, b))) return view;
  return viewTo(Math.min(MAP_END, 10 ** Math.ceil(Math.log10(Math.max(a, b, 100)))));
}

export function encodeView({ left, bottom, span }: View): string {
  return [left, bottom, span].map((number) => number.toFixed(1)).join("_");
}

export function decodeView(text: string): View {
  const match = /^(-?\d+\.\d)_(-?\d+\.\d)_(\d+\.\d)$/.exec(text);
  if (!match) throw new LinkError("its view of the map is cut short or garbled");
  return zoomed(
    { left: Number(match[1]), bottom: Number(match[2]), span: Number(match[3]) },
    1,
    [0, 0],
  );
}

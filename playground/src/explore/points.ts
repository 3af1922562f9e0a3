// Finding losing positions among the sieved pairs.

import type { Pair } from "lastmove";

import type { View } from "./view";

/** The index of the first pair whose smaller pile is at least `pile`. */
function firstFrom(pairs: Uint32Array, pile: number): number {
  let low = 0;
  let high = pairs.length / 2;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((pairs[2 * middle] ?? 0) < pile) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Visits each losing position in a view. A pair stands for two, one each side of the diagonal. */
export function visitPoints(
  pairs: Uint32Array,
  { left, bottom, span }: View,
  visit: (a: number, b: number) => void,
): void {
  for (const isMirrored of [false, true]) {
    const smallerFrom = isMirrored ? bottom : left;
    const largerFrom = isMirrored ? left : bottom;
    const end = firstFrom(pairs, smallerFrom + span);
    for (let index = firstFrom(pairs, smallerFrom); index < end; index++) {
      const smaller = pairs[2 * index] ?? 0;
      const larger = pairs[2 * index + 1] ?? 0;
      if (larger < largerFrom || larger > largerFrom + span) continue;
      if (isMirrored) visit(larger, smaller);
      else visit(smaller, larger);
    }
  }
}

/** The nearest losing position within `reach` of a point, or else the nearest position. */
export function snapped(pairs: Uint32Array, [x, y]: Pair, reach: number): Pair {
  let best: Pair = [Math.max(0, Math.round(x)), Math.max(0, Math.round(y))];
  let least = reach;
  visitPoints(pairs, { left: x - reach, bottom: y - reach, span: 2 * reach }, (a, b) => {
    const distance = Math.hypot(a - x, b - y);
    if (distance > least) return;
    least = distance;
    best = [a, b];
  });
  return best;
}

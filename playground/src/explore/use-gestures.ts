// Dragging, pinching, the wheel and the keys, as changes of a view.

import type { Pair } from "lastmove";
import type { DOMAttributes, TargetedMouseEvent } from "preact";
import { useRef } from "preact/hooks";

import { AXIS } from "./paint-map";
import { panned, type View, zoomed } from "./view";

/** A press that moves fewer pixels than this is a tap. */
const TAP_PIXELS = 6;

const PANS: Partial<Record<string, Pair>> = {
  ArrowLeft: [-0.1, 0],
  ArrowRight: [0.1, 0],
  ArrowUp: [0, 0.1],
  ArrowDown: [0, -0.1],
};
const ZOOMS: Partial<Record<string, number>> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

interface Handlers {
  /** The side of the plot in pixels. */
  side: number;
  change: (next: (view: View) => View) => void;
  zoom: (factor: number) => void;
  /** Like every place here, `at` is in spans from the lower left corner. */
  onTap: (at: Pair) => void;
}

function distance(a: Pair, b: Pair): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function useGestures({ side, change, zoom, onTap }: Handlers): DOMAttributes<HTMLElement> {
  const pointers = useRef(new Map<number, Pair>()).current;
  const travel = useRef(0);
  const placeOf = (event: TargetedMouseEvent<HTMLElement>): Pair => {
    const box = event.currentTarget.getBoundingClientRect();
    return [(event.clientX - box.left - AXIS) / side, 1 - (event.clientY - box.top) / side];
  };
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      travel.current = pointers.size === 0 ? 0 : Infinity;
      pointers.set(event.pointerId, placeOf(event));
    },
    onPointerMove(event) {
      const from = pointers.get(event.pointerId);
      if (!from) return;
      const to = placeOf(event);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      pointers.set(event.pointerId, to);
      travel.current += distance(from, to) * side;
      if (!other) change((view) => panned(view, [from[0] - to[0], from[1] - to[1]]));
      else if (distance(from, other) > 0) {
        change((view) => zoomed(view, distance(to, other) / distance(from, other), other));
      }
    },
    onPointerUp(event) {
      const at = placeOf(event);
      const isTap = pointers.delete(event.pointerId) && travel.current < TAP_PIXELS;
      if (isTap && Math.min(...at) >= 0) onTap(at);
    },
    onPointerCancel(event) {
      pointers.delete(event.pointerId);
    },
    onWheel(event) {
      event.preventDefault();
      const at = placeOf(event);
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      change((view) => zoomed(view, Math.exp((-event.deltaY * pixels) / 350), at));
    },
    onKeyDown(event) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const pan = PANS[event.key];
      const factor = ZOOMS[event.key];
      if (pan) change((view) => panned(view, pan));
      else if (factor) zoom(factor);
      else if (event.key === "Enter") onTap([0.5, 0.5]);
      else return;
      event.preventDefault();
    },
  };
}

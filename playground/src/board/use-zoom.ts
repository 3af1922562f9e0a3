// The size of a board's cells.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { clamp, useStageHeight } from "../ui/canvas";
import { type Area, sizeToFit } from "./navigation";
import { RULER } from "./paint-board";

const LARGEST = 60;
/** A board scrolls rather than start with cells too small for a finger. */
const COMFORTABLE = 24;
/** The board zooms out by itself no further than this. */
const LEGIBLE = 12;
const STEP = 1.4;
const SCROLLBAR = 12;

export interface Zoom {
  cellSize: number;
  /** The height of the board's room. Zooming leaves it alone, so that the buttons below stay put. */
  height: number;
  /** Whether the board is large enough for zooming to be of use. */
  isUseful: boolean;
  /** Each is `undefined` at its limit. */
  closer: (() => void) | undefined;
  further: (() => void) | undefined;
  fit: (() => void) | undefined;
  /** Zooms out if an area needs that and stays legible. Returns whether the area then fits. */
  makeRoomFor: (area: Area) => boolean;
}

export function useZoom(
  { rows, cols }: { rows: number; cols: number },
  width: number,
  scroller: RefObject<HTMLElement>,
): Zoom {
  const shape = `${rows}x${cols}`;
  const [chosen, setChosen] = useState({ shape: "", size: 0 });
  // The whole of the tallest board gets two pixels a cell, if the window has room for that.
  const tallest = useStageHeight({ least: Math.max(420, 2 * rows + RULER), around: 350, over: 90 });
  const fitting = Math.floor(Math.min((width - RULER) / cols, (tallest - RULER) / rows));
  const whole = clamp(fitting, 1, LARGEST);
  const cellSize = Math.max(whole, chosen.shape === shape ? chosen.size : COMFORTABLE);
  const atFirst = Math.max(rows * Math.max(whole, COMFORTABLE), 2 * LARGEST);
  const height = Math.min(tallest, RULER + atFirst + SCROLLBAR);

  // What was in the middle stays there.
  const middle = useRef<[number, number]>();
  useLayoutEffect(() => {
    if (!scroller.current || !middle.current) return;
    const { clientWidth, clientHeight } = scroller.current;
    const [x, y] = middle.current;
    scroller.current.scrollTo(x * cellSize - clientWidth / 2, y * cellSize - clientHeight / 2);
    middle.current = undefined;
  }, [cellSize, scroller]);

  const zoomTo = (wanted: number): (() => void) | undefined => {
    const size = clamp(wanted, whole, LARGEST);
    if (size === cellSize) return undefined;
    return () => {
      if (!scroller.current) return;
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller.current;
      const x = (scrollLeft + clientWidth / 2) / cellSize;
      middle.current = [x, (scrollTop + clientHeight / 2) / cellSize];
      setChosen({ shape, size });
    };
  };
  return {
    cellSize,
    height,
    isUseful: whole < 30,
    closer: zoomTo(Math.ceil(cellSize * STEP)),
    further: zoomTo(Math.floor(cellSize / STEP)),
    fit: zoomTo(whole),
    makeRoomFor(area) {
      const size = Math.max(whole, sizeToFit(area, width - SCROLLBAR, height - SCROLLBAR));
      if (size < cellSize && size >= LEGIBLE) setChosen({ shape, size });
      return size >= Math.min(cellSize, LEGIBLE);
    },
  };
}

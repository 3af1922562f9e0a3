// What the board and the map share.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export type Pen = CanvasRenderingContext2D;

/** Clears a canvas to this size in CSS pixels, at the screen's own resolution. */
export function freshPen(canvas: HTMLCanvasElement, width: number, height: number): Pen {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return pen;
}

export function font(pixels: number, weight = 400): string {
  return `${weight} ${Math.round(pixels)}px Inter, system-ui, sans-serif`;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Measures at the start and when the window is resized, since measuring forces a layout. */
function useMeasure(measure: () => number, first: number | (() => number)): number {
  const [length, setLength] = useState(first);
  useLayoutEffect(() => {
    const follow = (): void => setLength(measure());
    follow();
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);
  return length;
}

/** The width of an element, and 0 until it is measured. */
export function useWidth(element: RefObject<HTMLElement>): number {
  return useMeasure(() => element.current?.clientWidth ?? 0, 0);
}

/**
 * The height for a board or a map, in pixels. It leaves room for all that is `around` it, unless
 * that makes it less than `least`. It always leaves room for what stays `over` it.
 */
export function useStageHeight(room: { least: number; around: number; over: number }): number {
  const measure = (): number => document.documentElement.clientHeight;
  const height = useMeasure(measure, measure);
  return Math.min(Math.max(room.least, height - room.around), Math.max(150, height - room.over));
}

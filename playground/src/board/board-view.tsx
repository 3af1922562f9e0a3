import type { Pair } from "lastmove";
import type { CSSProperties, JSX, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { useWidth } from "../ui/canvas";
import { IconButton } from "../ui/icon";
import { usePalette } from "../ui/palette";
import { capitalized, cellName, counted } from "../ui/words";
import { placeOf } from "./layout";
import { type Area, areaAround, cellAfterKey, cellUnder, scrollToArea } from "./navigation";
import { paintBoard, RULER } from "./paint-board";
import type { Tile } from "./tiles";
import { useZoom, type Zoom } from "./use-zoom";

interface Props {
  rows: number;
  cols: number;
  /** Also gets the cell that the mouse or the keyboard is on. */
  tileAt: (cell: number, pointed: number | null) => Tile;
  describe: (cell: number) => string;
  onPick: (cell: number) => void;
  /**
   * The cells that the visitor has asked to see. Each new list scrolls to them, or to the first if
   * they lie too far apart. Nothing else scrolls the board, since a finger may be on its way to it.
   */
  sought: Pair[];
  /** A cell to draw the eye to while none is sought. */
  latest?: Pair | undefined;
  /** What to say under the board while no cell is pointed at. */
  advice: string;
}

function ZoomButtons({ zoom }: { zoom: Zoom }): JSX.Element {
  const { closer, further, fit } = zoom;
  return (
    <div class="row">
      <IconButton icon="minus" label="Zoom out" disabled={!further} onClick={() => further?.()} />
      <IconButton icon="plus" label="Zoom in" disabled={!closer} onClick={() => closer?.()} />
      <IconButton icon="fit" label="Show the whole board" disabled={!fit} onClick={() => fit?.()} />
    </div>
  );
}

/** A board of any size that answers to the mouse, touch and the keyboard. */
export function BoardView(props: Props): JSX.Element {
  const { rows, cols, sought } = props;
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const zoom = useZoom(props, useWidth(frame), scroller);
  const grid = { rows, cols, cellSize: zoom.cellSize };
  const palette = usePalette();

  // The mouse and the keys move one cursor, but only the keys draw it.
  const [cursor, setCursor] = useState({ cell: 0, by: "nothing" as "mouse" | "keys" | "nothing" });
  const cell = Math.min(cursor.cell, rows * cols - 1);
  const pointed = cursor.by === "nothing" ? null : cell;
  const point = (at: number | null, by: "mouse" | "keys"): void => {
    const next = at === null ? { cell, by: "nothing" as const } : { cell: at, by };
    if (next.cell !== cursor.cell || next.by !== cursor.by) setCursor(next);
  };

  const paint = (): void => {
    if (!canvas.current || !scroller.current) return;
    paintBoard(canvas.current, scroller.current, {
      ...grid,
      tileAt: (index) => props.tileAt(index, pointed),
      cursor: cursor.by === "keys" ? cell : null,
      palette,
    });
  };
  // The scroll waits for the next drawing, which has the new size of the cells.
  const [due, setDue] = useState<Area>();
  useLayoutEffect(() => {
    if (sought.length === 0) return;
    const area = areaAround(sought, grid);
    setDue(zoom.makeRoomFor(area) ? area : areaAround(sought.slice(0, 1), grid));
  }, [sought]);
  useLayoutEffect(() => {
    if (due && scroller.current) scrollToArea(due, "middle", scroller.current, grid.cellSize);
  }, [due]);
  useLayoutEffect(paint);

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const isPick = event.key === "Enter" || event.key === " ";
    const next = isPick ? cell : cellAfterKey(event.key, cell, grid);
    if (next === null) return;
    event.preventDefault();
    point(next, "keys");
    const area = areaAround([placeOf(grid, next)], grid);
    scrollToArea(area, "edge", event.currentTarget, grid.cellSize);
    // A cursor that did not show was not chosen, so the key only reveals it.
    if (isPick && pointed !== null) props.onPick(cell);
  };
  const under = (event: MouseEvent): number | null =>
    scroller.current && cellUnder(event, scroller.current, grid);
  // `guardDoubleClicks` compares elements, and all the cells are one element.
  const onClick = (event: MouseEvent): void => {
    const picked = under(event);
    if (picked !== null && event.detail <= 1) props.onPick(picked);
  };
  const boxOf = (at: Pair): CSSProperties => {
    const [top, left] = at.map((line) => RULER + line * grid.cellSize);
    return { top, left, width: grid.cellSize, height: grid.cellSize };
  };

  const pinged = sought[0] ?? props.latest;
  const caption =
    pointed === null
      ? props.advice
      : `${capitalized(cellName(placeOf(grid, pointed)))}: ${props.describe(pointed)}.`;
  return (
    <div class="board" ref={frame}>
      <div class="board-room" style={{ height: zoom.isUseful ? zoom.height : "auto" }}>
        <div
          class="board-window"
          ref={scroller}
          style={{ maxHeight: zoom.height }}
          role="application"
          aria-label={`Board of ${counted(rows, "row")} and ${counted(cols, "column")}. Arrow keys move, and Enter clicks.`}
          tabIndex={0}
          onScroll={paint}
          onKeyDown={onKeyDown}
          onFocus={(event) => event.currentTarget.matches(":focus-visible") && point(cell, "keys")}
          onBlur={() => point(null, "keys")}
        >
          <div
            class="board-extent"
            style={{ width: RULER + cols * grid.cellSize, height: RULER + rows * grid.cellSize }}
            onClick={onClick}
            onPointerMove={(event) => event.pointerType === "mouse" && point(under(event), "mouse")}
            onPointerLeave={() => cursor.by === "mouse" && point(null, "mouse")}
          >
            <canvas ref={canvas} aria-hidden="true" />
            {pinged && <span key={sought[0] ?? pinged.join()} class="ping" style={boxOf(pinged)} />}
          </div>
        </div>
      </div>
      <div class="board-foot">
        <p aria-live={cursor.by === "keys" ? "polite" : "off"}>{caption}</p>
        {zoom.isUseful && <ZoomButtons zoom={zoom} />}
      </div>
    </div>
  );
}

import type { Pair } from "lastmove";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Sieved } from "../engine/stones-jobs";
import { useStageHeight, useWidth } from "../ui/canvas";
import { Choices } from "../ui/choices";
import { IconButton } from "../ui/icon";
import { usePalette } from "../ui/palette";
import { counted, grouped } from "../ui/words";
import { AXIS, paintMap } from "./paint-map";
import { snapped } from "./points";
import { BOUNDS } from "./table";
import { useGestures } from "./use-gestures";
import { encodeView, type View, viewTo, zoomedOn } from "./view";

const RANGES = [100, 1000, ...BOUNDS];
/** A tap this near a losing position asks about it. */
const SNAP_PIXELS = 8;
const KEY_HELP = "Arrow keys pan, plus and minus zoom, and Enter asks about the middle.";

interface Props {
  sieved: Sieved | undefined;
  view: View;
  change: (next: (view: View) => View) => void;
  asked: Pair | null;
  target: Pair | null;
  onAsk: (piles: Pair) => void;
}

/** The losing positions, to pan and zoom over. */
export function PairsMap({ sieved, view, change, asked, target, onAsk }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const height = useStageHeight({ least: 440, around: 290, over: 30 });
  const room = Math.min(useWidth(frame), height);
  const side = Math.max(1, room - AXIS);
  const palette = usePalette();
  useLayoutEffect(() => {
    if (canvas.current) paintMap(canvas.current, { view, side, sieved, asked, target, palette });
  }, [view, side, sieved, asked?.join(), target?.join(), palette]);

  const onTap = ([x, y]: Pair): void => {
    const point: Pair = [view.left + x * view.span, view.bottom + y * view.span];
    onAsk(snapped(sieved?.pairs ?? new Uint32Array(), point, (SNAP_PIXELS / side) * view.span));
  };
  const zoom = (factor: number): void => change((old) => zoomedOn(old, factor, asked));
  const gestures = useGestures({ side, change, zoom, onTap });
  const range = RANGES.find((end) => encodeView(viewTo(end)) === encodeView(view));

  return (
    <section class="card table-top" aria-label="Map">
      <div class="map-tools">
        <Choices
          label="Piles up to"
          options={RANGES.map((end) => [
            `${end}`,
            end.toLocaleString("en", { notation: "compact" }),
          ])}
          value={range?.toString()}
          onChange={(end) => change(() => viewTo(Number(end)))}
        />
        <div class="row">
          <IconButton icon="minus" label="Zoom out" onClick={() => zoom(0.5)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => zoom(2)} />
        </div>
      </div>
      <div ref={frame}>
        <div
          class="map"
          role="application"
          aria-label={`Map of the losing positions. ${KEY_HELP}`}
          tabIndex={0}
          {...gestures}
        >
          <canvas ref={canvas} aria-hidden="true" />
        </div>
      </div>
      <p class="extent faint" role="status">
        {sieved &&
          `Sieved: ${counted(sieved.pairs.length / 2, "losing pair")} up to ${grouped(sieved.bound)}.`}
      </p>
      <ul class="legend" aria-label="Legend">
        <li>
          <span class="key key-point" /> Losing position
        </li>
        <li>
          <span class="key key-asked" /> Your piles
        </li>
        <li>
          <span class="key key-target" /> A winning move
        </li>
        <li>
          <span class="key key-unknown" /> Not sieved
        </li>
      </ul>
    </section>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { freshPen } from "../ui/canvas";
import { usePalette } from "../ui/palette";
import { paintTile, setTileFont, type Tile } from "./tiles";

const SIZE = 24;

function Swatch({ tile }: { tile: Tile }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = usePalette();
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const pen = freshPen(canvas.current, SIZE, SIZE);
    setTileFont(pen, SIZE);
    paintTile(pen, tile, [0, 0, SIZE], palette);
  }, [JSON.stringify(tile), palette]);
  return <canvas ref={canvas} aria-hidden="true" />;
}

export type LegendEntry = [Tile, string];

export function Legend({ entries }: { entries: LegendEntry[] }): JSX.Element {
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map(([tile, meaning]) => (
        <li key={meaning}>
          <Swatch tile={tile} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}

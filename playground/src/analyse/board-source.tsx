import type { ComponentChildren, JSX } from "preact";

import { emptyLayout, type Layout, type Size, sizeOf } from "../board/layout";
import { SizePicker } from "../board/size-picker";
import { quick } from "../engine/client";
import { Icon } from "../ui/icon";

interface Props {
  layout: Layout;
  board: string;
  onBoard: (layout: Layout) => void;
  children: ComponentChildren;
}

/** The ways to get another board. */
export function BoardSource({ layout, board, onBoard, children }: Props): JSX.Element {
  const size = sizeOf(layout);
  const deal = (wanted: Size): void => void quick("dealBoard", wanted).then(onBoard);
  return (
    <section class="card stack">
      <h2>Another board</h2>
      <SizePicker board={board} size={size} onDeal={deal} />
      <div class="row even">
        <button type="button" disabled={size.mines === 0} onClick={() => deal(size)}>
          <Icon name="again" /> Shuffle
        </button>
        <button type="button" onClick={() => onBoard(emptyLayout(size.rows, size.cols))}>
          Clear the mines
        </button>
      </div>
      {children}
    </section>
  );
}

import type { ComponentChildren, JSX } from "preact";

import { Icon } from "./icon";

/** Something went wrong, or needs the visitor's attention. */
export function Notice({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice" role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}

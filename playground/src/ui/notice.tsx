import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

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

/** A notice under the form that it answers. It comes into sight if the form is at the screen's edge. */
export function Refusal({ why }: { why: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [why]);
  return (
    <div class="refusal" ref={box}>
      <Notice>{why}</Notice>
    </div>
  );
}

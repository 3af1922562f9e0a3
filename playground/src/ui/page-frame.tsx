import type { ComponentChildren, JSX } from "preact";

interface Props {
  title: string;
  /** The rules, or what the page is for, in a sentence or two. */
  lead: ComponentChildren;
  /** The board, the piles or the map. */
  stage: ComponentChildren;
  /** The cards beside the stage, or under it on a narrow screen. */
  children: ComponentChildren;
}

export function PageFrame({ title, lead, stage, children }: Props): JSX.Element {
  return (
    <>
      <div class="intro">
        <h1>{title}</h1>
        <p>{lead}</p>
      </div>
      <div class="columns">
        <div class="stage">{stage}</div>
        <div class="side">{children}</div>
      </div>
    </>
  );
}

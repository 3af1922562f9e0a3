import type { JSX } from "preact";

export function Loading(): JSX.Element {
  return (
    <div class="stack" role="status">
      Loading the solver…
      <progress aria-label="Loading the solver" />
    </div>
  );
}

/** Stands in for a page until the solver has loaded and given its first answer. */
export function Waiting(): JSX.Element {
  return (
    <div class="card dead-end">
      <Loading />
    </div>
  );
}

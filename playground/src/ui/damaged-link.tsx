import type { JSX } from "preact";

import { addressOf, type Page } from "../address/route";
import { EngineError } from "../engine/client";
import { Icon } from "./icon";
import { capitalized } from "./words";

/** Stands in for a page whose address cannot be followed. */
export function DamagedLink({ page, error }: { page: Page; error: Error }): JSX.Element {
  const isLink = !(error instanceof EngineError);
  return (
    <section class="card dead-end" role="alert">
      <Icon name="warning" />
      <h1>{isLink ? "This link is damaged" : "The playground could not start"}</h1>
      <p>{capitalized(error.message)}.</p>
      {isLink ? (
        <a class="button primary" href={addressOf(page)}>
          Start afresh
        </a>
      ) : (
        <button type="button" class="primary" onClick={() => location.reload()}>
          Reload
        </button>
      )}
    </section>
  );
}

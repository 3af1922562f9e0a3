import type { JSX } from "preact";

import { go, type Page } from "../address/route";
import { useJob } from "../engine/use-job";
import { DamagedLink } from "./damaged-link";
import { Waiting } from "./waiting";

/** Stands in for a page while its first position is dealt. */
export function Redirect({ page, to }: { page: Page; to: () => Promise<string> }): JSX.Element {
  const job = useJob(page, async ({ signal }) => {
    const address = await to();
    if (!signal.aborted) go(address, "replace");
  });
  if (job.error) return <DamagedLink page={page} error={job.error} />;
  return <Waiting />;
}

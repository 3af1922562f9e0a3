import type { Pair } from "lastmove";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { LinkError } from "../address/fields";
import { addressOf, go } from "../address/route";
import { MAX_PILE as MAX_PLAYED } from "../play/pile-sizes";
import { JobStatus } from "../ui/job-status";
import { Notice } from "../ui/notice";
import { PageFrame } from "../ui/page-frame";
import { useStateFor } from "../ui/use-state-for";
import { Loading } from "../ui/waiting";
import { grouped } from "../ui/words";
import { Details, Verdict } from "./answer";
import { PairsMap } from "./pairs-map";
import { parsePile, PilesForm } from "./piles-form";
import { useSieve } from "./use-sieve";
import { decodeView, encodeView, showing, type View, viewTo } from "./view";

/** Browsers limit how often an address may change, so a drag is written down when it rests. */
const MILLISECONDS_OF_REST = 250;

function toNumbers([a, b]: Pair<bigint>): Pair {
  return [Number(a), Number(b)];
}

function mapAddress([a, b]: Pair<bigint>, view: View): string {
  return addressOf("explore", { a: `${a}`, b: `${b}`, view: encodeView(view) });
}

export function explorePage(fields: URLSearchParams): JSX.Element {
  if (fields.has("a") !== fields.has("b")) throw new LinkError("it has only one of two piles");
  const a = parsePile(fields.get("a") ?? "80");
  const b = parsePile(fields.get("b") ?? "45");
  if (a === null || b === null) throw new LinkError("a pile is not a whole number below 2⁶⁴");
  const code = fields.get("view");
  const view = code === null ? showing(viewTo(100), toNumbers([a, b])) : decodeView(code);
  return <ExplorePage piles={[a, b]} linked={view} />;
}

function ExplorePage({ piles, linked }: { piles: Pair<bigint>; linked: View }): JSX.Element {
  // The view that the visitor is moving, until the address has caught up with it.
  const [moving, setMoving] = useState<View | null>(null);
  const view = moving ?? linked;
  useLayoutEffect(() => setMoving(null), [linked]);
  // A plain effect would clear its timer a frame late, and the old view could then undo the new.
  useLayoutEffect(() => {
    if (!moving) return;
    const from = location.hash;
    const record = (): void => {
      if (location.hash === from) go(mapAddress(piles, moving), "replace");
    };
    const timer = setTimeout(record, MILLISECONDS_OF_REST);
    return () => clearTimeout(timer);
  }, [moving]);

  const sieve = useSieve(view, piles);
  const { facts } = sieve;
  // While the form holds refused piles, nothing is said about those before them.
  const [objection, setObjection] = useStateFor<string>(piles.join());
  const ask = (next: Pair<bigint>): void => {
    setObjection();
    sieve.resume(next);
    go(mapAddress(next, showing(view, toNumbers(next))));
  };
  const move = objection ? undefined : facts.value?.move;
  const isPlayable = piles.every((pile) => pile <= MAX_PLAYED) && piles[0] + piles[1] > 0;
  const isBusy = sieve.jobs.some(({ status }) => status === "running");
  const hasFailed = [...sieve.jobs, facts].some(({ error }) => error);
  // The last answer stays for the moment that the next one takes, so that nothing flickers.
  const shown = objection || facts.error ? undefined : facts.latest;

  return (
    <PageFrame
      title="Explore stones"
      lead={
        <>
          Each dot is a pair of piles from which every move loses. From anywhere else, one move
          reaches a dot. <strong>Drag, zoom, and click any point to ask about it.</strong>
        </>
      }
      stage={
        <PairsMap
          sieved={sieve.table}
          view={view}
          change={(next) => setMoving((old) => next(old ?? linked))}
          asked={objection ? null : toNumbers(piles)}
          target={move?.isProved && move.value ? toNumbers(move.value.pilesAfter) : null}
          onAsk={([a, b]) => ask([BigInt(a), BigInt(b)])}
        />
      }
    >
      <section class="card stack question">
        <h2>Ask about any piles</h2>
        <PilesForm
          piles={piles}
          isRefused={Boolean(objection)}
          onAsk={ask}
          onRefuse={setObjection}
        />
      </section>
      <section class="card stack answer" aria-label="Answer">
        {shown && <Verdict facts={shown} />}
        {objection && <Notice>{objection}</Notice>}
        {!shown && !objection && (hasFailed ? <p class="faint">No answer yet.</p> : <Loading />)}
        <JobStatus job={facts} label="The answer" />
        {sieve.jobs.map((job) => (
          <JobStatus key={job.bound} job={job} label={`The sieve to ${grouped(job.bound)}`} />
        ))}
      </section>
      {shown && (
        <Details facts={shown} onAsk={ask} onFurther={isBusy ? undefined : sieve.goFurther} />
      )}
      {isPlayable && !objection && (
        <a class="onward" href={addressOf("stones", { piles: piles.join(".") })}>
          Play from these piles
        </a>
      )}
    </PageFrame>
  );
}

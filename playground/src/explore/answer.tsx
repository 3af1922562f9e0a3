import type { Pair } from "lastmove";
import type { JSX } from "preact";

import type { StonesFacts } from "../engine/stones-jobs";
import { amounts, counted, grouped } from "../ui/words";
import { boundForVerdict, nextBound } from "./use-sieve";
import { MAP_END } from "./view";

const MOVES_LISTED = 12;

function both(piles: Pair<bigint>): string {
  return piles.map(grouped).join(" and ");
}

function verdictOf(facts: StonesFacts): [string, string] {
  const { piles, move } = facts;
  if (boundForVerdict(facts) > 0) return ["Not decided yet", `${both(piles)} need a longer sieve.`];
  if (!move.isProved) {
    const reach = `The losing pairs up to ${grouped(facts.bound)} do not settle ${both(piles)}`;
    return ["Undecided", `${reach}, so no winner is named.`];
  }
  if (!move.value) {
    const isEmpty = piles.every((pile) => pile === 0n);
    const why = isEmpty ? "There is no move." : `Every move from ${both(piles)} loses.`;
    return ["The second player wins", why];
  }
  const { taken, pilesAfter } = move.value;
  return ["The first player wins", `Take ${amounts(taken)}, leaving ${both(pilesAfter)}.`];
}

export function Verdict({ facts }: { facts: StonesFacts }): JSX.Element {
  const [headline, detail] = verdictOf(facts);
  const isOffMap = facts.piles.some((pile) => pile > MAP_END);
  return (
    <div role="status">
      <h2>{headline}</h2>
      <p>
        {detail} {facts.grundy !== undefined && `The Grundy value is ${facts.grundy}.`}
        {isOffMap && `These piles lie beyond the map, which ends at ${grouped(MAP_END)}.`}
      </p>
    </div>
  );
}

interface Props {
  facts: StonesFacts;
  onAsk: (piles: Pair<bigint>) => void;
}

/** The verdict's move comes first. It says why, where it cannot list them all. */
function WinningMoves({ facts: { move, moves, bound }, onAsk }: Props): JSX.Element {
  const advised = move.isProved && move.value ? [move.value.pilesAfter] : [];
  const all = moves.isProved ? moves.value.map(({ pilesAfter }) => pilesAfter) : [];
  const others = all.filter((piles) => piles.join() !== advised.join());
  const listed = [...advised, ...others.slice(advised.length - MOVES_LISTED)];
  const summary = (): string => {
    if (!moves.isProved) {
      const why = `The losing pairs up to ${grouped(bound)} are too few to list them all.`;
      return listed.length > 0 ? `${why} One leaves:` : why;
    }
    if (all.length === 0) return "There is none.";
    return `${counted(all.length, "winning move")}, ${all.length > listed.length ? "some " : ""}leaving:`;
  };
  return (
    <div>
      <p class="faint">{summary()}</p>
      <div class="chips">
        {listed.map((piles) => (
          <button type="button" key={piles.join()} onClick={() => onAsk(piles)}>
            {both(piles)}
          </button>
        ))}
      </div>
    </div>
  );
}

function Partners({ facts, onAsk }: Props): JSX.Element {
  return (
    <>
      <p class="faint">A pile makes a losing pair with at most one other.</p>
      {facts.partners.map(([pile, found]) => {
        const partner = found.isProved ? found.value : undefined;
        return (
          <p class="partner" key={`${pile}`}>
            <span>{grouped(pile)}</span>
            {partner === undefined && <span class="faint">undecided</span>}
            {partner === null && <span class="faint">has none, at any size</span>}
            {typeof partner === "bigint" && (
              <button type="button" onClick={() => onAsk([pile, partner])}>
                with {grouped(partner)}
              </button>
            )}
          </p>
        );
      })}
    </>
  );
}

/** Whether a longer sieve could fill a gap. Any new pair may be one move from undecided piles. */
function canSayMore({ piles: [a, b], bound, move, moves, partners }: StonesFacts): boolean {
  if (!move.isProved) return bound < MAP_END;
  const open = partners.filter(([, partner]) => !partner.isProved).map(([pile]) => pile);
  if (!moves.isProved) open.push(a < b ? a : b);
  return open.some((pile) => nextBound(pile, bound) > 0);
}

/** `onFurther` is absent while a sieve runs. */
export function Details(props: Props & { onFurther: (() => void) | undefined }): JSX.Element {
  const { facts, onFurther } = props;
  return (
    <section class="card stack" aria-label="Winning moves and partners">
      <h2>Winning moves</h2>
      <WinningMoves {...props} />
      <h2>Partners</h2>
      <Partners {...props} />
      {onFurther && canSayMore(facts) && (
        <button type="button" onClick={onFurther}>
          Sieve to {grouped(MAP_END)}
        </button>
      )}
    </section>
  );
}

import type { Pair } from "lastmove";
import type { JSX } from "preact";

import { decodePair, LinkError } from "../address/fields";
import { addressOf, go, type Step } from "../address/route";
import { quick } from "../engine/client";
import { useJob } from "../engine/use-job";
import { DamagedLink } from "../ui/damaged-link";
import { PageFrame } from "../ui/page-frame";
import { Redirect } from "../ui/redirect";
import { Waiting } from "../ui/waiting";
import { amounts, counted, grouped } from "../ui/words";
import { type Match, matchFields, readMatch } from "./match";
import { MAX_PILE, PileSizes, randomPiles, sizeNameOf } from "./pile-sizes";
import { MoveList, Settings } from "./side-cards";
import { StonesPiles } from "./stones-piles";
import { TableTop } from "./table-top";
import { type Game, useTurns } from "./use-turns";
import { useWayBack } from "./use-way-back";

/** Both moves shrink the same piles, so the eye needs a moment between them. */
const MILLISECONDS_BEFORE_REPLY = 450;

function gameAddress(start: Pair, match: Match): string {
  return addressOf("stones", { piles: start.join("."), ...matchFields(match) });
}

export function stonesPage(fields: URLSearchParams): JSX.Element {
  const match = readMatch(fields);
  const piles = fields.get("piles");
  if (piles === null) {
    if (match.moves.length > 0) throw new LinkError("it has moves but no piles");
    const address = gameAddress(randomPiles("Small"), match);
    return <Redirect page="stones" to={() => Promise.resolve(address)} />;
  }
  const start = decodePair(piles, "“piles”");
  if (Math.max(...start) > MAX_PILE) throw new LinkError(`a pile is above ${grouped(MAX_PILE)}`);
  return <StonesPage start={start} match={match} />;
}

function StonesPage({ start, match }: { start: Pair; match: Match }): JSX.Element {
  const played = { start, moves: match.moves };
  const address = gameAddress(start, match);
  const position = useJob(address, () => quick("stonesPosition", played));
  const game: Game = {
    id: start.join(),
    match,
    setMatch: (next, step?: Step) => go(gameAddress(start, next), step),
    async choose() {
      await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BEFORE_REPLY));
      return quick("stonesChoice", { ...played, beatable: match.opponent === "beatable" });
    },
    hint: () => quick("stonesHint", played),
  };
  const turns = useTurns(game);
  const wayBack = useWayBack("stones", position.value ? address : null, match);

  if (position.error) return <DamagedLink page="stones" error={position.error} />;
  const shown = position.latest;
  if (!shown) return <Waiting />;

  const begin = (piles: Pair): void => go(gameAddress(piles, { ...match, moves: [] }));
  const size = sizeNameOf(start);
  const [first, second] = shown.piles;
  return (
    <PageFrame
      title="Two piles of stones"
      lead={
        <>
          Take turns: take some stones from one pile, and a multiple of that many from the other, or
          none. So 2 and 6 is a move, and 2 and 3 is not.{" "}
          <strong>Take the last stone to win.</strong>
        </>
      }
      stage={
        <TableTop
          game={game}
          turns={turns}
          played={shown.moves.length}
          isOver={shown.isOver}
          left={`${counted(first + second, "stone")} left`}
          describe={(move) => `took ${amounts(move)}`}
          advise={(move) => `taking ${move.map(grouped).join(" and ")} wins`}
          onNewGame={() => begin(size ? randomPiles(size) : start)}
        >
          <StonesPiles
            position={shown}
            match={match}
            canMove={turns.isPersonsTurn && position.status === "done"}
            hinted={turns.hintedMove}
            onMove={turns.play}
          />
        </TableTop>
      }
    >
      <Settings game={game} wayBack={wayBack}>
        <PileSizes start={start} onStart={begin} />
      </Settings>
      <MoveList match={match} describe={(move) => `took ${move.map(grouped).join(" and ")}`} />
      <a class="onward" href={addressOf("explore", { a: `${first}`, b: `${second}` })}>
        See these piles on the map
      </a>
    </PageFrame>
  );
}

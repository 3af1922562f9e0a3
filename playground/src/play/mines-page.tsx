import type { Pair } from "lastmove";
import type { JSX } from "preact";

import { decodeBoard, encodeBoard } from "../address/board-code";
import { LinkError } from "../address/fields";
import { addressOf, go, type Step } from "../address/route";
import { useAhead } from "../address/use-ahead";
import { type Layout, placeOf, type Size, sizeOf } from "../board/layout";
import { SizePicker } from "../board/size-picker";
import { quick, quickThenLong } from "../engine/client";
import type { MinesPosition } from "../engine/mines-jobs";
import { useJob } from "../engine/use-job";
import { DamagedLink } from "../ui/damaged-link";
import { PageFrame } from "../ui/page-frame";
import { Redirect } from "../ui/redirect";
import { useStateFor } from "../ui/use-state-for";
import { Waiting } from "../ui/waiting";
import { cellName, counted } from "../ui/words";
import { type Match, matchFields, readMatch } from "./match";
import { MinesBoard } from "./mines-board";
import { MoveList, Settings } from "./side-cards";
import { TableTop } from "./table-top";
import { type Game, useTurns } from "./use-turns";
import { useWayBack } from "./use-way-back";

function gameAddress(board: string, match: Match): string {
  return addressOf("mines", { board, ...matchFields(match) });
}

async function newGameAddress(size: Size, match: Match): Promise<string> {
  return gameAddress(encodeBoard(await quick("dealBoard", size)), { ...match, moves: [] });
}

function describe(move: Pair): string {
  return `clicked ${cellName(move)}`;
}

export function minesPage(fields: URLSearchParams): JSX.Element {
  const match = readMatch(fields);
  const board = fields.get("board");
  if (board === null && match.moves.length > 0) throw new LinkError("it has moves but no board");
  if (board === null) {
    return <Redirect page="mines" to={() => newGameAddress(LEVELS.beginner, match)} />;
  }
  return <MinesPage board={board} layout={decodeBoard(board)} match={match} />;
}

function MinesPage(props: { board: string; layout: Layout; match: Match }): JSX.Element {
  const { board, layout, match } = props;
  const played = { layout, moves: match.moves };
  const address = gameAddress(board, match);
  const beatable = match.opponent === "beatable";
  const { known, arrive } = useAhead<MinesPosition>(address);
  const position = useJob(address, () => quick("minesPosition", played), known);
  const [refusal, setRefusal] = useStateFor<string>(address);
  const [sought, setSought] = useStateFor<Pair>(address);
  const game: Game = {
    id: board,
    match,
    setMatch: (next, step?: Step) => go(gameAddress(board, next), step),
    choose(watch) {
      const input = { ...played, beatable };
      return quickThenLong("minesChoice", input, (choice) => choice?.outlook !== "unproved", watch);
    },
    hint: (watch) => quickThenLong("minesHint", played, (hint) => hint.isProved, watch),
  };
  const turns = useTurns(game);
  const wayBack = useWayBack("mines", position.value ? address : null, match);

  if (position.error) return <DamagedLink page="mines" error={position.error} />;
  const shown = position.latest;
  if (!shown) return <Waiting />;

  // The move and its reply take one trip to the worker, so the page is drawn once for both.
  const play = async (move: Pair): Promise<void> => {
    const from = location.hash;
    const input = { layout, moves: [...match.moves, move], beatable };
    const next = await quick(match.opponent === "person" ? "minesPosition" : "minesReply", input);
    arrive(from, gameAddress(board, { ...match, moves: next.moves }), next);
  };
  const onPick = (cell: number): void => {
    if (!position.value || !turns.isPersonsTurn || shown.hidden === 0) return;
    const move = placeOf(layout, cell);
    const isMine = shown.cells.roles[cell] === "mine";
    if (isMine) setRefusal("That is a mine. Click a number or a blank.");
    else if (shown.ages[cell] !== 0) setRefusal("That cell is already cleared.");
    else play(move).catch(() => turns.play(move));
  };
  const askForHint = (): void => {
    setRefusal();
    setSought();
    turns.askForHint();
  };
  const deal = (size: Size): void => void newGameAddress(size, match).then(go);

  return (
    <PageFrame
      title="Minesweeper for two"
      lead={
        <>
          The mines are in plain sight. Take turns: a number clears only itself, and a blank clears
          its whole opening: the blanks joined to it, and the numbers around them.{" "}
          <strong>Clear the last cell to win.</strong>
        </>
      }
      stage={
        <TableTop
          game={game}
          turns={{ ...turns, askForHint }}
          played={shown.moves.length}
          isOver={shown.hidden === 0}
          left={`${counted(shown.hidden, "cell")} left`}
          describe={describe}
          advise={(move) => `${cellName(move)} wins`}
          objection={refusal}
          onShow={(move) => setSought([...move])}
          onNewGame={() => deal(sizeOf(layout))}
        >
          <MinesBoard
            position={shown}
            match={match}
            hinted={turns.hintedMove}
            sought={sought ?? null}
            onPick={onPick}
          />
        </TableTop>
      }
    >
      <Settings game={game} wayBack={wayBack}>
        <SizePicker board={board} size={sizeOf(layout)} onDeal={deal} />
      </Settings>
      <MoveList match={match} describe={describe} />
      <a class="onward" href={addressOf("analyse", { board })}>
        Who wins this board, and why?
      </a>
    </PageFrame>
  );
}

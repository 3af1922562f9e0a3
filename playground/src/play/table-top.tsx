import type { Pair } from "lastmove";
import type { ComponentChildren, JSX } from "preact";

import { Icon, IconButton } from "../ui/icon";
import { JobStatus } from "../ui/job-status";
import { isComputer, type Match, nameOf, type Seat, seatOf, undone } from "./match";
import type { Game, Turns } from "./use-turns";

export function SeatMark({ seat }: { seat: Seat }): JSX.Element {
  return <span class={`seat seat-${seat}`} aria-hidden="true" />;
}

function headline(match: Match, seat: Seat, isOver: boolean): string {
  const name = nameOf(match, seat);
  if (isOver) return name === "You" ? "You win!" : `${name} wins`;
  if (isComputer(match, seat)) return "The computer’s turn";
  return name === "You" ? "Your turn" : `${name}’s turn`;
}

interface Props {
  game: Game;
  turns: Turns;
  /** The number of moves that the stage shows, which can lag behind the address for a moment. */
  played: number;
  isOver: boolean;
  /** What is left to play for, such as "12 cells left". */
  left: string;
  /** Continues a player's name. */
  describe: (move: Pair) => string;
  /** Continues "Hint:". */
  advise: (move: Pair) => string;
  /** Why the visitor's last try was no move. */
  objection?: string | undefined;
  /** Brings a move into view, on a stage that can scroll. */
  onShow?: (move: Pair) => void;
  onNewGame: () => void;
  children: ComponentChildren;
}

function remarkOf({ turns, advise, objection }: Props): string {
  const hint = turns.hint.value;
  if (objection) return objection;
  if (hint && !hint.isProved) return "No hint: the position is undecided.";
  if (hint?.value) return `Hint: ${advise(hint.value)}.`;
  if (hint) return "Hint: every move loses to perfect play.";
  if (turns.isUnproved) return "Undecided, so that move is not proved.";
  return "";
}

function LastMove({ game: { match }, describe }: Props): JSX.Element {
  const move = match.moves.at(-1);
  if (!move) return <span class="faint">Nobody has moved yet.</span>;
  const seat = seatOf(match, match.moves.length - 1);
  return (
    <>
      <SeatMark seat={seat} /> {nameOf(match, seat)} {describe(move)}.
    </>
  );
}

function News(props: Props): JSX.Element {
  const { turns } = props;
  return (
    <div class="news">
      <p role="status">
        <LastMove {...props} />
      </p>
      <p class="remark" role="status">
        {remarkOf(props)}
      </p>
      <JobStatus job={turns.reply} label="The computer’s search" />
      <JobStatus job={turns.hint} label="The search for a hint" />
    </div>
  );
}

/** The card of a game: whose turn it is, the board or the piles, and the buttons. */
export function TableTop(props: Props): JSX.Element {
  const { game, turns, played, isOver, onShow } = props;
  const { match, setMatch } = game;
  const seat = seatOf(match, isOver ? played + 1 : played);
  const move = match.moves.at(-1);
  const before = undone(match);
  const ending = `${nameOf(match, seatOf(match, played))} had no move left.`;
  return (
    <section class="card table-top" aria-label="Game">
      <div class={isOver ? `turn over over-${seat}` : "turn"}>
        <div class="status">
          {onShow && move && !isOver && (
            <IconButton icon="find" label="Show the last move" onClick={() => onShow(move)} />
          )}
          <div class="headline" role="status">
            <h2>
              {isOver ? <Icon name="cup" /> : <SeatMark seat={seat} />}
              {headline(match, seat, isOver)}
            </h2>
            <p>{isOver ? ending : props.left}</p>
          </div>
          <News {...props} />
        </div>
        <div class="row">
          <button
            type="button"
            aria-disabled={isOver}
            onClick={() => !isOver && turns.isPersonsTurn && turns.askForHint()}
          >
            <Icon name="hint" /> Hint
          </button>
          <button
            type="button"
            aria-disabled={!before}
            onClick={() => before && setMatch({ ...match, moves: before })}
          >
            <Icon name="undo" /> Undo
          </button>
          <button type="button" class={isOver ? "primary" : ""} onClick={props.onNewGame}>
            <Icon name="again" /> New game
          </button>
        </div>
      </div>
      {props.children}
    </section>
  );
}

import type { Pair } from "lastmove";
import type { ComponentChildren, JSX } from "preact";

import { Choices } from "../ui/choices";
import { Icon } from "../ui/icon";
import { type Match, nameOf, seatOf, withOpponent } from "./match";
import { SeatMark } from "./table-top";
import type { Game } from "./use-turns";

interface Props {
  game: Game;
  /** The address of the game that a new one has replaced. */
  wayBack: string | null;
  /** They choose the size. */
  children: ComponentChildren;
}

export function Settings(props: Props): JSX.Element {
  const { match, setMatch } = props.game;
  const isPair = match.opponent === "person";
  return (
    <section class="card stack">
      <h2>Set-up</h2>
      {props.children}
      <Choices
        label="Opponent"
        options={[
          ["perfect", "Perfect"],
          ["beatable", "Beatable"],
          ["person", "A friend"],
        ]}
        value={match.opponent}
        onChange={(opponent) => setMatch(withOpponent(match, opponent))}
      />
      <Choices
        label="Who starts"
        options={[
          ["you", isPair ? "Player 1" : "You"],
          ["opponent", isPair ? "Player 2" : "The computer"],
        ]}
        value={match.starter}
        onChange={(starter) => setMatch({ ...match, starter, moves: [] })}
      />
      {props.wayBack && (
        <a class="button way-back" href={props.wayBack}>
          <Icon name="previous" /> Back to the game that you left
        </a>
      )}
    </section>
  );
}

const MOVES_LISTED = 6;

/** The latest moves, the newest first. `describe` continues a player's name. */
export function MoveList(props: { match: Match; describe: (move: Pair) => string }): JSX.Element {
  const { match, describe } = props;
  const latest = [...match.moves.entries()].slice(-MOVES_LISTED).reverse();
  return (
    <section class="card stack">
      <h2>Moves</h2>
      {latest.length === 0 && <p class="faint">None yet.</p>}
      <ol class="moves">
        {latest.map(([index, move]) => (
          <li key={index}>
            <span class="faint">{index + 1}</span>
            <SeatMark seat={seatOf(match, index)} />
            <span>
              {nameOf(match, seatOf(match, index))} {describe(move)}.
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

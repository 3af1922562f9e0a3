//! `lastmove play`: the turns and the prompts that both games share.

mod keyboard;
mod mines;
mod stones;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use lastmove::{Opponent, Outlook};

use crate::ui::failure::Outcome;
use crate::ui::streams::Output;
use crate::ui::words::{two_numbers, whole};
use keyboard::Keyboard;

/// Play against the computer
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  lastmove play stones 20 31
  lastmove play mines --level expert --opponent beatable")]
pub enum Command {
    Stones(stones::Args),
    Mines(mines::Args),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Stones(args) => args.run(out),
            Self::Mines(args) => args.run(out),
        }
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Player {
    #[value(aliases = ["me", "human"])]
    You,
    Computer,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Strength {
    Perfect,
    Beatable,
}

#[derive(clap::Args)]
struct Start {
    /// Who moves first
    #[arg(long, value_enum, value_name = "WHO", default_value = "you")]
    first: Player,
    /// A beatable opponent makes half of its moves at random
    #[arg(long, value_enum, value_name = "KIND", default_value = "perfect")]
    opponent: Strength,
    /// The same seed gives the same deal and the same random moves [default: a new one]
    #[arg(long, value_name = "S", value_parser = whole::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl Start {
    fn seed(&self) -> u64 {
        let fresh = || RandomState::new().hash_one(()) % 1_000_000;
        self.seed.unwrap_or_else(fresh)
    }

    /// The opponent, after a line on the seed if anything depends on it.
    fn opponent(&self, seed: u64, is_dealt: bool, out: &mut Output) -> io::Result<Opponent> {
        if is_dealt || self.opponent == Strength::Beatable {
            writeln!(out, "This game is --seed {seed}.")?;
        }
        Ok(match self.opponent {
            Strength::Perfect => Opponent::perfect(),
            Strength::Beatable => Opponent::beatable(seed),
        })
    }
}

/// A move as a player types it: the stones to take, or the cell to click.
type Entry = (u64, u64);

trait Match {
    const RULES: &str;
    const PROMPT: &str;

    fn picture(&self) -> String;
    fn is_over(&self) -> bool;
    /// A winning move, if there is one. A failure says what would decide the position.
    fn hint(&mut self) -> Outcome<Option<Entry>>;
    /// The opponent's move and what is known about it, or `None` when the game is over.
    fn choose(&mut self, opponent: &mut Opponent) -> Option<(Entry, Outlook)>;
    /// Makes a move and describes it after "You" or "I", or explains why it is illegal.
    fn play(&mut self, step: Entry) -> Result<String, String>;
    fn undo(&mut self);
}

const COMMANDS: &str = "You can also type hint, undo, help or quit.";

enum Turn {
    Moved,
    Undo,
    Quit,
}

/// A game between the player at the keyboard and the computer.
struct Duel<'a, M> {
    game: M,
    opponent: Opponent,
    keyboard: Keyboard,
    out: &'a mut Output,
}

impl<M: Match> Duel<'_, M> {
    fn run(mut self, mut turn: Player) -> Outcome {
        writeln!(self.out, "{}\n{COMMANDS}", M::RULES)?;
        let mut human_moves = 0;
        while !self.game.is_over() {
            if turn == Player::Computer {
                self.computer_turn()?;
                turn = Player::You;
                continue;
            }
            match self.human_turn(human_moves > 0)? {
                Turn::Moved => {
                    human_moves += 1;
                    turn = Player::Computer;
                }
                Turn::Undo => {
                    self.game.undo();
                    self.game.undo();
                    human_moves -= 1;
                    writeln!(self.out, "Your last move and my reply are taken back.")?;
                }
                Turn::Quit => return Ok(writeln!(self.out, "Goodbye.")?),
            }
        }
        let ending = match turn {
            Player::You => "You cannot move: I win.",
            Player::Computer => "I cannot move: you win.",
        };
        Ok(writeln!(self.out, "\n{ending}")?)
    }

    fn computer_turn(&mut self) -> Outcome {
        // The search may take a while.
        self.out.flush()?;
        let choice = self.game.choose(&mut self.opponent);
        let (step, outlook) = choice.expect("the game is not over");
        let done = self.game.play(step).expect("the library's moves are legal");
        writeln!(self.out, "I {done}.")?;
        if outlook == Outlook::Unproved {
            let doubt = "I could not decide the position, so this move is not proved.";
            writeln!(self.out, "{doubt}")?;
        }
        Ok(())
    }

    fn human_turn(&mut self, can_undo: bool) -> Outcome<Turn> {
        write!(self.out, "\n{}", self.game.picture())?;
        while let Some(line) = self.keyboard.ask(M::PROMPT, self.out)? {
            match line.as_str() {
                "" => {}
                "quit" | "q" | "exit" => break,
                "help" | "?" => writeln!(self.out, "{}\n{COMMANDS}", M::RULES)?,
                "undo" | "u" if can_undo => return Ok(Turn::Undo),
                "undo" | "u" => writeln!(self.out, "You have no move to take back.")?,
                "hint" | "h" => self.hint()?,
                _ => match self.play(&line) {
                    Ok(done) => {
                        writeln!(self.out, "You {done}.")?;
                        return Ok(Turn::Moved);
                    }
                    Err(cause) => writeln!(self.out, "That is not a move: {cause}.\n{COMMANDS}")?,
                },
            }
        }
        Ok(Turn::Quit)
    }

    fn play(&mut self, line: &str) -> Result<String, String> {
        let (a, b) = two_numbers(line)?;
        self.game.play((a as u64, b as u64))
    }

    fn hint(&mut self) -> io::Result<()> {
        match self.game.hint() {
            Ok(Some((a, b))) => writeln!(self.out, "Hint: {a} {b} wins."),
            Ok(None) => writeln!(self.out, "Hint: every move loses against perfect play."),
            Err(failure) => {
                writeln!(self.out, "Hint: I cannot decide this position.")?;
                self.out.flush()?;
                failure.report();
                Ok(())
            }
        }
    }
}

//! `lastmove play`: the turns and the prompts that both games share.

mod mines;
mod stones;

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::failure::{Failure, Outcome};
use crate::streams::Output;
use crate::words::two_numbers;

/// Play against the perfect opponent
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  lastmove play stones 20 31
  lastmove play mines --first computer")]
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

#[derive(clap::Args)]
struct Start {
    /// Who moves first
    #[arg(long, value_enum, value_name = "WHO", default_value = "you")]
    first: Player,
}

/// A move is two numbers in both games.
type Move = (usize, usize);

trait Match {
    const RULES: &str;
    const PROMPT: &str;

    fn picture(&self) -> String;
    /// A winning move, if there is one.
    fn best(&mut self) -> Outcome<Option<Move>>;
    /// A move that keeps a lost game long, or `None` when the game is over.
    fn slowest(&self) -> Option<Move>;
    /// Makes a move and describes it after "You" or "I", or explains why it is illegal.
    fn play(&mut self, step: Move) -> Result<String, String>;
    fn undo(&mut self);
}

const COMMANDS: &str = "You can also type hint, undo, help or quit.";

/// The next line, cut to a sane length, or `None` at the end of the input.
fn ask(out: &mut Output, prompt: &str) -> Outcome<Option<String>> {
    write!(out, "{prompt} ")?;
    out.flush()?;
    let (mut line, mut stdin) = (Vec::new(), io::stdin().lock());
    let mut read = || {
        stdin.by_ref().take(200).read_until(b'\n', &mut line)?;
        if line.len() == 200 && !line.ends_with(b"\n") {
            line.extend("…".bytes());
            stdin.skip_until(b'\n')?;
        }
        io::Result::Ok(())
    };
    read().map_err(|error| Failure::file("standard input", error))?;
    // A terminal echoes the line ending. Without that, the next text would share the prompt's line.
    if !stdin.is_terminal() || !line.ends_with(b"\n") {
        writeln!(out)?;
    }
    Ok((!line.is_empty()).then(|| {
        String::from_utf8_lossy(&line)
            .trim_start_matches('\u{feff}')
            .trim()
            .to_lowercase()
    }))
}

enum Turn {
    Moved,
    Undo,
    Quit,
}

fn human_turn<M: Match>(game: &mut M, can_undo: bool, out: &mut Output) -> Outcome<Turn> {
    write!(out, "\n{}", game.picture())?;
    while let Some(line) = ask(out, M::PROMPT)? {
        match line.as_str() {
            "" => {}
            "quit" | "q" | "exit" => break,
            "help" | "?" => writeln!(out, "{}\n{COMMANDS}", M::RULES)?,
            "undo" | "u" if can_undo => return Ok(Turn::Undo),
            "undo" | "u" => writeln!(out, "You have no move to take back.")?,
            "hint" | "h" => match game.best()? {
                Some((a, b)) => writeln!(out, "Hint: {a} {b} wins.")?,
                None => writeln!(out, "Hint: every move loses against perfect play.")?,
            },
            _ => match two_numbers(&line).and_then(|step| game.play(step)) {
                Ok(done) => return Ok(writeln!(out, "You {done}.").map(|()| Turn::Moved)?),
                Err(cause) => writeln!(out, "That is not a move: {cause}.\n{COMMANDS}")?,
            },
        }
    }
    Ok(Turn::Quit)
}

fn run<M: Match>(mut game: M, start: &Start, out: &mut Output) -> Outcome {
    // A position that cannot be played perfectly is refused before the first move.
    game.best()?;
    writeln!(out, "{}\n{COMMANDS}", M::RULES)?;
    let (mut turn, mut human_moves) = (start.first, 0);
    while let Some(slowest) = game.slowest() {
        if turn == Player::Computer {
            let step = game.best()?.unwrap_or(slowest);
            writeln!(
                out,
                "I {}.",
                game.play(step).expect("the library's moves are legal")
            )?;
            turn = Player::You;
            continue;
        }
        match human_turn(&mut game, human_moves > 0, out)? {
            Turn::Moved => (turn, human_moves) = (Player::Computer, human_moves + 1),
            Turn::Undo => {
                game.undo();
                game.undo();
                human_moves -= 1;
                writeln!(out, "Your last move and my reply are taken back.")?;
            }
            Turn::Quit => return Ok(writeln!(out, "Goodbye.")?),
        }
    }
    let ending = if turn == Player::You {
        "You cannot move: I win."
    } else {
        "I cannot move: you win."
    };
    Ok(writeln!(out, "\n{ending}")?)
}

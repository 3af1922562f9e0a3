//! `lastmove stones`

use std::io::Write;

use lastmove::stones::{Answer, PartnerAnswer, Question};

use crate::commands::table::{Hold, Solving};
use crate::ui::failure::Outcome;
use crate::ui::streams::Output;
use crate::ui::words::{counted, json_line, whole};

/// Say who wins from two piles of stones and what to take, or which pile loses beside one pile
///
/// A move takes k > 0 stones from one pile and a multiple of k, perhaps none, from the other.
#[derive(Debug, Default, clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove stones 3 5
  lastmove stones 123456 654321 --json
  lastmove stones 20 31 --moves --grundy
  lastmove stones 4401
  lastmove stones 729995 998985 --table million.table"
)]
pub struct Args {
    /// The first pile
    #[arg(value_parser = whole::<u64>)]
    pub n: u64,
    /// The second pile; without it, print the partner of the first
    #[arg(value_parser = whole::<u64>)]
    pub m: Option<u64>,
    /// List every winning move
    #[arg(long, requires = "m")]
    pub moves: bool,
    /// Print the Grundy value, for piles up to 5000
    #[arg(long, requires = "m")]
    pub grundy: bool,
    #[command(flatten)]
    pub solving: Solving,
    #[command(flatten)]
    pub hold: Hold,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// "3 from the second pile, leaving 3 and 2".
pub fn taking((n, m): (u64, u64), (a, b): (u64, u64)) -> String {
    match (n - a, m - b) {
        (first, 0) => format!("{first} from the first pile, leaving {a} and {b}"),
        (0, second) => format!("{second} from the second pile, leaving {a} and {b}"),
        (first, second) => {
            format!("{first} from the first pile and {second} from the second, leaving {a} and {b}")
        }
    }
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let mut solver = self.solving.solver(self.hold)?;
        let refused = |error| self.solving.refusal(error, &self.command());
        if let Some(m) = self.m {
            let question = Question::new(self.n, m)
                .moves(self.moves)
                .grundy(self.grundy);
            let answer = solver.answer(question).map_err(refused)?;
            if self.json {
                return Ok(json_line(out, &answer)?);
            }
            return write_answer(&answer, out);
        }
        let answer = solver.partner(self.n).map_err(refused)?;
        if self.json {
            return Ok(json_line(out, &answer)?);
        }
        write_partner(answer, out)
    }

    fn command(&self) -> String {
        let mut command = format!("stones {}", self.n);
        if let Some(m) = self.m {
            command += &format!(" {m}");
        }
        let flags = [
            (self.moves, " --moves"),
            (self.grundy, " --grundy"),
            (self.json, " --json"),
        ];
        command.extend(
            flags
                .iter()
                .filter(|(is_set, _)| *is_set)
                .map(|(_, flag)| *flag),
        );
        command
    }
}

fn write_answer(answer: &Answer, out: &mut Output) -> Outcome {
    match (answer.winning_move, answer.piles) {
        (Some(after), piles) => {
            writeln!(out, "The first player wins: take {}.", taking(piles, after))
        }
        (None, (0, 0)) => writeln!(out, "The second player wins: there is nothing to take."),
        (None, (n, m)) => writeln!(
            out,
            "The second player wins: every move from {n} and {m} loses."
        ),
    }?;
    if let Some(value) = answer.grundy {
        writeln!(out, "The Grundy value is {value}.")?;
    }
    if let Some(moves) = answer.moves.as_ref().filter(|moves| !moves.is_empty()) {
        writeln!(out, "{}:", counted(moves.len() as u64, "winning move"))?;
        for &after in moves {
            writeln!(out, "  take {}", taking(answer.piles, after))?;
        }
    }
    Ok(())
}

fn write_partner(answer: PartnerAnswer, out: &mut Output) -> Outcome {
    let pile = answer.pile;
    Ok(match answer.partner {
        Some(partner) => writeln!(
            out,
            "The partner of {pile} is {partner}: the second player wins from these two piles."
        ),
        None => writeln!(
            out,
            "{pile} has no partner: the first player wins, whatever the other pile is."
        ),
    }?)
}

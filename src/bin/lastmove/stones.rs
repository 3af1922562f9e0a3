//! `lastmove stones`

use std::io::Write;

use crate::failure::Outcome;
use crate::streams::Output;
use crate::table::{self, Choice};
use crate::words::whole;

/// Say who wins from two piles of stones, and what to take
///
/// A move takes k > 0 stones from one pile and a multiple of k, perhaps none, from the other.
#[derive(Debug, clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove stones 3 5
  lastmove stones 5 7 --json
  lastmove stones 729995 998985 --table million.table"
)]
pub struct Args {
    /// The first pile
    #[arg(value_parser = whole::<u32>)]
    pub n: u32,
    /// The second pile
    #[arg(value_parser = whole::<u32>)]
    pub m: u32,
    #[command(flatten)]
    pub table: Choice,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// "3 from the second pile, leaving 3 and 2".
pub fn taking((n, m): (u32, u32), (a, b): (u32, u32)) -> String {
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
        let Self { n, m, .. } = self;
        let best = self
            .table
            .open()?
            .table()
            .winning_move(n, m)
            .map_err(table::beyond)?;
        Ok(match (self.json, best) {
            (true, Some((a, b))) => writeln!(
                out,
                r#"{{"piles":[{n},{m}],"winner":"first","move":[{a},{b}]}}"#
            ),
            (true, None) => writeln!(
                out,
                r#"{{"piles":[{n},{m}],"winner":"second","move":null}}"#
            ),
            (false, Some(left)) => {
                writeln!(out, "The first player wins: take {}.", taking((n, m), left))
            }
            (false, None) if n.max(m) == 0 => {
                writeln!(out, "The second player wins: there is nothing to take.")
            }
            (false, None) => writeln!(
                out,
                "The second player wins: every move from {n} and {m} loses."
            ),
        }?)
    }
}

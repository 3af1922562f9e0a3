//! `lastmove play stones`

use lastmove::stones::{Table, is_move};

use super::{Match, Move, Start};
use crate::failure::Outcome;
use crate::stones::taking;
use crate::streams::Output;
use crate::table::{Choice, beyond};
use crate::words::whole;

/// Play the stones game. Type how many stones to take from each pile
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove play stones 20 31
  lastmove play stones 5 7 --first computer"
)]
pub struct Args {
    /// The first pile
    #[arg(value_parser = whole::<u32>)]
    n: u32,
    /// The second pile
    #[arg(value_parser = whole::<u32>)]
    m: u32,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    table: Choice,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let source = self.table.open()?;
        super::run(
            Stones {
                table: source.table(),
                piles: (self.n, self.m),
                earlier: Vec::new(),
            },
            &self.start,
            out,
        )
    }
}

struct Stones<'a> {
    table: Table<&'a [u8]>,
    piles: (u32, u32),
    earlier: Vec<(u32, u32)>,
}

impl Match for Stones<'_> {
    const RULES: &'static str = "Take k > 0 from one pile and a multiple of k, perhaps none, from the other.\n\
                                 Whoever cannot move loses. Type the two amounts, such as 2 6 or 0 1.";
    const PROMPT: &'static str = "Take how many from each pile?";

    fn picture(&self) -> String {
        format!("Piles: {} and {}\n", self.piles.0, self.piles.1)
    }

    fn best(&mut self) -> Outcome<Option<Move>> {
        let (n, m) = self.piles;
        Ok(self
            .table
            .winning_move(n, m)
            .map_err(beyond)?
            .map(|(a, b)| ((n - a) as usize, (m - b) as usize)))
    }

    fn slowest(&self) -> Option<Move> {
        (self.piles != (0, 0)).then_some(if self.piles.0 > self.piles.1 {
            (1, 0)
        } else {
            (0, 1)
        })
    }

    fn play(&mut self, (first, second): Move) -> Result<String, String> {
        let (n, m) = self.piles;
        if first > n as usize || second > m as usize {
            return Err(format!("the piles have only {n} and {m}"));
        }
        let left = (n - first as u32, m - second as u32);
        if !is_move((n, m), left) {
            return Err(match first.max(second) {
                0 => "you must take at least one stone".into(),
                more => format!("{more} is not a multiple of {}", first.min(second)),
            });
        }
        self.earlier.push(std::mem::replace(&mut self.piles, left));
        Ok(format!("take {}", taking((n, m), left)))
    }

    fn undo(&mut self) {
        self.piles = self.earlier.pop().unwrap_or(self.piles);
    }
}

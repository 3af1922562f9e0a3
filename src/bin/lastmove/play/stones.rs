//! `lastmove play stones`

use lastmove::stones::{Game, Solver};

use super::{Match, Move, Start};
use crate::failure::Outcome;
use crate::stones::taking;
use crate::streams::Output;
use crate::table::Solving;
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
    #[arg(value_parser = whole::<u64>)]
    n: u64,
    /// The second pile
    #[arg(value_parser = whole::<u64>)]
    m: u64,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    solving: Solving,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let stones = Stones {
            game: Game::new(self.n, self.m),
            solver: self.solving.solver()?,
            solving: &self.solving,
        };
        super::run(stones, &self.start, out)
    }
}

struct Stones<'a> {
    game: Game,
    solver: Solver,
    solving: &'a Solving,
}

impl Match for Stones<'_> {
    const RULES: &'static str = "Take k > 0 from one pile and a multiple of k, perhaps none, from the other.\n\
                                 Whoever cannot move loses. Type the two amounts, such as 2 6 or 0 1.";
    const PROMPT: &'static str = "Take how many from each pile?";

    fn picture(&self) -> String {
        let (n, m) = self.game.piles();
        format!("Piles: {n} and {m}\n")
    }

    fn best(&mut self) -> Outcome<Option<Move>> {
        let (n, m) = self.game.piles();
        let refused = |error| self.solving.refusal(error, &format!("play stones {n} {m}"));
        let hint = self.game.hint(&mut self.solver).map_err(refused)?;
        Ok(hint.map(|(first, second)| (first as usize, second as usize)))
    }

    fn slowest(&self) -> Option<Move> {
        let (n, m) = self.game.piles();
        (!self.game.is_over()).then_some(if n > m { (1, 0) } else { (0, 1) })
    }

    fn play(&mut self, (first, second): Move) -> Result<String, String> {
        let before = self.game.piles();
        let taken = self.game.take(first as u64, second as u64);
        taken.map_err(|error| error.to_string())?;
        Ok(format!("take {}", taking(before, self.game.piles())))
    }

    fn undo(&mut self) {
        self.game.undo();
    }
}

//! `lastmove generate`

mod mines;
mod stones;
mod suite;

use crate::ui::failure::Outcome;
use crate::ui::streams::Output;

/// Write seeded test input for either game
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  lastmove generate mines --rows 16 --cols 30 --mines 99 --format grid
  lastmove generate stones --count 10000 --seed 7
  lastmove generate mines --suite tests")]
pub enum Command {
    Mines(mines::Args),
    Stones(stones::Args),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Mines(args) => args.run(out),
            Self::Stones(args) => args.run(out),
        }
    }
}

//! `lastmove judge`

pub mod mines;
pub mod stones;

use crate::ui::failure::Outcome;
use crate::ui::streams::Output;

/// Answer contest input in the contest's own words
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  lastmove judge stones queries.in
  lastmove judge mines --classic < boards.in")]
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

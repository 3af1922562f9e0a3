//! `lastmove table`

mod build;
mod cache;
mod export;
mod info;
mod plot;
mod replaceable;
mod solving;
mod source;
mod verify;

use crate::ui::failure::Outcome;
use crate::ui::streams::Output;
pub use replaceable::Replaceable;
pub use solving::{Solving, for_bound};
pub use source::{Hold, TableFlag};

/// Build, check, export and draw tables of the losing pairs of the stones game
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  lastmove table build --max 1000000 -o million.table
  lastmove table verify million.table
  lastmove table export --format csv --max 100")]
pub enum Command {
    Build(build::Args),
    Info(info::Args),
    Verify(verify::Args),
    Export(export::Args),
    Plot(plot::Args),
    Cache(cache::Args),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Build(args) => args.run(out),
            Self::Info(args) => args.run(out),
            Self::Verify(args) => args.run(out),
            Self::Export(args) => args.run(out),
            Self::Plot(args) => args.run(out),
            Self::Cache(args) => args.run(out),
        }
    }
}

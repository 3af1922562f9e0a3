//! `lastmove table`

mod build;
mod cache;
mod export;
mod plot;
mod solving;
mod source;
mod verify;

use std::io::Write;

use lastmove::stones::Table;

use crate::ui::failure::Outcome;
use crate::ui::streams::Output;
pub use solving::{Solving, for_bound};
use source::TableArgument;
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
    /// Print the bound and the size of a table
    #[command(after_help = "Examples:\n  lastmove table info\n  lastmove table info million.table")]
    Info(TableArgument),
    Verify(verify::Args),
    Export(export::Args),
    Plot(plot::Args),
    Cache(cache::Args),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Build(args) => args.run(out),
            Self::Info(file) => info(&file, out),
            Self::Verify(args) => args.run(out),
            Self::Export(args) => args.run(out),
            Self::Plot(args) => args.run(out),
            Self::Cache(args) => args.run(out),
        }
    }
}

fn info(file: &TableArgument, out: &mut Output) -> Outcome {
    let source = file.open()?;
    writeln!(out, "table: {}", source.name())?;
    describe(source.table(), out)
}

fn describe(table: Table<&[u8]>, out: &mut Output) -> Outcome {
    let bytes = table.as_bytes().len();
    let each = bytes as f64 / f64::from(table.pair_count());
    writeln!(out, "format version: {}", table.format_version())?;
    writeln!(out, "bound: {}", table.bound())?;
    writeln!(out, "losing pairs: {}", table.pair_count())?;
    Ok(writeln!(out, "bytes: {bytes} ({each:.2} a pair)")?)
}

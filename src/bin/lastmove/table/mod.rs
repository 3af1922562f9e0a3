//! `lastmove table`

mod build;
mod export;
mod plot;
mod source;

use std::io::Write;

use crate::failure::Outcome;
use crate::streams::Output;
use crate::words::counted;
pub use build::sieve;
use source::File;
pub use source::{Choice, beyond};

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
    Info(File),
    /// Check a table's checksums, and prove sampled positions from the rules alone
    #[command(
        after_help = "Examples:\n  lastmove table verify\n  lastmove table verify million.table"
    )]
    Verify(File),
    Export(export::Args),
    Plot(plot::Args),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Build(args) => args.run(out),
            Self::Info(file) => info(&file, out),
            Self::Verify(file) => verify(&file, out),
            Self::Export(args) => args.run(out),
            Self::Plot(args) => args.run(out),
        }
    }
}

fn info(file: &File, out: &mut Output) -> Outcome {
    let source = file.open()?;
    let table = source.table();
    let (pairs, bytes) = (table.pair_count(), table.as_bytes().len());
    writeln!(
        out,
        "table: {}\nformat version: {}",
        source.name(),
        table.format_version()
    )?;
    writeln!(out, "bound: {}\nlosing pairs: {pairs}", table.bound())?;
    Ok(writeln!(
        out,
        "bytes: {bytes} ({:.2} a pair)",
        bytes as f64 / f64::from(pairs)
    )?)
}

fn verify(file: &File, out: &mut Output) -> Outcome {
    let source = file.open()?;
    let proved = source
        .table()
        .verify()
        .map_err(|error| source::damaged(&source.name(), error))?;
    Ok(writeln!(
        out,
        "{}: ok: the checksums hold, and the rules confirm {}",
        source.name(),
        counted(proved, "position")
    )?)
}

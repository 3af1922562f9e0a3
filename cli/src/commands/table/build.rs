//! `lastmove table build`

use std::io::Write;
use std::path::PathBuf;

use lastmove::stones::{Builder, Destination, Error, Kernel};

use super::solving::show_progress;
use crate::ui::failure::{Exit, Failure, Outcome};
use crate::ui::save;
use crate::ui::streams::{self, Output};
use crate::ui::words::{counted, whole};

/// Sieve the losing pairs up to a bound, and save them as a table file
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove table build --max 1000000 -o million.table
  export LASTMOVE_TABLE=million.table"
)]
pub struct Args {
    /// The largest pile, at most 50000000
    #[arg(long, value_name = "N", value_parser = whole::<u32>)]
    max: u32,
    /// The file to write; it replaces only a table or an empty file
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The instructions to use; the file is the same [default: the fastest]
    #[arg(long, value_enum)]
    kernel: Option<Instructions>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Instructions {
    Portable,
    Avx2,
    Avx512,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        if streams::is_stdin(&self.output) {
            return Err(Failure::usage(streams::TABLE_IS_A_FILE));
        }
        let name = streams::name(&self.output);
        let unwritable = |error| save::failure(&self.output, error);
        let destination = Destination::new(&self.output).map_err(unwritable)?;
        let builder = Builder::new(self.max);
        let builder = match self.kernel {
            None => builder,
            Some(Instructions::Portable) => builder.kernel(Kernel::Portable),
            Some(Instructions::Avx2) => builder.kernel(Kernel::Avx2),
            Some(Instructions::Avx512) => builder.kernel(Kernel::Avx512),
        };
        let table = builder
            .on_progress(show_progress())
            .build()
            .map_err(|error| match error {
                Error::OutOfMemory => Failure::new(
                    Exit::System,
                    format_args!("{error} to sieve up to {}", self.max),
                ),
                _ => Failure::usage(error),
            })?;
        destination.save(&table).map_err(unwritable)?;
        let pairs = counted(table.pair_count().into(), "losing pair");
        Ok(writeln!(
            out,
            "{name}: {pairs} up to {}, in {} bytes",
            self.max,
            table.as_bytes().len()
        )?)
    }
}

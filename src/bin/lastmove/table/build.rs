//! `lastmove table build`

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use lastmove::stones::{Builder, Destination, Kernel, Table};

use crate::failure::{Failure, Outcome};
use crate::search::progress_bar;
use crate::streams::{self, Output};
use crate::words::{counted, whole};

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
    /// The file to write; an old one is replaced only by a whole new one
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Threads to use, of which at most 8 start [default: 2, or 1 on one core]
    #[arg(long, value_name = "N", value_parser = whole::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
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

/// Runs the sieve, with a progress bar on a terminal if it takes any time.
pub fn sieve(builder: Builder, bound: u32) -> Outcome<Table<Vec<u8>>> {
    const STEPS: f64 = 1e6;
    let bar = (bound > 200_000)
        .then(|| progress_bar(STEPS as u64, "sieving {wide_bar} {percent}%, {eta} left"));
    let table = builder.build_with_progress(|reached| {
        // The time to a pile grows about as its 1.625th power.
        let done = f64::from(reached) / f64::from(bound);
        bar.iter().for_each(|bar| {
            bar.set_position((STEPS * done * done.sqrt() * done.sqrt().sqrt().sqrt()) as u64)
        });
    });
    bar.iter().for_each(|bar| bar.finish_and_clear());
    table.map_err(Failure::usage)
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        if streams::is_stdin(&self.output) {
            return Err(Failure::usage(streams::TABLE_IS_A_FILE));
        }
        let name = streams::name(&self.output);
        let unwritable =
            |error| Failure::file(&name, format_args!("cannot write the table: {error}"));
        let destination = Destination::new(&self.output).map_err(unwritable)?;
        let two = NonZeroUsize::MIN.saturating_add(1);
        let threads = self.threads.unwrap_or(
            std::thread::available_parallelism().map_or(NonZeroUsize::MIN, |cores| cores.min(two)),
        );
        let builder = Builder::new(self.max).threads(threads);
        let builder = match self.kernel {
            None => builder,
            Some(Instructions::Portable) => builder.kernel(Kernel::Portable),
            Some(Instructions::Avx2) => builder.kernel(Kernel::Avx2),
            Some(Instructions::Avx512) => builder.kernel(Kernel::Avx512),
        };
        let table = sieve(builder, self.max)?;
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

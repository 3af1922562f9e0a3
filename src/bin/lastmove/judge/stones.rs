//! `lastmove judge stones`

use std::io::Write;
use std::path::PathBuf;

use lastmove::Winner;
use lastmove::stones::{BeyondTable, Queries};

use crate::failure::{Failure, Outcome};
use crate::streams::{self, Output};
use crate::table::{self, Choice};

/// Nowcoder "Alice and Bob": T, then T pairs of piles. Prints Alice (the first player) or Bob for each
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  lastmove judge stones queries.in
  lastmove generate stones --count 10 | lastmove judge stones")]
pub struct Args {
    /// The input, or - for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    #[command(flatten)]
    pub table: Choice,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let source = self.table.open()?;
        let (table, (name, input)) = (source.table(), streams::open(&self.file)?);
        let failed = |error| Failure::input(&name, &error);
        let mut queries = Queries::new(input).map_err(failed)?;
        let mut furthest: Option<BeyondTable> = None;
        while let Some(batch) = queries.next_batch().map_err(failed)? {
            for &[a, b] in batch {
                match table.winner(a, b) {
                    Ok(Winner::First) => out.write_all(b"Alice\n")?,
                    Ok(Winner::Second) => out.write_all(b"Bob\n")?,
                    Err(beyond) => {
                        furthest = furthest
                            .filter(|other| other.pile > beyond.pile)
                            .or(Some(beyond));
                        out.write_all(b"Undecided\n")?;
                    }
                }
            }
        }
        furthest.map_or(Ok(()), |beyond| Err(table::beyond(beyond)))
    }
}

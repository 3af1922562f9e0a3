//! `lastmove judge stones`

use std::io::Write;
use std::path::PathBuf;

use lastmove::contest::Problem;
use lastmove::stones::{Error, Queries};

use crate::commands::table::{Hold, Solving};
use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::{self, Output};

/// Nowcoder "Alice and Bob": T, then T pairs of piles. Prints Alice (the first player) or Bob for
/// each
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
    pub solving: Solving,
    #[command(flatten)]
    pub hold: Hold,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let mut solver = self.solving.solver(self.hold)?;
        let (name, input) = streams::open(&self.file)?;
        let failed = |error| Failure::input(&name, &error);
        let refused = |error| self.solving.refusal(error, &self.command());
        let mut queries = Queries::new(input).map_err(failed)?;
        // The refusal of the largest pile, whose advice serves the others too.
        let mut furthest: Option<(u64, Error)> = None;
        while let Some(batch) = queries.next_batch().map_err(failed)? {
            let mut out = out.lock();
            for &[a, b] in batch {
                match solver.winner(a.into(), b.into()) {
                    Ok(winner) => {
                        out.write_all(Problem::Stones.name_of(winner).as_bytes())?;
                        out.write_all(b"\n")?;
                    }
                    Err(error @ Error::Beyond { pile, .. }) => {
                        if furthest.is_none_or(|(other, _)| other < pile) {
                            furthest = Some((pile, error));
                        }
                        out.write_all(b"Undecided\n")?;
                    }
                    Err(error) => return Err(refused(error)),
                }
            }
        }
        furthest.map_or(Ok(()), |(_, error)| Err(refused(error)))
    }

    fn command(&self) -> String {
        if streams::is_stdin(&self.file) {
            return "judge stones".into();
        }
        format!("judge stones {}", streams::name(&self.file))
    }
}

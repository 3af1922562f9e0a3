//! `lastmove generate stones`

use std::io::Write;
use std::path::PathBuf;

use crate::commands::table;
use crate::ui::failure::Outcome;
use crate::ui::limits::StonesLimits;
use crate::ui::streams::Output;
use crate::ui::words::whole;

/// Write contest input that mixes losing pairs, near misses and random piles, or a whole suite
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove generate stones --count 10000 > contest.in
  lastmove generate stones --count 5 --max 100 --seed 7
  lastmove generate stones --suite tests
  lastmove generate stones --suite subtask --max-cases 100 --max-pile 30"
)]
pub struct Args {
    /// The number of queries
    #[arg(long, value_name = "T", value_parser = whole::<usize>, required_unless_present = "suite")]
    #[arg(conflicts_with_all = ["max_cases", "min_pile"])]
    count: Option<usize>,
    /// Write a complete set of numbered .in and .ans files into this folder
    #[arg(long, value_name = "DIR", conflicts_with = "count")]
    suite: Option<PathBuf>,
    /// The same seed gives the same queries
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = whole::<u64>)]
    seed: u64,
    #[command(flatten)]
    limits: StonesLimits,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        if let Some(folder) = &self.suite {
            return super::suite::write(self.limits.validator()?, self.seed, folder, out);
        }
        let count = self.count.expect("it is required without --suite");
        let table = table::for_bound(self.limits.max_pile)?;
        writeln!(out, "{count}")?;
        for (a, b) in table.sample_queries(self.seed).take(count) {
            writeln!(out, "{a} {b}")?;
        }
        Ok(())
    }
}

//! `lastmove generate stones`

use std::io::Write;

use crate::failure::Outcome;
use crate::streams::Output;
use crate::table;
use crate::words::whole;

/// Write contest input that mixes losing pairs, near misses and random piles
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove generate stones --count 10000 > contest.in
  lastmove generate stones --count 5 --max 100 --seed 7"
)]
pub struct Args {
    /// The number of queries
    #[arg(long, value_name = "T", value_parser = whole::<usize>)]
    count: usize,
    /// The largest pile
    #[arg(long, value_name = "N", default_value_t = 5000, value_parser = whole::<u32>)]
    max: u32,
    /// The same seed gives the same queries
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = whole::<u64>)]
    seed: u64,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let table = table::for_bound(self.max)?;
        writeln!(out, "{}", self.count)?;
        for (a, b) in table.sample_queries(self.seed).take(self.count) {
            writeln!(out, "{a} {b}")?;
        }
        Ok(())
    }
}

//! `lastmove validate`

use std::io::Write;
use std::path::PathBuf;

use lastmove::contest::{Problem, Validator};

use crate::ui::failure::{Failure, Outcome, Tally};
use crate::ui::streams::{self, Output};
use crate::ui::words::{counted, positive, whole};

/// Check test files as strictly as a contest's validator
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  lastmove validate stones queries.in
  lastmove validate mines tests/*.in")]
pub enum Command {
    Stones(Stones),
    Mines(Mines),
}

/// Check the limits and the exact white space of stones input
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove validate stones queries.in
  lastmove validate stones --min-pile 0 --max-pile 1000000 < queries.in"
)]
pub struct Stones {
    /// The inputs, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The largest T
    #[arg(long, value_name = "T", value_parser = positive)]
    #[arg(default_value_t = Problem::Stones.max_cases().into())]
    max_cases: u64,
    /// The smallest pile
    #[arg(long, value_name = "N", value_parser = whole::<u64>, default_value_t = 1)]
    min_pile: u64,
    /// The largest pile
    #[arg(long, value_name = "N", value_parser = whole::<u64>)]
    #[arg(default_value_t = Problem::Stones.max_size().into())]
    max_pile: u64,
}

/// Check the limits and the exact white space of mines input, that the mines are distinct, and
/// that no number borders two openings
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove validate mines tests/*.in
  lastmove validate mines --max-cases 1000 --allow-shared < boards.in"
)]
pub struct Mines {
    /// The inputs, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The largest T
    #[arg(long, value_name = "T", value_parser = positive)]
    #[arg(default_value_t = Problem::Mines.max_cases().into())]
    max_cases: u64,
    /// The most rows, and the most columns
    #[arg(long, value_name = "N", value_parser = positive)]
    #[arg(default_value_t = Problem::Mines.max_size().into())]
    max_side: u64,
    /// Let a number border two openings, against the contest's promise
    #[arg(long)]
    allow_shared: bool,
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Stones(args) if args.min_pile > args.max_pile => Err(Failure::usage(format!(
                "--min-pile {} is above --max-pile {}",
                args.min_pile, args.max_pile
            ))),
            Self::Stones(args) => {
                let validator = Validator::new(Problem::Stones)
                    .max_cases(args.max_cases)
                    .min_size(args.min_pile)
                    .max_size(args.max_pile);
                check(validator, &args.files, out)
            }
            Self::Mines(args) => {
                let validator = Validator::new(Problem::Mines)
                    .max_cases(args.max_cases)
                    .max_size(args.max_side)
                    .allow_shared(args.allow_shared);
                check(validator, &args.files, out)
            }
        }
    }
}

fn check(validator: Validator, files: &[PathBuf], out: &mut Output) -> Outcome {
    let mut tally = Tally::default();
    for path in files {
        let outcome = streams::open(path).and_then(|(name, input)| {
            let cases = validator.validate(input);
            let cases = cases.map_err(|error| Failure::input(&name, &error))?;
            Ok(writeln!(out, "{name}: valid, {}", counted(cases, "case"))?)
        });
        tally.note(out, outcome)?;
    }
    tally.finish()
}

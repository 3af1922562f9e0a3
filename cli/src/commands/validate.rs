//! `lastmove validate`

use std::io::Write;
use std::path::PathBuf;

use lastmove::contest::Validator;

use crate::ui::failure::{Failure, Outcome, Tally};
use crate::ui::limits::{MinesLimits, StonesLimits};
use crate::ui::streams::{self, Output};
use crate::ui::words::counted;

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
    #[command(flatten)]
    limits: StonesLimits,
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
    #[command(flatten)]
    limits: MinesLimits,
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Stones(args) => check(args.limits.validator()?, &args.files, out),
            Self::Mines(args) => check(args.limits.validator(), &args.files, out),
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

//! `lastmove table export`

use std::io::Write;

use lastmove::stones::LosingPair;

use super::source::{File, beyond};
use crate::failure::Outcome;
use crate::streams::Output;
use crate::words::whole;

/// Print the losing pairs, sorted by the smaller pile, or a C header that looks them up
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove table export --format pairs --max 100
  lastmove table export million.table --format csv > pairs.csv
  lastmove table export --format c --max 5000 > lastmove.h"
)]
pub struct Args {
    #[command(flatten)]
    file: File,
    /// The form to print
    #[arg(long, value_enum)]
    format: Format,
    /// Keep only the pairs with both piles up to N [default: the table's bound]
    #[arg(long, value_name = "N", value_parser = whole::<u32>)]
    max: Option<u32>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// `a b` on each line
    Pairs,
    /// `a,b` on each line, under the header `smaller,larger`
    Csv,
    /// One object: {"bound":N,"pairs":[[a,b],…]}
    Json,
    /// A C99 and C++ header with `lastmove_is_losing`
    C,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let source = self.file.open()?;
        let bound = self.max.unwrap_or(source.table().bound());
        let table = source.table().truncated(bound).map_err(beyond)?;
        let mut pairs: Vec<_> = table
            .pairs()
            .map(|LosingPair { smaller, larger }| (smaller, larger))
            .collect();
        pairs.sort_unstable();
        match self.format {
            Format::Pairs => pairs
                .iter()
                .try_for_each(|(a, b)| writeln!(out, "{a} {b}"))?,
            Format::Csv => {
                writeln!(out, "smaller,larger")?;
                pairs
                    .iter()
                    .try_for_each(|(a, b)| writeln!(out, "{a},{b}"))?;
            }
            Format::Json => writeln!(
                out,
                "{}",
                serde_json::json!({ "bound": bound, "pairs": pairs })
            )?,
            Format::C => write!(out, "{}", table.c_header())?,
        }
        Ok(())
    }
}

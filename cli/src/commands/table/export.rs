//! `lastmove table export`

use std::io::Write;

use clap::ValueEnum;
use lastmove::stones::{Error, Solver};

use super::solving::{SieveLimit, refusal};
use super::source::TableArgument;
use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::Output;
use crate::ui::words::whole;

/// Print the losing pairs, each pile's partner, or a C header that looks the pairs up
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  lastmove table export --format pairs --max 100
  lastmove table export million.table --format csv > pairs.csv
  lastmove table export --format partners --max 10000 > b-file.txt
  lastmove table export --format c --max 5000 > lastmove.h"
)]
pub struct Args {
    #[command(flatten)]
    file: TableArgument,
    /// The form to print
    #[arg(long, value_enum)]
    format: Format,
    /// Keep only the piles up to N [default: the table's bound]
    #[arg(long, value_name = "N", value_parser = whole::<u32>)]
    max: Option<u32>,
    #[command(flatten)]
    limit: SieveLimit,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// `a b` on each line, sorted by the smaller pile
    Pairs,
    /// `a,b` on each line, under the header `smaller,larger`
    Csv,
    /// One object: {"bound":N,"pairs":[[a,b],…]}
    Json,
    /// An OEIS b-file: `pile partner` from pile 0, with -1 for a pile that is proved to have none
    Partners,
    /// A C99 and C++ header with `lastmove_is_losing`
    C,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let source = self.file.open()?;
        let bound = self.max.unwrap_or(source.table().bound());
        let is_file = source.is_file();
        let refused = |error| {
            let format = self
                .format
                .to_possible_value()
                .expect("no format is hidden");
            let command = format!("table export --format {} --max {bound}", format.get_name());
            refusal(error, &command, is_file)
        };
        let mut solver = self.limit.solver(&source);
        let mut table = || solver.table(bound).map_err(refused);
        let mut pairs = || -> Outcome<Vec<_>> {
            let sorted = table()?.sorted_pairs().map_err(refused)?.into_iter();
            Ok(sorted.map(|pair| (pair.smaller, pair.larger)).collect())
        };
        match self.format {
            Format::Pairs => {
                for (a, b) in pairs()? {
                    writeln!(out, "{a} {b}")?;
                }
            }
            Format::Csv => {
                let pairs = pairs()?;
                writeln!(out, "smaller,larger")?;
                for (a, b) in pairs {
                    writeln!(out, "{a},{b}")?;
                }
            }
            Format::Json => {
                let pairs = pairs()?;
                write!(out, r#"{{"bound":{bound},"pairs":"#)?;
                serde_json::to_writer(&mut *out.lock(), &pairs).map_err(std::io::Error::from)?;
                writeln!(out, "}}")?;
            }
            Format::Partners => write_partners(&mut solver, bound, refused, out)?,
            Format::C => write!(out, "{}", table()?.c_header())?,
        }
        Ok(())
    }
}

fn write_partners(
    solver: &mut Solver,
    last: u32,
    refused: impl Fn(Error) -> Failure,
    out: &mut Output,
) -> Outcome {
    let partners = solver.partners(last).map_err(&refused)?;
    for (pile, partner) in partners.known.iter().enumerate() {
        writeln!(out, "{pile} {}", partner.map_or(-1, i64::from))?;
    }
    partners.stopped.map_or(Ok(()), |error| Err(refused(error)))
}

//! `lastmove judge`

use std::io::Write;
use std::path::PathBuf;

use lastmove::Winner;
use lastmove::mines::{Format, Judge, Reader};
use lastmove::stones::{BeyondTable, Queries};

use crate::failure::{Failure, Outcome, Tally, tell};
use crate::search::{Budget, clear_progress};
use crate::streams::{self, Output, Pace};
use crate::table::{self, Choice};
use crate::words::counted;

/// Answer contest input in the contest's own words
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  lastmove judge stones queries.in
  lastmove judge mines --classic < boards.in")]
pub enum Command {
    Stones(Stones),
    Mines(Mines),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Stones(args) => args.run(out),
            Self::Mines(args) => args.run(out),
        }
    }
}

/// Nowcoder "Alice and Bob": T, then T pairs of piles. Prints Alice (the first player) or Bob for each
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  lastmove judge stones queries.in
  lastmove generate stones --count 10 | lastmove judge stones")]
pub struct Stones {
    /// The input, or - for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    #[command(flatten)]
    pub table: Choice,
}

impl Stones {
    fn run(self, out: &mut Output) -> Outcome {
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

/// HDU 4678: T, then for each case `rows cols mines` and the mines. Prints Xiemao (the first player) or Fanglaoshi
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove judge mines boards.in
  lastmove judge mines --classic < boards.in")]
pub struct Mines {
    /// The input, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Apply the published formula, which is exact only if no number borders two openings
    #[arg(long)]
    classic: bool,
    #[command(flatten)]
    budget: Budget,
}

impl Mines {
    fn run(self, out: &mut Output) -> Outcome {
        let (name, input) = streams::open(&self.file)?;
        let failed = |error| {
            clear_progress();
            Failure::input(&name, &error)
        };
        let mut reader = Reader::new(input, Some(Format::Hdu)).map_err(failed)?;
        let start = |cols| {
            if self.classic {
                Judge::classic(cols)
            } else {
                Judge::exact(cols, self.budget.solver())
            }
        };
        let (mut cases, mut broken, mut tally, mut pace) =
            (0u64, 0u64, Tally::default(), Pace::new());
        while let Some(judge) = reader.read_into(start).map_err(failed)? {
            let verdict = judge.finish();
            clear_progress();
            (cases, broken) = (cases + 1, broken + u64::from(verdict.shared > 0));
            match verdict.winner {
                Ok(Winner::First) => writeln!(out, "Case #{cases}: Xiemao")?,
                Ok(Winner::Second) => writeln!(out, "Case #{cases}: Fanglaoshi")?,
                Err(undecided) => {
                    writeln!(out, "Case #{cases}: Undecided")?;
                    tally.note(
                        out,
                        Err(self
                            .budget
                            .exceeded(&format!("{name}, case {cases}"), undecided)),
                    )?;
                }
            }
            pace.answered(out)?;
        }
        if broken > 0 {
            out.flush()?;
            let effect = if self.classic {
                "the formula may be wrong there"
            } else {
                "the published formula may differ there"
            };
            let cases = counted(cases, "case");
            let verb = if broken == 1 { "breaks" } else { "break" };
            tell(format_args!(
                "note: {broken} of {cases} {verb} the promise that no number borders two openings; {effect}"
            ));
        }
        tally.finish()
    }
}

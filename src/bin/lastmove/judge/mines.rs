//! `lastmove judge mines`

use std::io::Write;
use std::path::PathBuf;

use lastmove::Winner;
use lastmove::mines::{Format, Judge, Reader};

use crate::failure::{Failure, Outcome, Tally, tell};
use crate::search::{Budget, clear_progress};
use crate::streams::{self, Output, Pace};
use crate::words::counted;

/// HDU 4678: T, then for each case `rows cols mines` and the mines. Prints Xiemao (the first player) or Fanglaoshi
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove judge mines boards.in
  lastmove judge mines --classic < boards.in")]
pub struct Args {
    /// The input, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Apply the published formula, which is exact only if no number borders two openings
    #[arg(long)]
    classic: bool,
    #[command(flatten)]
    budget: Budget,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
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

//! `lastmove judge mines`

mod read_ahead;

use std::fmt;
use std::io::Write;
use std::path::PathBuf;

use lastmove::contest::Problem;
use lastmove::mines::{BoardError, Judge};
use read_ahead::Cases;

use crate::ui::failure::{Failure, Outcome, Tally, tell};
use crate::ui::search::{Budget, clear_progress};
use crate::ui::streams::{self, Output, Pace};
use crate::ui::words::counted;

/// HDU 4678: T, then for each case `rows cols mines` and the mines. Prints Xiemao (the first
/// player) or Fanglaoshi
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  lastmove judge mines boards.in
  lastmove judge mines --classic < boards.in")]
pub struct Args {
    /// The input, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    rule: Rule,
}

/// How a case is judged.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
struct Rule {
    /// Apply the published formula, which is exact only if no number borders two openings
    #[arg(long)]
    classic: bool,
    #[command(flatten)]
    budget: Budget,
}

impl Rule {
    fn judge(self, cols: usize) -> Result<Judge, BoardError> {
        if self.classic {
            Judge::classic(cols)
        } else {
            Judge::exact(cols, self.budget.solver())
        }
    }
}

impl Args {
    /// A file and no flags.
    pub fn plain(file: PathBuf) -> Self {
        let rule = Rule::default();
        Self { file, rule }
    }

    pub fn run(self, out: &mut Output) -> Outcome {
        let (name, input) = streams::open(&self.file)?;
        let failed = |error| {
            clear_progress();
            Failure::input(&name, &error)
        };
        let mut cases = Cases::new(input, self.rule).map_err(failed)?;
        let mut count = 0;
        let mut broken = BrokenPromises::default();
        let mut tally = Tally::default();
        let mut pace = Pace::new();
        while let Some(judge) = cases.scan_next(out)?.map_err(failed)? {
            let verdict = judge.finish();
            clear_progress();
            count += 1;
            if verdict.shared > 0 {
                broken.add(count);
            }
            match verdict.winner {
                Ok(winner) => writeln!(out, "Case #{count}: {}", Problem::Mines.name_of(winner))?,
                Err(undecided) => {
                    writeln!(out, "Case #{count}: Undecided")?;
                    let what = format!("{name}, case {count}");
                    tally.note(out, Err(self.rule.budget.exceeded(&what, undecided)))?;
                }
            }
            pace.answered(out)?;
        }
        if broken.count > 0 {
            out.flush()?;
            self.note_broken_promise(&broken, count);
        }
        tally.finish()
    }

    fn note_broken_promise(&self, broken: &BrokenPromises, cases: u64) {
        let effect = if self.rule.classic {
            "the formula may be wrong there"
        } else {
            "the published formula may differ there"
        };
        let cases = counted(cases, "case");
        let verb = if broken.count == 1 { "breaks" } else { "break" };
        let promise = "the promise that no number borders two openings";
        tell(format_args!(
            "note: {} of {cases} {verb} {promise} ({broken}); {effect}",
            broken.count
        ));
    }
}

/// The cases with a shared cell. It displays as the numbers of the first ones.
#[derive(Default)]
struct BrokenPromises {
    count: u64,
    named: Vec<String>,
}

impl BrokenPromises {
    const MAX_NAMED: usize = 10;

    fn add(&mut self, case: u64) {
        self.count += 1;
        if self.named.len() < Self::MAX_NAMED {
            self.named.push(case.to_string());
        }
    }
}

impl fmt::Display for BrokenPromises {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.count == 1 { "case" } else { "cases" };
        write!(f, "{noun} {}", self.named.join(", "))?;
        match self.count - self.named.len() as u64 {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}

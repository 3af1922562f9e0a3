//! `lastmove judge mines`

use std::io::Write;
use std::path::PathBuf;
use std::{fmt, slice};

use lastmove::Winner;
use lastmove::contest::Problem;
use lastmove::mines::{Batch, Finding, Format, Question, ReadOptions, Undecided, Unread};

use crate::ui::answers::{Answer, Printer, ThreadLimit};
use crate::ui::failure::{Failure, Outcome, tell};
use crate::ui::search::{Budget, clear_progress};
use crate::ui::streams::{self, Output};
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
    #[command(flatten)]
    limit: ThreadLimit,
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

/// What is printed of a case.
struct Verdict {
    winner: Result<Winner, Undecided>,
    shared: u64,
}

fn verdict(finding: Finding) -> Result<Verdict, Unread> {
    finding.report.map(|report| Verdict {
        winner: report.winner.expect("the winner was asked for"),
        shared: report.stats.shared,
    })
}

impl Args {
    /// A file and no flags.
    pub fn plain(file: PathBuf) -> Self {
        Self {
            file,
            rule: Rule::default(),
            limit: ThreadLimit::default(),
        }
    }

    pub fn run(self, out: &mut Output) -> Outcome {
        let name = streams::input_name(&self.file);
        let question = match self.rule.classic {
            true => Question::classic(),
            false => Question::winner(),
        };
        let solver = || self.rule.budget.solver();
        let batch = Batch::new(slice::from_ref(&self.file), question.without_islands())
            .options(ReadOptions::new().format(Format::Hdu))
            .solver(&solver)
            // The cases have one numbering, so a folder is no input.
            .streams(|name| Some(streams::source(name)));
        let mut count = 0;
        let mut broken = BrokenPromises::default();
        let mut printer = Printer::new(out, "");
        let judged = batch.run(self.limit.threads(), verdict, |verdict| {
            let verdict = match verdict {
                Ok(verdict) => verdict,
                Err(Unread::Input(error)) => return Err(Failure::input(&name, &error)),
                Err(Unread::Board(error)) => return Err(Failure::board(error)),
                Err(_) => return Ok(()),
            };
            count += 1;
            if verdict.shared > 0 {
                broken.add(count);
            }
            printer.print(self.answer(verdict, &name, count))
        });
        clear_progress();
        judged?;
        let outcome = printer.finish();
        if broken.count > 0 {
            out.flush()?;
            self.note_broken_promise(&broken, count);
        }
        outcome
    }

    fn answer(&self, verdict: Verdict, name: &str, case: u64) -> Answer {
        let mut answer = Answer::default();
        let winner = verdict.winner.map(|winner| Problem::Mines.name_of(winner));
        answer.write(|text| writeln!(text, "Case #{case}: {}", winner.unwrap_or("Undecided")));
        if let Err(undecided) = winner {
            let what = format!("{name}, case {case}");
            answer
                .failures
                .push(self.rule.budget.exceeded(&what, undecided));
        }
        answer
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

//! The solver that a command answers with, and what it says when there is no answer.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use lastmove::stones::{Cache, Error, MAX_BOUND, Solver, Table};
use lastmove::{Progress, Task};

use super::source::{self, Hold, OpenTable, TableFlag};
use crate::ui::failure::{Exit, Failure, Outcome};
use crate::ui::search::progress_bar;
use crate::ui::words::{counted, whole};

#[derive(Debug, Default, clap::Args)]
pub struct Solving {
    #[command(flatten)]
    pub table: TableFlag,
    #[command(flatten)]
    pub limit: SieveLimit,
}

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct SieveLimit {
    /// With no table named, sieve no further than this pile; 0 forbids sieving. What is sieved is
    /// kept: see `lastmove table cache` [default: 2000000]
    #[arg(long, value_name = "N", value_parser = bound, allow_negative_numbers = true)]
    sieve_to: Option<u32>,
}

fn bound(text: &str) -> Result<u32, String> {
    match whole(text)? {
        bound @ ..=MAX_BOUND => Ok(bound),
        _ => Err(format!("it is past the limit of {MAX_BOUND}")),
    }
}

impl SieveLimit {
    /// A solver for a table file alone, or else one that sieves through the user's cache.
    pub fn solver(self, source: &OpenTable) -> Solver {
        let limit = self.sieve_to.unwrap_or(Solver::DEFAULT_SIEVE_LIMIT);
        let solver = source.solver().unwrap_or_default().sieve_to(limit);
        // With a table file, the cache only keeps Grundy values.
        let solver = solver.cache(Cache::user());
        solver.on_progress(show_progress())
    }
}

impl Solving {
    pub fn solver(&self, hold: Hold) -> Outcome<Solver> {
        Ok(self.limit.solver(&self.table.open(hold)?))
    }

    /// `command` is what the user ran, without `lastmove` and `--sieve-to`.
    pub fn refusal(&self, error: Error, command: &str) -> Failure {
        refusal(error, command, self.table.path().is_some())
    }
}

pub fn refusal(error: Error, command: &str, table_is_named: bool) -> Failure {
    let further = match (error, error.next_limit()) {
        (Error::GrundyTooLarge(_), _) => String::new(),
        (Error::Beyond { pile, .. }, _) if table_is_named => source::how_to_build(pile),
        (Error::UnknownPartner { .. }, Some(next)) if table_is_named => {
            source::how_to_build(next.into())
        }
        (_, Some(next)) if Cache::user().sieved_to() >= next => {
            format!("; `lastmove {command} --sieve-to {next}` goes further, from the cache")
        }
        (_, Some(next)) => format!(
            "; `lastmove {command} --sieve-to {next}` goes further, in {}",
            time_to_sieve(next)
        ),
        (Error::Beyond { .. } | Error::UnknownPartner { .. }, None) => {
            format!("; the sieve goes no further than {MAX_BOUND}")
        }
        _ => return Failure::new(Exit::System, error),
    };
    Failure::new(
        Exit::Undecided,
        format_args!("not decided: {error}{further}"),
    )
}

/// Roughly, on a recent desktop, where the time grows with the bound to the power 1.5.
fn time_to_sieve(bound: u32) -> String {
    let millions = f64::from(bound) / 1e6;
    match (millions * millions.sqrt() + 0.5) as u64 {
        0 => "under a second".into(),
        seconds @ ..100 => format!("about {}", counted(seconds, "second")),
        seconds => format!("about {}", counted((seconds + 30) / 60, "minute")),
    }
}

/// The table for exactly `bound`: from `LASTMOVE_TABLE` if that reaches, or through the cache.
pub fn for_bound(bound: u64) -> Outcome<Table<Vec<u8>>> {
    let bound =
        u32::try_from(bound).map_err(|_| Failure::usage("the largest pile is too large"))?;
    if bound > MAX_BOUND {
        return Err(Failure::usage(Error::BoundTooLarge(bound)));
    }
    let source = TableFlag::default().open(Hold::IN_MEMORY)?;
    let source = if source.table().bound() >= bound {
        source
    } else {
        OpenTable::BUILTIN
    };
    let limit = SieveLimit {
        sieve_to: Some(bound.max(Solver::DEFAULT_SIEVE_LIMIT)),
    };
    let table = limit.solver(&source).table(bound);
    table.map_err(|error| Failure::new(Exit::System, error))
}

/// A progress callback that draws a bar on a terminal, for a task that lasts long enough to see.
pub fn show_progress() -> impl FnMut(Progress) -> ControlFlow<()> + Send + Sync {
    const STEPS: f64 = 1e6;
    const UNSEEN: Duration = Duration::from_millis(100);
    let mut started: Option<Instant> = None;
    let mut bar: Option<ProgressBar> = None;
    move |progress| {
        if progress.done >= 1.0 {
            started = None;
            if let Some(bar) = bar.take() {
                bar.finish_and_clear();
            }
        } else if started.get_or_insert_with(Instant::now).elapsed() > UNSEEN {
            let bar = bar.get_or_insert_with(|| {
                let doing = match progress.task {
                    Task::Sieve(bound) => format!("sieving to {bound}"),
                    Task::Grundy => "finding Grundy values".into(),
                    _ => "checking".into(),
                };
                progress_bar(
                    STEPS as u64,
                    &(doing + " {wide_bar} {percent}%, {eta} left"),
                )
            });
            bar.set_position((STEPS * progress.done) as u64);
        }
        ControlFlow::Continue(())
    }
}

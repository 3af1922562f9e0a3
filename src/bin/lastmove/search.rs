//! `--budget`, the progress of a long search, and the message when it gives up.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};
use lastmove::mines::{Solver, Undecided};

use crate::failure::{Exit, Failure};
use crate::words::whole;

/// There is one terminal, so there is one bar.
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

#[derive(Clone, Copy, clap::Args)]
pub struct Budget {
    /// Give up on a board after this many search states; the memory limit grows with it, to at most 4 GiB
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_BUDGET, value_parser = whole::<u64>, allow_negative_numbers = true)]
    budget: u64,
}

/// A bar on standard error, which stays hidden unless that is a terminal.
pub fn progress_bar(length: u64, template: &str) -> ProgressBar {
    ProgressBar::new(length)
        .with_style(ProgressStyle::with_template(template).expect("the templates are fixed"))
}

/// Takes the bar of a search away, before its result is printed.
pub fn clear_progress() {
    if let Some(bar) = BAR.lock().unwrap_or_else(PoisonError::into_inner).take() {
        bar.finish_and_clear();
    }
}

impl Budget {
    pub fn solver(self) -> Solver {
        let scale = (self.budget / Solver::DEFAULT_BUDGET).clamp(1, 16) as usize;
        let solver = Solver::new()
            .budget(self.budget)
            .memory(Solver::DEFAULT_MEMORY.saturating_mul(scale));
        solver.on_progress(move |states| {
            if io::stderr().is_terminal() {
                let start =
                    || progress_bar(self.budget, "searching {wide_bar} {percent}% of the budget");
                BAR.lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .get_or_insert_with(start)
                    .set_position(states);
            }
        })
    }

    fn further(self, undecided: Undecided) -> String {
        let more = self
            .budget
            .max(Solver::DEFAULT_BUDGET / 10)
            .saturating_mul(10);
        match undecided.is_searchable() {
            true => format!("--budget {more} searches further"),
            false => "a larger --budget helps only up to 64 openings and 64 shared cells".into(),
        }
    }

    /// The winner of `what` was not decided.
    pub fn exceeded(self, what: &str, undecided: Undecided) -> Failure {
        let classic = "on contest input, `lastmove judge mines --classic` gives the published formula's answer, which may be wrong";
        Failure::new(
            Exit::Undecided,
            format_args!(
                "{what}: not decided: {undecided}; {}; {classic}",
                self.further(undecided)
            ),
        )
    }

    pub fn exceeded_for_clicks(self, what: &str, undecided: Undecided) -> Failure {
        Failure::new(
            Exit::Undecided,
            format_args!(
                "{what}: the winning clicks are not decided: {undecided}; {}",
                self.further(undecided)
            ),
        )
    }
}

//! `--budget`, the progress of a long search, and the message when it gives up.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};
use lastmove::graph::Limit;
use lastmove::mines::{Solver, Undecided};
use lastmove::{Progress, Task};

use crate::ui::failure::{Exit, Failure};
use crate::ui::words::whole;

const CLASSIC: &str = "; on contest input, `lastmove judge mines --classic` gives the published \
                       formula's answer, which may be wrong";

/// There is one terminal, so there is one bar.
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Budget {
    /// Give up after this many search states; the memory limit grows with it, to at most 4 GiB
    /// [default: 15000000; more for a winner alone, and for a board of over a million cells]
    #[arg(long, value_name = "N", value_parser = whole::<u64>, allow_negative_numbers = true)]
    budget: Option<u64>,
}

/// A bar on standard error, which stays hidden unless that is a terminal.
pub fn progress_bar(length: u64, template: &str) -> ProgressBar {
    ProgressBar::new(length)
        .with_style(ProgressStyle::with_template(template).expect("the templates are fixed"))
}

/// Takes the bar of a search away, before its result is printed.
pub fn clear_progress() {
    without_progress(|| {});
}

/// Takes the bar away, and keeps the searches of other threads from drawing it during `print`.
pub fn without_progress<T>(print: impl FnOnce() -> T) -> T {
    let mut bar = BAR.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(bar) = bar.take() {
        bar.finish_and_clear();
    }
    print()
}

fn show_progress(progress: Progress) -> ControlFlow<()> {
    if let Task::Search(states) = progress.task
        && io::stderr().is_terminal()
    {
        let mut bar = BAR.lock().unwrap_or_else(PoisonError::into_inner);
        let start = || progress_bar(0, "{spinner} searching: {human_pos} states");
        bar.get_or_insert_with(start).set_position(states);
    }
    ControlFlow::Continue(())
}

impl Budget {
    pub fn solver(self) -> Solver {
        let solver = self
            .budget
            .map_or_else(Solver::new, |states| Solver::new().budget(states));
        solver.on_progress(show_progress)
    }

    fn further(self, undecided: Undecided) -> String {
        match undecided.next_budget(self.budget.unwrap_or(Solver::DEFAULT_BUDGET)) {
            Some(more) => format!("--budget {more} searches further"),
            None => "no --budget reaches a component of this size".into(),
        }
    }

    fn failure(self, cause: impl Display, undecided: Undecided, advice: &str) -> Failure {
        if undecided.limit == Limit::SystemMemory {
            return Failure::new(Exit::System, cause);
        }
        let further = self.further(undecided);
        Failure::new(Exit::Undecided, format_args!("{cause}; {further}{advice}"))
    }

    /// The winner of the board `what` was not decided.
    pub fn exceeded(self, what: &str, undecided: Undecided) -> Failure {
        let cause = format!("{what}: not decided: {}", undecided.on_board());
        self.failure(cause, undecided, CLASSIC)
    }

    /// The value of the board `what` was not decided, and its winner was not asked for alone.
    pub fn exceeded_for_value(self, what: &str, undecided: Undecided) -> Failure {
        let cause = format!("{what}: not decided: {}", undecided.on_board());
        let advice = format!("; --winner-only may prove the winner without the value{CLASSIC}");
        self.failure(cause, undecided, &advice)
    }

    pub fn exceeded_for_clicks(self, what: &str, undecided: Undecided) -> Failure {
        let cause = format!(
            "{what}: the winning clicks are not decided: {}",
            undecided.on_board()
        );
        self.failure(cause, undecided, "")
    }

    pub fn exceeded_in_graph(self, what: &str, undecided: Undecided) -> Failure {
        self.failure(format!("{what}: not decided: {undecided}"), undecided, "")
    }
}

//! The solver and the question that a caller's options stand for.

use lastmove::Grundy;
use lastmove::graph::{Limit, Undecided};
use lastmove::mines::{Question, Solver};

use crate::host::{self, Thrown, refused};

/// A module has 4 GiB of addresses in all, and a growing table is briefly held twice.
const MOST_MEMORY_SHARES: u64 = 4;

/// A solver that reports its progress as the share of its budget that is spent.
pub fn solver(budget: Option<f64>) -> Solver {
    let budget = budget.map(|states| states as u64);
    let solver = match budget {
        None => Solver::new(),
        Some(states) if states / Solver::DEFAULT_BUDGET > MOST_MEMORY_SHARES => {
            let bytes = MOST_MEMORY_SHARES as usize * Solver::DEFAULT_MEMORY;
            Solver::new().budget(states).memory(bytes)
        }
        Some(states) => Solver::new().budget(states),
    };
    solver.on_progress(|progress| host::progress(progress.done))
}

/// Memory that the module was refused is an error, since `null` would suggest a larger budget.
pub fn check_memory(undecided: Option<Undecided>) -> Thrown<()> {
    match undecided {
        Some(undecided) if undecided.limit == Limit::SystemMemory => Err(refused(undecided)),
        _ => Ok(()),
    }
}

/// `to` is the value that the listed clicks leave, if any are to be listed.
pub fn question(winner_only: bool, to: Option<u32>) -> Question {
    let question = if winner_only {
        Question::winner()
    } else {
        Question::value()
    };
    question
        .every_click(to.is_some())
        .to(Grundy(to.unwrap_or(0)))
}

/// The perfect opponent, or with a seed the beatable one.
pub fn opponent(seed: Option<u64>) -> lastmove::Opponent {
    seed.map_or_else(lastmove::Opponent::perfect, lastmove::Opponent::beatable)
}

//! A board that has been read, with its large components still unsolved.

use crate::graph::{Solver, Sum, Undecided};
use crate::mines::board::stats::Stats;
use crate::{Grundy, Winner};

#[derive(Debug)]
pub struct Scanned<'a> {
    pub stats: Stats,
    solver: &'a mut Solver,
    sum: Result<Sum, Undecided>,
    /// Whether the budget of the scan has already gone into a question.
    asked: bool,
}

impl<'a> Scanned<'a> {
    /// `sum` has the openings, and not yet the isolated numbers.
    pub fn new(stats: Stats, mut sum: Result<Sum, Undecided>, solver: &'a mut Solver) -> Self {
        if let Ok(sum) = &mut sum {
            sum.add_value(stats.isolated_value());
        }
        Self {
            stats,
            solver,
            sum,
            asked: false,
        }
    }

    fn ask<T>(
        &mut self,
        question: fn(&mut Sum, &mut Solver) -> Result<T, Undecided>,
    ) -> Result<T, Undecided> {
        if core::mem::replace(&mut self.asked, true) {
            self.solver.renew();
        }
        self.solver.cover(self.stats.cells());
        question(self.sum.as_mut().map_err(|error| *error)?, self.solver)
    }

    pub fn grundy(&mut self) -> Result<Grundy, Undecided> {
        self.ask(Sum::value).map(Grundy)
    }

    pub fn known_value(&self) -> Option<Grundy> {
        self.sum.as_ref().ok()?.known_value().map(Grundy)
    }

    pub fn winner(&mut self) -> Result<Winner, Undecided> {
        self.ask(Sum::winner)
    }
}

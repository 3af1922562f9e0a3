//! Makes a failing input smaller, for as long as it stays valid and goes on failing.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use xxhash_rust::xxh3::xxh3_64;

use super::case::{self, Case, halvings, pieces};
use super::fault::Fault;
use super::interrupt;
use super::solution::Solution;
use crate::ui::failure::{Failure, Outcome};

/// Bounds the memory of the inputs that have been tried.
const MAX_ATTEMPTS: usize = 1_000_000;

/// An input, and what the solution did on it.
pub struct Failing<C> {
    pub cases: Vec<C>,
    pub fault: Fault,
}

pub struct Shrinker<'a, C> {
    pub smallest: Failing<C>,
    solution: &'a Solution<'a>,
    deadline: Instant,
    /// The hashes of the inputs so far. Many cuts leave the same input.
    tried: HashSet<u64>,
}

/// Why shrinking ends early.
enum Stop {
    CutShort,
    Failed(Failure),
}

impl<'a, C: Case> Shrinker<'a, C> {
    pub fn new(failing: Failing<C>, solution: &'a Solution, allowed: Duration) -> Self {
        Self {
            tried: HashSet::from([xxh3_64(case::input(&failing.cases).as_bytes())]),
            smallest: failing,
            solution,
            deadline: Instant::now() + allowed,
        }
    }

    /// Returns whether it came to an end, where no single step leaves a failing input.
    pub fn shrink(&mut self) -> Outcome<bool> {
        match self.shrink_fully() {
            Ok(()) => Ok(true),
            Err(Stop::CutShort) => Ok(false),
            Err(Stop::Failed(failure)) => Err(failure),
        }
    }

    fn shrink_fully(&mut self) -> Result<(), Stop> {
        // Cases are dropped from the end, so this leaves the smallest one that fails.
        let mut by_size = self.smallest.cases.clone();
        by_size.sort_by_key(C::size);
        self.attempt(by_size)?;
        loop {
            let mut has_shrunk = self.drop_cases()?;
            for index in 0..self.smallest.cases.len() {
                while self.simplify(index)? {
                    has_shrunk = true;
                }
            }
            if !has_shrunk {
                return Ok(());
            }
        }
    }

    /// More than one case stays if the solution fails on what an earlier case leaves behind.
    fn drop_cases(&mut self) -> Result<bool, Stop> {
        let before = self.smallest.cases.len();
        for length in halvings(before.div_ceil(2)) {
            for piece in pieces(self.smallest.cases.len(), length) {
                let cases = &self.smallest.cases;
                self.attempt([&cases[..piece.start], &cases[piece.end..]].concat())?;
            }
        }
        Ok(self.smallest.cases.len() < before)
    }

    fn simplify(&mut self, index: usize) -> Result<bool, Stop> {
        let case = self.smallest.cases[index].clone();
        for simpler in case.simpler() {
            let mut cases = self.smallest.cases.clone();
            cases[index] = simpler;
            if self.attempt(cases)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Keeps these cases if they are valid input on which the solution fails, in whatever way.
    fn attempt(&mut self, cases: Vec<C>) -> Result<bool, Stop> {
        let is_late = Instant::now() > self.deadline || self.tried.len() >= MAX_ATTEMPTS;
        if is_late || interrupt::has_come() {
            return Err(Stop::CutShort);
        }
        let input = case::input(&cases);
        if !self.tried.insert(xxh3_64(input.as_bytes())) {
            return Ok(false);
        }
        let Ok(answer) = C::PROBLEM.answer(input.as_bytes()) else {
            return Ok(false);
        };
        let fault = self.solution.check(&input, &answer);
        let Some(fault) = fault.map_err(Stop::Failed)? else {
            return Ok(false);
        };
        self.smallest = Failing { cases, fault };
        Ok(true)
    }
}

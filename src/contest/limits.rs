//! The limits within which a suite is made.

use std::{fmt, vec::Vec};

use super::error::SuiteError;
use super::problem::Problem;
use super::validate::Validator;
use crate::stones::Solver;
use crate::util::random::Random;

/// The largest input grows with these, and is held in memory.
const MOST_QUERIES: u64 = 1_000_000;
const MOST_SIDE: u64 = 2000;
const MOST_CELLS: u64 = 1 << 30;
const MOST_BOARDS: u64 = 10_000;

/// Those of a [`Validator`], checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub problem: Problem,
    pub cases: usize,
    pub min_size: u32,
    pub max_size: u32,
    pub allow_shared: bool,
}

impl Limits {
    pub fn contest(problem: Problem) -> Self {
        Self::of(Validator::new(problem)).expect("the contest's limits have a suite")
    }

    pub fn of(validator: Validator) -> Result<Self, SuiteError> {
        let Validator {
            problem,
            max_cases,
            min_size,
            max_size,
            allow_shared,
        } = validator;
        let (min_size, most_size) = match problem {
            Problem::Stones => (min_size, Solver::DEFAULT_SIEVE_LIMIT.into()),
            Problem::Mines if min_size > 1 => return Err(SuiteError::SmallestSide),
            Problem::Mines => (1, MOST_SIDE),
        };
        if max_cases == 0 || min_size > max_size {
            return Err(SuiteError::NoInput);
        }
        if max_size > most_size {
            return Err(SuiteError::TooLarge(most_size));
        }
        let most_cases = match problem {
            Problem::Stones => MOST_QUERIES,
            Problem::Mines => MOST_BOARDS.min(MOST_CELLS / max_size.pow(2)),
        };
        if max_cases > most_cases {
            return Err(SuiteError::TooManyCases(most_cases));
        }
        Ok(Self {
            problem,
            cases: max_cases as usize,
            min_size: min_size as u32,
            max_size: max_size as u32,
            allow_shared: allow_shared && problem == Problem::Mines,
        })
    }

    /// Whether T and the sizes are the contest's.
    pub fn has_contest_sizes(&self) -> bool {
        let allow_shared = false;
        Self::contest(self.problem)
            == Self {
                allow_shared,
                ..*self
            }
    }

    /// Keeps a random few of the cases, if there are too many for one input.
    pub fn thin_out<T>(&self, cases: &mut Vec<T>, random: &mut Random) {
        if cases.len() > self.cases {
            random.shuffle(cases);
            cases.truncate(self.cases);
        }
    }

    /// The flags of `lastmove generate` that differ from the contest's, each after a space.
    pub fn flags(&self) -> impl fmt::Display {
        let contest = Self::contest(self.problem);
        let size_flag = match self.problem {
            Problem::Stones => "max-pile",
            Problem::Mines => "max-side",
        };
        let numbers = [
            ("max-cases", self.cases as u32, contest.cases as u32),
            ("min-pile", self.min_size, contest.min_size),
            (size_flag, self.max_size, contest.max_size),
        ];
        let mut flags = std::string::String::new();
        for (flag, own, _) in numbers.iter().filter(|(_, own, usual)| own != usual) {
            flags += &std::format!(" --{flag} {own}");
        }
        flags
            + if self.allow_shared {
                " --allow-shared"
            } else {
                ""
            }
    }

    /// The limits that [`Self::flags`] gave.
    pub fn from_flags(problem: Problem, flags: &str) -> Option<Self> {
        let mut validator = Validator::new(problem);
        let mut words = flags.split_whitespace();
        while let Some(flag) = words.next() {
            let mut number = || words.next()?.parse().ok();
            validator = match flag {
                "--max-cases" => validator.max_cases(number()?),
                "--min-pile" => validator.min_size(number()?),
                "--max-pile" | "--max-side" => validator.max_size(number()?),
                "--allow-shared" => validator.allow_shared(true),
                _ => return None,
            };
        }
        Self::of(validator).ok()
    }
}

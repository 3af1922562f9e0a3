//! A complete set of tests.

use std::string::String;
use std::{format, vec::Vec};

use super::error::SuiteError;
use super::limits::Limits;
use super::problem::Problem;
use super::validate::Validator;
use super::{board_recipes, piles};
use crate::util::random::Random;

/// One input and its exact answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// Its number in two digits, from `01`.
    pub name: String,
    /// One line on what it is for.
    pub purpose: &'static str,
    /// The input, which passes the suite's [`Validator`].
    pub input: String,
    /// What a right solution prints.
    pub answer: String,
}

/// The tests of a problem, from the sample to the largest input.
///
/// A seed gives the same tests on every platform.
///
/// ```
/// use lastmove::contest::{Problem, Suite};
///
/// let suite = Suite::new(Problem::Stones, 0);
/// let sample = suite.tests().next().expect("there are tests");
/// assert_eq!(sample.answer, "Bob\nAlice\nBob\nBob\nAlice\n");
/// # let folder = tempfile::tempdir()?;
/// # let folder = folder.path();
/// suite.save(folder, |_| std::ops::ControlFlow::Continue(()))?;
/// assert_eq!(std::fs::read_to_string(folder.join("01.in"))?, sample.input);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suite {
    pub(super) limits: Limits,
    pub(super) seed: u64,
}

impl Suite {
    /// The suite for the contest's limits. It makes no test yet.
    pub fn new(problem: Problem, seed: u64) -> Self {
        let limits = Limits::contest(problem);
        Self { limits, seed }
    }

    /// The suite whose inputs pass this validator, as for a subtask.
    ///
    /// If it allows shared cells, one more test has them.
    ///
    /// ```
    /// use lastmove::contest::{Problem, Suite, Validator};
    ///
    /// let subtask = Validator::new(Problem::Stones).max_cases(10).max_size(30);
    /// for test in Suite::within(subtask, 0)?.tests() {
    ///     subtask.validate(test.input.as_bytes())?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn within(validator: Validator, seed: u64) -> Result<Self, SuiteError> {
        let limits = Limits::of(validator)?;
        Ok(Self { limits, seed })
    }

    /// The tests in order. Each is made when it is asked for.
    pub fn tests(&self) -> impl ExactSizeIterator<Item = Test> + use<> {
        let limits = self.limits;
        let mut seeds = Random::new(self.seed);
        let mut stones = None;
        let purposes = self.purposes().into_iter().enumerate();
        purposes.map(move |(index, purpose)| {
            let random = &mut Random::new(seeds.below(u64::MAX));
            let (input, winners) = match limits.problem {
                Problem::Stones => {
                    let stock = stones.get_or_insert_with(|| piles::Stock::new(limits));
                    stock.test(index, random)
                }
                Problem::Mines => board_recipes::test(&limits, index, random),
            };
            Test {
                name: name(index),
                purpose,
                input,
                answer: limits.problem.output(winners),
            }
        })
    }

    /// A line for each test, with the name of its input file and its purpose.
    pub fn contents(&self) -> String {
        let purposes = self.purposes().into_iter().enumerate();
        let lines = purposes.map(|(index, purpose)| format!("{}.in  {purpose}\n", name(index)));
        lines.collect()
    }

    fn purposes(&self) -> Vec<&'static str> {
        let wording = usize::from(!self.limits.has_contest_sizes());
        match self.limits.problem {
            Problem::Stones => piles::RECIPES
                .iter()
                .map(|it| it.purposes[wording])
                .collect(),
            Problem::Mines => board_recipes::recipes(&self.limits)
                .map(|it| it.purposes[wording])
                .collect(),
        }
    }
}

fn name(index: usize) -> String {
    format!("{:02}", index + 1)
}

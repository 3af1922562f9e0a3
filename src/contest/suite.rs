//! A complete set of tests.

use std::string::String;
use std::{format, vec::Vec};

use super::problem::{Problem, Recipe};
use super::{boards, piles};
use crate::util::random::Random;

/// One input and its exact answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// Its number in two digits, from `01`.
    pub name: String,
    /// One line on what it is for.
    pub purpose: &'static str,
    /// The input, which passes the contest's [`Validator`](super::Validator).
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
/// suite.save(folder)?;
/// assert_eq!(std::fs::read_to_string(folder.join("01.in"))?, sample.input);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suite {
    pub(super) problem: Problem,
    pub(super) seed: u64,
}

impl Suite {
    /// Makes no test yet.
    pub fn new(problem: Problem, seed: u64) -> Self {
        Self { problem, seed }
    }

    /// The tests in order. Each is made when it is asked for.
    pub fn tests(&self) -> impl ExactSizeIterator<Item = Test> + use<> {
        let problem = self.problem;
        let mut seeds = Random::new(self.seed);
        let recipes = self.recipes().iter().enumerate();
        recipes.map(move |(index, &(purpose, make))| {
            let input = make(&mut Random::new(seeds.below(u64::MAX)));
            let answer = problem.answer(input.as_bytes());
            Test {
                name: name(index),
                purpose,
                answer: answer.expect("every recipe makes valid input"),
                input,
            }
        })
    }

    /// A line for each test, with the name of its input file and its purpose.
    pub fn contents(&self) -> String {
        let recipes = self.recipes().iter().enumerate();
        let lines: Vec<String> = recipes
            .map(|(index, (purpose, _))| format!("{}.in  {purpose}\n", name(index)))
            .collect();
        lines.concat()
    }

    fn recipes(&self) -> &'static [Recipe] {
        match self.problem {
            Problem::Stones => piles::RECIPES,
            Problem::Mines => boards::RECIPES,
        }
    }
}

fn name(index: usize) -> String {
    format!("{:02}", index + 1)
}

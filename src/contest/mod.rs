//! Tools for setting either game as a contest problem: a strict [`Validator`] and a [`Suite`].
//!
//! ```
//! use lastmove::contest::{Problem, Validator};
//!
//! assert_eq!(Problem::Stones.answer("2\n2 3\n3 5\n".as_bytes())?, "Bob\nAlice\n");
//! let input = Problem::Mines.random_input(5, 20, 7);
//! assert_eq!(Validator::new(Problem::Mines).validate(input.as_bytes())?, 5);
//! # Ok::<(), lastmove::InputError>(())
//! ```

mod board_recipes;
mod boards;
mod error;
mod folder;
mod limits;
mod piles;
mod problem;
mod recipe;
mod strict;
mod suite;
mod validate;

use std::io::Read;
use std::string::String;
use std::vec::Vec;

use crate::InputError;
use crate::util::random::Random;
pub use error::SuiteError;
pub use problem::Problem;
pub use suite::{Suite, Test};
use validate::Case;
pub use validate::Validator;

impl Problem {
    /// What a right solution prints. Input that the contest's [`Validator`] refuses is an error.
    pub fn answer(self, input: impl Read) -> Result<String, InputError> {
        let mut winners = Vec::new();
        Validator::new(self).read(input, |case| {
            winners.push(match case {
                Case::Piles(a, b) => piles::winner((a as u32, b as u32)),
                Case::Board(winner) => winner.expect("the promise was checked"),
            });
        })?;
        Ok(self.output(winners))
    }

    /// A valid input with piles or sides up to `max_size`, in which each player often wins.
    ///
    /// `cases` and `max_size` are brought within the contest's limits. A seed gives the same input
    /// on every platform.
    pub fn random_input(self, cases: u32, max_size: u32, seed: u64) -> String {
        let cases = cases.clamp(1, self.max_cases()) as usize;
        let max_size = max_size.clamp(1, self.max_size());
        match self {
            Self::Stones => piles::random_input(cases, max_size, seed),
            Self::Mines => boards::random_input(cases, max_size as usize, &mut Random::new(seed)),
        }
    }
}

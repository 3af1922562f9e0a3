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

mod boards;
mod folder;
mod limits;
mod piles;
mod problem;
mod strict;
mod suite;
mod validate;

use std::io::Read;
use std::string::String;
use std::{format, vec::Vec};

use crate::util::random::Random;
use crate::{InputError, Winner};
pub use folder::SaveError;
pub use limits::LimitError;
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

    fn output(self, winners: Vec<Winner>) -> String {
        let mut answer = String::new();
        for (winner, number) in winners.into_iter().zip(1..) {
            let name = self.name_of(winner);
            answer += &match self {
                Self::Stones => format!("{name}\n"),
                Self::Mines => format!("Case #{number}: {name}\n"),
            };
        }
        answer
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

//! The two problems and their limits.

use std::string::String;
use std::{fmt, format, vec::Vec};

use crate::Winner;

/// A game as its contest set it. It displays as `stones` or `mines`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Nowcoder "Alice and Bob": T, then T lines with two piles.
    Stones,
    /// HDU 4678: T, then for each case a line `rows cols mines` and a line `row col` for each mine.
    /// It promises that no number borders two openings.
    Mines,
}

impl Problem {
    /// The contest's limit on T: 10,000 for stones and 50 for mines.
    pub const fn max_cases(self) -> u32 {
        match self {
            Self::Stones => 10_000,
            Self::Mines => 50,
        }
    }

    /// The contest's largest pile, 5,000, or its longest side, 1,000. The smallest is 1.
    pub const fn max_size(self) -> u32 {
        match self {
            Self::Stones => 5000,
            Self::Mines => 1000,
        }
    }

    /// The name that an answer gives this player: Alice or Bob, Xiemao or Fanglaoshi.
    pub const fn name_of(self, winner: Winner) -> &'static str {
        match (self, winner) {
            (Self::Stones, Winner::First) => "Alice",
            (Self::Stones, Winner::Second) => "Bob",
            (Self::Mines, Winner::First) => "Xiemao",
            (Self::Mines, Winner::Second) => "Fanglaoshi",
        }
    }

    /// What a solution prints for cases with these winners.
    pub(super) fn output(self, winners: Vec<Winner>) -> String {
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
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Stones => "stones",
            Self::Mines => "mines",
        })
    }
}

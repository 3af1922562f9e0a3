//! Why a question got no answer, or a table was not made or did not pass.

use core::fmt;

use super::memory::OutOfMemory;
use super::{GrundyGrid, Kernel, MAX_BOUND};

/// Why there is no answer or no table. Nothing is ever guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The answer needs a table for a larger pile than the solver may use.
    #[non_exhaustive]
    Beyond {
        /// The larger pile.
        pile: u64,
        /// The smaller pile.
        smaller: u64,
        /// The solver's [limit](super::Solver::limit).
        limit: u32,
    },
    /// A pile has no partner within the limit, and no proof that it has none.
    #[non_exhaustive]
    UnknownPartner {
        /// The pile.
        pile: u64,
        /// The solver's [limit](super::Solver::limit).
        limit: u32,
    },
    /// This pile is above [`GrundyGrid::MAX_PILE`].
    GrundyTooLarge(u64),
    /// This bound is above [`MAX_BOUND`].
    BoundTooLarge(u32),
    /// This processor lacks the instructions that were asked for.
    UnsupportedKernel(Kernel),
    /// A table does not hold as many pairs as its header says.
    WrongCount,
    /// A table's answer for these piles breaks the rules.
    WrongPosition(u32, u32),
    /// The progress callback asked to stop.
    Cancelled,
    /// There was not enough memory.
    OutOfMemory,
}

impl Error {
    /// A higher limit that is worth trying, if there is one.
    ///
    /// It is sure to be enough only for a position with both piles within it.
    pub fn next_limit(&self) -> Option<u32> {
        /// A guess starts here, since less would save no time that anyone notices.
        const IN_A_MOMENT: u64 = 250_000;
        let half_again = |pile: u64, limit: u32| pile.max(limit.into()).saturating_mul(3) / 2;
        let most = u64::from(MAX_BOUND);
        let (wanted, limit) = match *self {
            Self::Beyond { pile, limit, .. } if pile <= most => (pile, limit),
            // A witness or a partner mostly lies within half as much again as this pile.
            Self::Beyond {
                smaller: pile,
                limit,
                ..
            }
            | Self::UnknownPartner { pile, limit }
                if pile <= most =>
            {
                (
                    (half_again(pile, limit) + 1).clamp(IN_A_MOMENT, most),
                    limit,
                )
            }
            _ => return None,
        };
        Some(wanted as u32).filter(|&wanted| wanted > limit)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Beyond { pile, limit, .. } => write!(
                f,
                "a pile of {pile} is beyond the table, which ends at {limit}"
            ),
            Self::UnknownPartner { pile, limit } => write!(
                f,
                "the table, which ends at {limit}, has neither a partner of {pile} \
                 nor a proof that there is none"
            ),
            Self::GrundyTooLarge(pile) => write!(
                f,
                "a pile of {pile} is too large for Grundy values: the limit is {}",
                GrundyGrid::MAX_PILE
            ),
            Self::BoundTooLarge(bound) => {
                write!(f, "a bound of {bound} is past the limit of {MAX_BOUND}")
            }
            Self::UnsupportedKernel(kernel) => {
                write!(f, "this processor cannot run the {kernel:?} kernel")
            }
            Self::WrongCount => {
                f.write_str("the table is wrong: it does not hold as many pairs as its header says")
            }
            Self::WrongPosition(a, b) => write!(
                f,
                "the table is wrong: its answer for piles {a} and {b} breaks the rules"
            ),
            Self::Cancelled => f.write_str("the work was cancelled"),
            Self::OutOfMemory => f.write_str("there is not enough memory"),
        }
    }
}

impl core::error::Error for Error {}

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

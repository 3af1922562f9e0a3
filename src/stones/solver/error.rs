//! Why a question got no answer.

use core::fmt;

use crate::stones::{BuildError, GrundyError, MAX_BOUND};

/// Why a [`Solver`](super::Solver) did not answer. It never guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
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
    /// A pile is too large for Grundy values.
    GrundyTooLarge(u64),
    /// The progress callback asked to stop.
    Cancelled,
    /// There was not enough memory.
    OutOfMemory,
}

impl SolveError {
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

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Beyond { pile, limit, .. } => {
                write!(
                    f,
                    "a pile of {pile} is beyond the table, which ends at {limit}"
                )
            }
            Self::UnknownPartner { pile, limit } => write!(
                f,
                "the table, which ends at {limit}, has neither a partner of {pile} \
                 nor a proof that there is none"
            ),
            Self::GrundyTooLarge(pile) => GrundyError::TooLarge(pile).fmt(f),
            Self::Cancelled => BuildError::Cancelled.fmt(f),
            Self::OutOfMemory => BuildError::OutOfMemory.fmt(f),
        }
    }
}

impl core::error::Error for SolveError {}

impl From<GrundyError> for SolveError {
    fn from(error: GrundyError) -> Self {
        match error {
            GrundyError::TooLarge(pile) => Self::GrundyTooLarge(pile),
            GrundyError::Cancelled => Self::Cancelled,
            GrundyError::OutOfMemory => Self::OutOfMemory,
        }
    }
}

impl SolveError {
    /// A solver chooses its own bounds and kernel, so a build can fail in only two ways.
    pub(super) fn of_build(error: BuildError) -> Self {
        match error {
            BuildError::Cancelled => Self::Cancelled,
            _ => Self::OutOfMemory,
        }
    }
}

//! What is said about a position: the fields of the command's JSON.

use alloc::vec::Vec;

use crate::{Grundy, Winner};

/// Who wins a position, and how. It serializes as `lastmove stones N M --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Answer {
    /// The piles that were asked about.
    pub piles: (u64, u64),
    /// Who wins from them.
    pub winner: Winner,
    /// The piles after one winning move, or `None` if the position is lost.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub winning_move: Option<(u64, u64)>,
    /// The piles after every winning move, or after every move to the value of
    /// [`Question::to`](super::Question::to), sorted, if they were asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub moves: Option<Vec<(u64, u64)>>,
    /// The Grundy value, if it was asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub grundy: Option<Grundy>,
}

impl Answer {
    pub(super) fn new(piles: (u64, u64), winning_move: Option<(u64, u64)>) -> Self {
        Self {
            piles,
            winner: match winning_move {
                Some(_) => Winner::First,
                None => Winner::Second,
            },
            winning_move,
            moves: None,
            grundy: None,
        }
    }
}

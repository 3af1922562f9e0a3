//! The answer to a question about a board.

use crate::graph::Undecided;
use crate::mines::board::cells::CellSet;
use crate::mines::board::stats::Stats;
use crate::mines::game::explanation::Explanation;
use crate::{Grundy, Winner};

/// The answer to a [`Question`](crate::mines::Question). A field is `None` if it was not asked for.
///
/// It serializes as the fields of `lastmove mines --json`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The statistics of the whole board, whatever has been clicked.
    pub stats: Stats,
    /// The exact value of the position.
    pub grundy: Option<Result<Grundy, Undecided>>,
    /// Who wins the position. [`Winner::First`] is the player to move.
    pub winner: Option<Result<Winner, Undecided>>,
    /// Every winning click, or every click that leaves the value of [`Question::to`](crate::mines::Question::to).
    pub winning_clicks: Option<Result<CellSet, Undecided>>,
    /// One winning click. Also `None` if the board is too large, or the player to move does not win.
    pub suggestion: Option<Result<(usize, usize), Undecided>>,
    /// What each part of the position is worth.
    pub explanation: Option<Result<Explanation, Undecided>>,
}

impl Report {
    /// Every winning click, if they were asked for and found.
    pub fn winning(&self) -> Option<&CellSet> {
        self.winning_clicks.as_ref()?.as_ref().ok()
    }

    /// What stopped the search for the winner, or else for the list of winning clicks.
    pub fn undecided(&self) -> Option<Undecided> {
        let clicks = self
            .winning_clicks
            .as_ref()
            .and_then(|clicks| clicks.as_ref().err());
        self.winner.and_then(Result::err).or(clicks.copied())
    }

    /// The size of the component that is [undecided](Self::undecided), under its names in JSON.
    pub fn component(&self) -> Option<[(&'static str, usize); 2]> {
        let undecided = self.undecided()?;
        Some([
            ("openings", undecided.vertices),
            ("shared", undecided.edges),
        ])
    }
}

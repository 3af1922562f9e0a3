//! The answer to a question about a board.

use super::question::{Goal, Question};
use crate::graph::Undecided;
use crate::mines::board::cells::CellSet;
use crate::mines::board::stats::Stats;
use crate::mines::game::Game;
use crate::mines::game::explanation::Explanation;
use crate::mines::stream::scanned::Scanned;
use crate::{Grundy, Winner};

/// The answer to a [`Question`]. A field is `None` if it was not asked for.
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
    /// Every winning click, or every click that leaves the value of [`Question::to`].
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

/// A position whose outcome can be asked for.
pub(super) trait Subject {
    fn grundy(&mut self) -> Result<Grundy, Undecided>;
    fn winner(&mut self) -> Result<Winner, Undecided>;
}

impl Subject for Grundy {
    fn grundy(&mut self) -> Result<Grundy, Undecided> {
        Ok(*self)
    }

    fn winner(&mut self) -> Result<Winner, Undecided> {
        Ok(Self::winner(*self))
    }
}

impl Subject for Scanned<'_> {
    fn grundy(&mut self) -> Result<Grundy, Undecided> {
        Self::grundy(self)
    }

    fn winner(&mut self) -> Result<Winner, Undecided> {
        Self::winner(self)
    }
}

impl Subject for Game {
    fn grundy(&mut self) -> Result<Grundy, Undecided> {
        Self::grundy(self)
    }

    fn winner(&mut self) -> Result<Winner, Undecided> {
        Self::winner(self)
    }
}

type ValueAndWinner = (
    Option<Result<Grundy, Undecided>>,
    Option<Result<Winner, Undecided>>,
);

impl Question {
    #[inline]
    pub(super) fn verdict_on(&self, subject: &mut impl Subject) -> ValueAndWinner {
        match self.goal {
            Goal::None => (None, None),
            Goal::Classic | Goal::Winner => (None, Some(subject.winner())),
            // The winner goes first, so that it is decided just as when it is asked for alone.
            Goal::Value if self.suggest => {
                let winner = subject.winner();
                (Some(winner.and_then(|_| subject.grundy())), Some(winner))
            }
            Goal::Value => {
                let grundy = subject.grundy();
                (Some(grundy), Some(grundy.map(Grundy::winner)))
            }
        }
    }

    /// The part of the answer that names no cell.
    #[inline]
    pub(super) fn report_of(&self, stats: Stats, (grundy, winner): ValueAndWinner) -> Report {
        let islands = if self.islands { stats.islands } else { 0 };
        Report {
            stats: Stats { islands, ..stats },
            grundy,
            winner,
            winning_clicks: None,
            suggestion: None,
            explanation: None,
        }
    }
}

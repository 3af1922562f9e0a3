//! The part of a report that names no cell: the value and the winner.

use super::question::{Goal, Question};
use super::report::Report;
use crate::graph::Undecided;
use crate::mines::board::stats::Stats;
use crate::mines::game::Game;
use crate::mines::stream::scanned::Scanned;
use crate::{Grundy, Winner};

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

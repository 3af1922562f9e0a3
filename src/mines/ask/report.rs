//! The answer to a question about a board.

use super::question::{Depth, Question};
use crate::graph::{Limit, Undecided};
use crate::mines::board::cells::CellSet;
use crate::mines::board::stats::Stats;
use crate::mines::game::Game;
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
    /// One winning click. Also `None` unless the board was held and the player to move wins.
    pub suggestion: Option<Result<(usize, usize), Undecided>>,
}

/// A position whose verdict can be asked for: a streamed board, or a game.
pub(crate) trait Subject {
    fn stats(&mut self) -> Stats;
    fn grundy(&mut self) -> Result<Grundy, Undecided>;
    fn winner(&mut self) -> Result<Winner, Undecided>;
}

impl Subject for Scanned {
    fn stats(&mut self) -> Stats {
        self.stats
    }

    fn grundy(&mut self) -> Result<Grundy, Undecided> {
        Self::grundy(self)
    }

    fn winner(&mut self) -> Result<Winner, Undecided> {
        Self::winner(self)
    }
}

impl Subject for Game {
    fn stats(&mut self) -> Stats {
        self.whole_stats()
    }

    fn grundy(&mut self) -> Result<Grundy, Undecided> {
        Self::grundy(self)
    }

    fn winner(&mut self) -> Result<Winner, Undecided> {
        Self::winner(self)
    }
}

impl Report {
    pub(crate) fn new(stats: Stats) -> Self {
        Self {
            stats,
            grundy: None,
            winner: None,
            winning_clicks: None,
            suggestion: None,
        }
    }

    /// The part of the answer that names no click.
    pub(crate) fn of(subject: &mut impl Subject, question: Question) -> Self {
        let (grundy, winner) = match question.depth {
            Depth::Stats => (None, None),
            Depth::Winner => (None, Some(subject.winner())),
            // The winner goes first, so that it is decided just as when it is asked for alone.
            Depth::Value if question.suggest => {
                let winner = subject.winner();
                (Some(winner.and_then(|_| subject.grundy())), Some(winner))
            }
            Depth::Value => {
                let grundy = subject.grundy();
                (Some(grundy), Some(grundy.map(Grundy::winner)))
            }
        };
        // A search finds the statistics on its way, so they are asked for last.
        Self {
            grundy,
            winner,
            ..Self::new(subject.stats())
        }
    }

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
}

impl Game {
    /// Answers a question about the position. The winner, the value, the list of clicks and the
    /// suggestion each get the budget.
    pub fn report(&mut self, question: Question) -> Report {
        let mut report = Report::of(self, question);
        if question.every_click {
            report.winning_clicks = Some(match report.grundy {
                Some(Err(undecided)) => Err(undecided),
                _ => self.cells_to(question.to),
            });
        }
        if question.suggest && report.winner == Some(Ok(Winner::First)) {
            report.suggestion = match &report.winning_clicks {
                Some(Ok(clicks)) if question.to == Grundy(0) => clicks.iter().next().map(Ok),
                Some(Err(undecided)) if undecided.limit == Limit::Cancelled => {
                    Some(Err(*undecided))
                }
                _ => self.winning_click().transpose(),
            };
        }
        report
    }
}

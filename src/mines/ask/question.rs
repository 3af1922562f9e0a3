//! What a caller wants to know about a board.

use alloc::vec::Vec;

use super::report::Report;
use crate::Grundy;
use crate::graph::Solver;
use crate::mines::board::{Board, error::BoardError};
use crate::mines::game::Game;

/// A board gets a suggestion if it has at most this many cells, with each row rounded up to 64.
const MOST_CELLS_TO_SUGGEST: u64 = 1 << 20;

/// What is to be said about the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    None,
    Classic,
    Winner,
    Value,
}

/// What a [`Report`] should hold.
///
/// Start with [`stats`](Self::stats), [`winner`](Self::winner), [`value`](Self::value) or
/// [`classic`](Self::classic), and add to it. Then [`ask`](Self::ask) it of a board, or give it to
/// an [`Analyzer`](crate::mines::Analyzer), which takes the board row by row.
///
/// ```
/// use lastmove::mines::{Board, Question, Solver};
///
/// let board = Board::with_mines(3, 3, [(0, 0)])?;
/// let report = Question::value().every_click(true).ask(&board, &mut Solver::new())?;
/// assert_eq!(report.stats.bbbv(), 1);
/// assert!(report.winning().is_some_and(|clicks| clicks.contains(2, 2)));
/// # Ok::<(), lastmove::mines::BoardError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Question {
    /// What answers for a held board. Only a program that can ask about cells links the code for
    /// them, which is much of a small device's flash.
    pub(super) asker: fn(&Self, &Board, &mut Solver) -> Result<Report, BoardError>,
    pub(super) goal: Goal,
    pub(super) islands: bool,
    pub(super) every_click: bool,
    pub(super) to: Grundy,
    pub(super) suggest: bool,
    pub(super) explain: bool,
    pub(super) played: Vec<(usize, usize)>,
}

impl Question {
    fn new(goal: Goal) -> Self {
        Self {
            asker: Self::ask_by::<false>,
            goal,
            islands: true,
            every_click: false,
            to: Grundy(0),
            suggest: false,
            explain: false,
            played: Vec::new(),
        }
    }

    /// Asks for the statistics alone, which need no search. Every other question gets them too.
    pub fn stats() -> Self {
        Self::new(Goal::None)
    }

    /// Asks for the winner, which can be proved on many boards whose value is out of reach.
    pub fn winner() -> Self {
        Self::new(Goal::Winner)
    }

    /// Asks for the exact value, and the winner that follows from it.
    pub fn value() -> Self {
        Self::new(Goal::Value)
    }

    /// Asks for the winner by the published formula. That needs no search, and can be wrong if
    /// openings share a cell. Clicks and parts, if they are added, are still exact.
    ///
    /// ```
    /// use lastmove::Winner;
    /// use lastmove::mines::{Board, Question, Solver};
    ///
    /// let board = Board::with_mines(4, 4, [(0, 0), (2, 2)])?;
    /// let solver = &mut Solver::new();
    /// assert_eq!(Question::classic().ask(&board, solver)?.winner, Some(Ok(Winner::First)));
    /// assert_eq!(Question::winner().ask(&board, solver)?.winner, Some(Ok(Winner::Second)));
    /// # Ok::<(), lastmove::mines::BoardError>(())
    /// ```
    pub fn classic() -> Self {
        Self::new(Goal::Classic)
    }

    /// Also asks for every winning click. The board must then fit a [`Game`].
    pub fn every_click(mut self, every_click: bool) -> Self {
        self.every_click = every_click;
        self.about_cells()
    }

    /// Makes [`Self::every_click`] list the clicks that leave this value, and not 0. Those win
    /// beside other games of that value in all. The rest of the report stays as it is.
    ///
    /// ```
    /// use lastmove::Grundy;
    /// use lastmove::mines::{Board, Question, Solver};
    ///
    /// // The board is lost alone, and any click wins beside a nim heap of 1.
    /// let board = Board::with_mines(1, 3, [(0, 1)])?;
    /// let question = Question::value().every_click(true).to(Grundy(1));
    /// let report = question.ask(&board, &mut Solver::new())?;
    /// assert_eq!(report.grundy, Some(Ok(Grundy(0))));
    /// assert!(report.winning().is_some_and(|clicks| clicks.len() == 2));
    /// # Ok::<(), lastmove::mines::BoardError>(())
    /// ```
    pub fn to(mut self, value: Grundy) -> Self {
        self.to = value;
        self
    }

    /// Also asks for one winning click, on boards up to about a million cells, and for the winner
    /// even if the value is out of reach.
    ///
    /// ```
    /// use lastmove::mines::{Board, Question, Solver};
    ///
    /// let report = Question::stats().suggest(true).ask(&Board::new(1, 1)?, &mut Solver::new())?;
    /// assert_eq!(report.suggestion, Some(Ok((0, 0))));
    /// # Ok::<(), lastmove::mines::BoardError>(())
    /// ```
    pub fn suggest(mut self, suggest: bool) -> Self {
        self.suggest = suggest;
        if suggest && self.goal == Goal::None {
            self.goal = Goal::Winner;
        }
        self.about_cells()
    }

    /// Also asks what each part of the position is worth. The board must then fit a [`Game`].
    pub fn explain(mut self, explain: bool) -> Self {
        self.explain = explain;
        self.about_cells()
    }

    /// Asks about the position after these clicks. With any, the board must fit a [`Game`].
    pub fn after(mut self, clicks: impl IntoIterator<Item = (usize, usize)>) -> Self {
        self.played.extend(clicks);
        self.about_cells()
    }

    /// Leaves [`Stats::islands`](crate::mines::Stats::islands) at 0. Counting them is much of the
    /// work on a large and dense board.
    pub fn without_islands(mut self) -> Self {
        self.islands = false;
        self
    }

    fn about_cells(mut self) -> Self {
        self.asker = Self::ask_by::<true>;
        self
    }

    /// Whether there is no answer unless the board is held.
    pub(super) fn needs_game(&self) -> bool {
        self.every_click || self.explain || !self.played.is_empty()
    }

    /// The most words of a board that this question takes to a [`Game`].
    pub(super) fn words_for_game(&self) -> usize {
        match (self.needs_game(), self.suggest) {
            (true, _) => (Game::MAX_CELLS / 64) as usize,
            (_, true) => (MOST_CELLS_TO_SUGGEST / 64) as usize,
            _ => 0,
        }
    }
}

//! What a caller wants to know about a board.

use crate::Grundy;

/// How much search a [`Question`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Depth {
    /// The statistics alone, which need no search.
    Stats,
    /// Also the winner, which can be proved where the value is out of reach.
    Winner,
    /// Also the exact value, and the winner that follows from it.
    Value,
}

/// What a [`Report`](crate::mines::Report) should hold.
///
/// ```
/// use lastmove::mines::{Board, Depth, Question, Solver};
///
/// let board = Board::with_mines(3, 3, [(0, 0)])?;
/// let question = Question::new(Depth::Value).every_click(true);
/// let report = question.ask(&board, Solver::new())?;
/// assert_eq!(report.stats.bbbv(), 1);
/// assert!(report.winning().is_some_and(|clicks| clicks.contains(2, 2)));
/// # Ok::<(), lastmove::mines::AskError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Question {
    pub(crate) depth: Depth,
    pub(crate) every_click: bool,
    pub(crate) to: Grundy,
    pub(crate) suggest: bool,
    pub(crate) keep_game: bool,
}

impl Question {
    /// Asks for no clicks.
    pub fn new(depth: Depth) -> Self {
        Self {
            depth,
            every_click: false,
            to: Grundy(0),
            suggest: false,
            keep_game: false,
        }
    }

    /// Also asks for every winning click. The board must then fit a [`Game`](crate::mines::Game).
    pub fn every_click(self, every_click: bool) -> Self {
        Self {
            every_click,
            ..self
        }
    }

    /// Makes [`Self::every_click`] list the clicks that leave this value, and not 0. Those win
    /// beside other games of that value in all. The rest of the report stays as it is.
    ///
    /// ```
    /// use lastmove::Grundy;
    /// use lastmove::mines::{Board, Depth, Question, Solver};
    ///
    /// // The board is lost alone, and any click wins beside a nim heap of 1.
    /// let board = Board::with_mines(1, 3, [(0, 1)])?;
    /// let question = Question::new(Depth::Value).every_click(true).to(Grundy(1));
    /// let report = question.ask(&board, Solver::new())?;
    /// assert_eq!(report.grundy, Some(Ok(Grundy(0))));
    /// assert!(report.winning().is_some_and(|clicks| clicks.len() == 2));
    /// # Ok::<(), lastmove::mines::AskError>(())
    /// ```
    pub fn to(self, value: Grundy) -> Self {
        Self { to: value, ..self }
    }

    /// Also asks for one winning click, on boards up to about a million cells, and for the winner
    /// even if the value is out of reach.
    pub fn suggest(self, suggest: bool) -> Self {
        Self { suggest, ..self }
    }

    /// Lets [`Inquiry::finish`](crate::mines::Inquiry::finish) give the game too, on boards up to about a million cells.
    pub fn keep_game(self, keep_game: bool) -> Self {
        Self { keep_game, ..self }
    }
}

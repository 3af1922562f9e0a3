//! How the computer plays, in either game.

use crate::util::random::Random;

/// The computer as a player. A game in progress asks it for a [`Choice`].
///
/// ```
/// use lastmove::mines::{Board, Game, Solver};
/// use lastmove::{Opponent, Outlook};
///
/// let mut game = Game::new(Board::with_mines(3, 3, [(0, 0)])?, Solver::new())?;
/// let choice = game.choose(&mut Opponent::perfect()).expect("the game is not over");
/// assert_eq!(choice.outlook, Outlook::Wins);
/// let (row, col) = choice.play;
/// game.click(row, col)?;
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opponent {
    /// `None` for an opponent that never errs.
    seed: Option<u64>,
}

impl Opponent {
    /// Wins every position that it can prove won, and makes a lost game last.
    pub fn perfect() -> Self {
        Self { seed: None }
    }

    /// Makes half of its moves at random. A choice depends only on the seed and the position, so
    /// the same seed gives the same game, also after an undo.
    pub fn beatable(seed: u64) -> Self {
        Self { seed: Some(seed) }
    }

    /// The numbers to choose a move with, if this one is to be made without thought. `left` counts
    /// the stones or the hidden cells, which no two positions of one game have alike.
    #[inline]
    pub(crate) fn whim(&self, left: impl FnOnce() -> u64) -> Option<Random> {
        let mut random = Random::new(self.seed? ^ left().rotate_left(32));
        (random.below(2) == 0).then_some(random)
    }
}

/// What is known about a move that an [`Opponent`] chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Outlook {
    /// It is proved to win.
    Wins,
    /// Every move loses against perfect play.
    Loses,
    /// The position could not be decided, so the move is legal and no more.
    Unproved,
    /// A beatable opponent made it at random.
    Random,
}

/// A legal move that an [`Opponent`] chose. It is not yet made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move, as the game takes it.
    pub play: M,
    /// What is known about it.
    pub outlook: Outlook,
}

//! A game in progress.

use alloc::vec::Vec;
use core::fmt;

use super::rules::legal_moves;
use super::{SolveError, Solver};
use crate::util::random::Random;
use crate::{Choice, Opponent, Outlook};

/// Why two amounts are not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Both amounts are 0.
    NothingTaken,
    /// An amount is more than its pile.
    #[non_exhaustive]
    TooMany {
        /// The piles as they are.
        piles: (u64, u64),
    },
    /// Neither amount is a multiple of the other.
    #[non_exhaustive]
    NotAMultiple {
        /// The smaller amount.
        less: u64,
        /// The larger amount.
        more: u64,
    },
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NothingTaken => f.write_str("you must take at least one stone"),
            Self::TooMany { piles: (a, b) } => write!(f, "the piles have only {a} and {b}"),
            Self::NotAMultiple { less, more } => write!(f, "{more} is not a multiple of {less}"),
        }
    }
}

impl core::error::Error for IllegalMove {}

/// Two piles and the moves that led to them. A move is the amounts taken from the two piles.
///
/// ```
/// use lastmove::stones::{Game, Solver};
/// use lastmove::{Opponent, Outlook};
///
/// let mut game = Game::new(3, 5);
/// assert_eq!(game.take(2, 3).unwrap_err().to_string(), "3 is not a multiple of 2");
/// let choice = game.choose(&mut Solver::new(), &mut Opponent::perfect()).expect("not over");
/// assert_eq!((choice.play, choice.outlook), ((0, 3), Outlook::Wins));
/// game.take(0, 3)?;
/// assert_eq!(game.piles(), (3, 2));
/// assert_eq!(game.undo(), Some((0, 3)));
/// # Ok::<(), lastmove::stones::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    piles: (u64, u64),
    history: Vec<(u64, u64)>,
}

impl Game {
    /// A game that starts from these piles.
    pub fn new(a: u64, b: u64) -> Self {
        Self {
            piles: (a, b),
            history: Vec::new(),
        }
    }

    /// The piles as they are now.
    pub fn piles(&self) -> (u64, u64) {
        self.piles
    }

    /// The moves so far, the earliest first.
    pub fn history(&self) -> &[(u64, u64)] {
        &self.history
    }

    /// Whether no stone is left, so that the player to move has lost.
    pub fn is_over(&self) -> bool {
        self.piles == (0, 0)
    }

    /// Every legal move, once each. Piles near n have about 2·n·ln n of them.
    pub fn legal_moves(&self) -> impl Iterator<Item = (u64, u64)> + use<> {
        legal_moves(self.piles)
    }

    /// Takes these amounts from the two piles. An illegal move changes nothing.
    pub fn take(&mut self, first: u64, second: u64) -> Result<(), IllegalMove> {
        let (a, b) = self.piles;
        let less = first.min(second);
        let more = first.max(second);
        if first > a || second > b {
            return Err(IllegalMove::TooMany { piles: self.piles });
        }
        if more == 0 {
            return Err(IllegalMove::NothingTaken);
        }
        if less > 0 && !more.is_multiple_of(less) {
            return Err(IllegalMove::NotAMultiple { less, more });
        }
        self.piles = (a - first, b - second);
        self.history.push((first, second));
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<(u64, u64)> {
        let (first, second) = self.history.pop()?;
        self.piles.0 += first;
        self.piles.1 += second;
        Some((first, second))
    }

    /// The amounts to take for a win, or `None` if every move loses.
    pub fn hint(&self, solver: &mut Solver) -> Result<Option<(u64, u64)>, SolveError> {
        let (a, b) = self.piles;
        Ok(solver.winning_move(a, b)?.map(|(x, y)| (a - x, b - y)))
    }

    /// The move that `opponent` would make, or `None` when the game is over.
    ///
    /// If `solver` gives no answer, for any reason, the move is [`Outlook::Unproved`].
    pub fn choose(
        &self,
        solver: &mut Solver,
        opponent: &mut Opponent,
    ) -> Option<Choice<(u64, u64)>> {
        if self.is_over() {
            return None;
        }
        let (a, b) = self.piles;
        // One stone from the larger pile keeps the game long.
        let slowest = if a > b { (1, 0) } else { (0, 1) };
        let (play, outlook) = match opponent.whim() {
            Some(random) => (self.random_move(random), Outlook::Random),
            None => match self.hint(solver) {
                Ok(Some(play)) => (play, Outlook::Wins),
                Ok(None) => (slowest, Outlook::Loses),
                Err(_) => (slowest, Outlook::Unproved),
            },
        };
        Some(Choice { play, outlook })
    }

    /// Draws a pile that has stones, then k, then the multiple of k.
    fn random_move(&self, random: &mut Random) -> (u64, u64) {
        let (a, b) = self.piles;
        let from_first = b == 0 || (a > 0 && random.below(2) == 0);
        let mut amounts = |pile: u64, other: u64| {
            let k = 1 + random.below(pile);
            (k, k * random.below((other / k).saturating_add(1)))
        };
        if from_first {
            return amounts(a, b);
        }
        let (second, first) = amounts(b, a);
        (first, second)
    }
}

//! A game in progress.

use alloc::vec::Vec;

use super::rules::legal_moves;
use super::small::{self, IllegalMove};
use super::{Error, Solver};
use crate::{Choice, Opponent};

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
    now: small::Game,
    history: Vec<(u64, u64)>,
}

impl Game {
    /// A game that starts from these piles.
    pub fn new(a: u64, b: u64) -> Self {
        Self {
            now: small::Game::new(a, b),
            history: Vec::new(),
        }
    }

    /// The piles as they are now.
    pub fn piles(&self) -> (u64, u64) {
        self.now.piles()
    }

    /// The moves so far, the earliest first.
    pub fn history(&self) -> &[(u64, u64)] {
        &self.history
    }

    /// Whether no stone is left, so that the player to move has lost.
    pub fn is_over(&self) -> bool {
        self.now.is_over()
    }

    /// Every legal move, once each. Piles near n have about 2·n·ln n of them.
    pub fn legal_moves(&self) -> impl Iterator<Item = (u64, u64)> + use<> {
        legal_moves(self.piles())
    }

    /// Takes these amounts from the two piles. An illegal move changes nothing.
    pub fn take(&mut self, first: u64, second: u64) -> Result<(), IllegalMove> {
        self.now.take(first, second)?;
        self.history.push((first, second));
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<(u64, u64)> {
        let (first, second) = self.history.pop()?;
        let (a, b) = self.piles();
        self.now = small::Game::new(a + first, b + second);
        Some((first, second))
    }

    /// The amounts to take for a win, or `None` if every move loses.
    pub fn hint(&self, solver: &mut Solver) -> Result<Option<(u64, u64)>, Error> {
        let (a, b) = self.piles();
        Ok(solver.winning_move(a, b)?.map(|(x, y)| (a - x, b - y)))
    }

    /// The move that `opponent` would make, or `None` when the game is over.
    ///
    /// If `solver` gives no answer, for any reason, the move is [`Unproved`](crate::Outlook::Unproved).
    pub fn choose(
        &self,
        solver: &mut Solver,
        opponent: &mut Opponent,
    ) -> Option<Choice<(u64, u64)>> {
        self.now.choose_by(opponent, || self.hint(solver))
    }
}

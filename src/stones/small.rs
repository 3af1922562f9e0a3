//! A stones game and its opponent, with no allocator.

use core::fmt;
use core::num::NonZero;

use super::table::Table;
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

/// The piles are beyond the table, and no move from them reaches a losing pair in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undecided {
    /// The largest pile that the table covers.
    pub bound: u32,
}

impl fmt::Display for Undecided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the piles are beyond the table, which ends at {}",
            self.bound
        )
    }
}

impl core::error::Error for Undecided {}

/// Two piles. A move is the amounts *taken* from them.
///
/// It keeps no history: to take a move back, keep a copy.
///
/// ```
/// use lastmove::stones::{Table, small::Game};
/// use lastmove::{Opponent, Outlook};
///
/// let mut game = Game::new(3, 5);
/// let choice = game.choose(&Table::builtin(), &mut Opponent::perfect()).expect("not over");
/// assert_eq!((choice.play, choice.outlook), ((0, 3), Outlook::Wins));
/// game.take(0, 3)?;
/// assert_eq!(game.piles(), (3, 2));
/// # Ok::<(), lastmove::stones::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    piles: (u64, u64),
}

impl Game {
    /// A game that starts from these piles.
    pub const fn new(a: u64, b: u64) -> Self {
        Self { piles: (a, b) }
    }

    /// The piles as they are now.
    pub fn piles(&self) -> (u64, u64) {
        self.piles
    }

    /// Whether no stone is left, so that the player to move has lost.
    pub fn is_over(&self) -> bool {
        self.piles == (0, 0)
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
        Ok(())
    }

    /// The amounts to take for a win, or `None` if every move loses.
    ///
    /// Piles beyond the table have an answer only if one move reaches a losing pair in it.
    pub fn hint(&self, table: &Table<impl AsRef<[u8]>>) -> Result<Option<(u64, u64)>, Undecided> {
        let (a, b) = self.piles;
        let after = table.winning_move_at_any_size(a, b)?;
        Ok(after.map(|(x, y)| (a - x, b - y)))
    }

    /// The move that `opponent` would make, or `None` when the game is over.
    ///
    /// If the table gives no answer, the move is [`Outlook::Unproved`].
    pub fn choose(
        &self,
        table: &Table<impl AsRef<[u8]>>,
        opponent: &mut Opponent,
    ) -> Option<Choice<(u64, u64)>> {
        self.choose_by(opponent, || self.hint(table))
    }

    pub(super) fn choose_by<E>(
        &self,
        opponent: &mut Opponent,
        hint: impl FnOnce() -> Result<Option<(u64, u64)>, E>,
    ) -> Option<Choice<(u64, u64)>> {
        if self.is_over() {
            return None;
        }
        let (a, b) = self.piles;
        // One stone from the larger pile keeps the game long.
        let slowest = if a > b { (1, 0) } else { (0, 1) };
        let (play, outlook) = match opponent.whim(|| a.wrapping_add(b)) {
            Some(mut random) => (self.random_move(&mut random), Outlook::Random),
            None => match hint() {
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
            let k = NonZero::<u64>::MIN.saturating_add(random.below(pile));
            (
                k.get(),
                k.get() * random.below((other / k).saturating_add(1)),
            )
        };
        if from_first {
            return amounts(a, b);
        }
        let (second, first) = amounts(b, a);
        (first, second)
    }
}

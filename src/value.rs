//! What a position is worth, in any of the games.

use core::iter::Sum;
use core::{fmt, ops};

/// Who wins a position when both play perfectly. It displays as `first` or `second`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Winner {
    /// The player who moves next.
    First,
    /// The other player.
    Second,
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}

/// The Sprague–Grundy value of a position: the size of the nim heap that plays like it.
///
/// Games that are played side by side add up by `^`, and so does [`Iterator::sum`].
///
/// ```
/// use lastmove::{Grundy, Winner};
///
/// assert_eq!(Grundy(1) ^ Grundy(3), Grundy(2));
/// let total: Grundy = [1, 2, 3].map(Grundy).iter().sum();
/// assert_eq!(total.winner(), Winner::Second);
/// assert_eq!(format!("{total} {}", total.winner()), "0 second");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Grundy(pub u32);

impl Grundy {
    /// The second player wins exactly the positions of value 0.
    pub fn winner(self) -> Winner {
        if self.0 == 0 {
            Winner::Second
        } else {
            Winner::First
        }
    }
}

impl fmt::Display for Grundy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl ops::BitXor for Grundy {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl ops::BitXorAssign for Grundy {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

impl Sum for Grundy {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self(0), ops::BitXor::bitxor)
    }
}

impl<'a> Sum<&'a Grundy> for Grundy {
    fn sum<I: Iterator<Item = &'a Self>>(values: I) -> Self {
        values.copied().sum()
    }
}

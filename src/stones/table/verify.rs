//! Proves a table's answers from the rules. It shares no code with the sieve, not even the test for a move.

use alloc::vec::Vec;
use core::fmt;

use super::Table;
use crate::Winner;
use crate::util::random::Random;

/// About this many divisions go into the samples.
const WORK: u64 = 600_000_000;
/// Every position with both piles up to this is proved.
const CORNER: u32 = 64;

/// A table whose checksums hold, but whose content is not the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerifyError {
    /// The header's count of pairs is not the number of pairs found.
    Count,
    /// The table's answer for these piles breaks the rules.
    Position(u32, u32),
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count => {
                f.write_str("the table is wrong: it does not hold as many pairs as its header says")
            }
            Self::Position(a, b) => write!(
                f,
                "the table is wrong: its answer for piles {a} and {b} breaks the rules"
            ),
        }
    }
}

impl core::error::Error for VerifyError {}

/// Whether taking these amounts from the two piles is a move.
fn is_legal(left: u32, right: u32) -> bool {
    (left > 0 && right.is_multiple_of(left)) || (right > 0 && left.is_multiple_of(right))
}

impl<D: AsRef<[u8]>> Table<D> {
    /// Checks the table against the rules, and returns how many positions it proved.
    ///
    /// A position is proved when the table calls it lost exactly if no move reaches one of the table's pairs. That
    /// covers a small corner, and sampled pairs with their eight neighbours: all of them in a table up to 50,000 or so.
    /// It takes a few seconds at most.
    pub fn verify(&self) -> Result<u64, VerifyError> {
        if self.pairs().count() != self.pair_count() as usize {
            return Err(VerifyError::Count);
        }
        let mut lost: Vec<(u32, u32)> = self
            .pairs()
            .flat_map(|pair| [(pair.smaller, pair.larger), (pair.larger, pair.smaller)])
            .collect();
        lost.sort_unstable();
        lost.dedup();
        if let Some(same_pile) = lost.windows(2).find(|two| two[0].0 == two[1].0) {
            return Err(VerifyError::Position(same_pile[1].0, same_pile[1].1));
        }
        let mut samples: Vec<(u32, u32)> = lost.iter().copied().filter(|(a, b)| a <= b).collect();
        let last = samples.last().copied();
        Random::new(self.bound().into()).shuffle(&mut samples);
        samples.truncate((WORK / (lost.len() as u64 + 1)) as usize);
        samples.extend(last);
        let around = |pile: u32| pile.saturating_sub(1)..=(pile + 1).min(self.bound());
        let corner = || 0..=CORNER.min(self.bound());
        let mut positions: Vec<(u32, u32)> = corner()
            .flat_map(|a| corner().map(move |b| (a, b)))
            .collect();
        positions.extend(
            samples
                .iter()
                .flat_map(|&(a, b)| around(a).flat_map(move |a| around(b).map(move |b| (a, b)))),
        );
        positions.sort_unstable();
        positions.dedup();
        for &(x, y) in &positions {
            let below = &lost[..lost.partition_point(|&(a, _)| a <= x)];
            let can_win = below
                .iter()
                .rev()
                .any(|&(a, b)| b <= y && is_legal(x - a, y - b));
            if self.winner(x, y)
                != Ok(if can_win {
                    Winner::First
                } else {
                    Winner::Second
                })
            {
                return Err(VerifyError::Position(x, y));
            }
        }
        Ok(positions.len() as u64)
    }
}

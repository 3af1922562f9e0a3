//! Winning moves: the moves that reach a losing pair of the table.
//!
//! The pairs are tried in an order that the piles alone fix, so every table that covers the piles
//! gives the same move. Firmware walks that order in the plain loop here, and `search.rs` finds the
//! same move with vector instructions.

use super::{BeyondTable, Table};
use crate::Winner;
use crate::stones::rules::{EVERYDAY_BOUND, FIRST_BOUND, LosingPair, is_move, is_wide_move};
use crate::stones::small::Undecided;

impl<D: AsRef<[u8]>> Table<D> {
    /// The piles after one winning move, in the order given, or `None` if the position is lost.
    ///
    /// The move depends on the piles alone, not on the table's bound.
    pub fn winning_move(&self, a: u32, b: u32) -> Result<Option<(u32, u32)>, BeyondTable> {
        if self.winner(a, b)? == Winner::Second {
            return Ok(None);
        }
        let mut bounds = bounds(a.min(b), a.max(b));
        Ok(bounds.find_map(|bound| self.target((a, b), bound)))
    }

    /// [`Self::winning_move`] for piles of any size. Beyond the bound there is an answer if one
    /// move reaches a pair of the table, since that proves a win.
    ///
    /// ```
    /// let table = lastmove::stones::Table::builtin();
    /// assert_eq!(table.winning_move_at_any_size(5, 7), Ok(None));
    /// assert_eq!(table.winning_move_at_any_size(3, 1 << 40), Ok(Some((3, 2))));
    /// assert!(table.winning_move_at_any_size(1 << 60, 1_555_555_555_555_555_555).is_err());
    /// ```
    pub fn winning_move_at_any_size(
        &self,
        a: u64,
        b: u64,
    ) -> Result<Option<(u64, u64)>, Undecided> {
        let narrow = |pile: u64| u32::try_from(pile).unwrap_or(u32::MAX);
        let (smaller, larger) = (narrow(a.min(b)), narrow(a.max(b)));
        if self.winner(smaller, larger) == Ok(Winner::Second) {
            return Ok(None);
        }
        let mut bounds = bounds(smaller, larger.min(self.bound()));
        match bounds.find_map(|bound| self.far_target((a, b), bound)) {
            None => Err(Undecided {
                bound: self.bound(),
            }),
            found => Ok(found),
        }
    }

    /// The piles after each winning move, in the order given. The moves are not sorted.
    ///
    /// ```
    /// let table = lastmove::stones::Table::builtin();
    /// assert_eq!(table.winning_moves(3, 5)?.collect::<Vec<_>>(), [(3, 2), (2, 3)]);
    /// # Ok::<(), lastmove::stones::BeyondTable>(())
    /// ```
    pub fn winning_moves(
        &self,
        a: u32,
        b: u32,
    ) -> Result<impl Iterator<Item = (u32, u32)>, BeyondTable> {
        self.winner(a, b)?;
        #[cfg(feature = "std")]
        let pairs = self.borrowed().pairs_in_reach((a, b));
        #[cfg(not(feature = "std"))]
        let pairs = self.pairs();
        let targets = pairs.flat_map(both_ways);
        Ok(targets.filter(move |&to| is_move((a, b), to)))
    }

    /// The first pair up to `bound` that is one move from these piles, in their order.
    fn target(&self, from: (u32, u32), bound: u32) -> Option<(u32, u32)> {
        #[cfg(feature = "std")]
        return self
            .borrowed()
            .search(from, bound, crate::util::cpu::Cpu::best());
        #[cfg(not(feature = "std"))]
        self.walk(from, bound, |to| is_move(from, to))
    }

    /// [`Self::target`] for piles of any size.
    pub(in crate::stones) fn far_target(&self, from: (u64, u64), bound: u32) -> Option<(u64, u64)> {
        let widened = |(x, y): (u32, u32)| (u64::from(x), u64::from(y));
        let narrow = |pile: u64| pile.min(LARGEST_SEARCHED.into()) as u32;
        let piles = (narrow(from.0), narrow(from.1));
        if cfg!(feature = "std") && widened(piles) == from {
            return self.target(piles, bound).map(widened);
        }
        let reaches = |to| is_wide_move(from, widened(to));
        self.walk(piles, bound, reaches).map(widened)
    }

    /// Tries every pair up to `bound`, the likeliest first.
    pub(super) fn walk(
        &self,
        (a, b): (u32, u32),
        bound: u32,
        reaches: impl Fn((u32, u32)) -> bool,
    ) -> Option<(u32, u32)> {
        let (centres, steps) = likely_differences(a.min(b).min(bound), bound);
        // Each step goes below and above each centre. After the steps, every difference has its turn.
        let near = 6 * steps;
        (0..near + bound + 1).find_map(|turn| {
            let (step, centre) = (turn / 6, centres[turn as usize % 6 / 2]);
            let difference = match turn.checked_sub(near) {
                Some(late) => late,
                None if turn % 2 == 0 => centre.saturating_sub(step),
                None => centre + step + 1,
            };
            let pair = self.pair(difference).filter(|pair| pair.larger <= bound)?;
            both_ways(pair).find(|&to| reaches(to))
        })
    }
}

/// The vector search counts in 32 bits, with a sign.
const LARGEST_SEARCHED: u32 = i32::MAX as u32;

/// The rising bounds within which a move is looked for, up to `last`. A solver then sieves no
/// further than the move calls for.
///
/// The likely targets have a pile just below the smaller one, so their other pile is within twice
/// that. The bounds also stop at a solver's usual limit, so that a higher one changes no move.
pub fn bounds(smaller: u32, last: u32) -> impl Iterator<Item = u32> {
    let mut bound = None;
    core::iter::from_fn(move || {
        let next = match bound {
            None => FIRST_BOUND,
            Some(bound) if bound >= last => return None,
            Some(bound) => {
                let next = smaller.saturating_mul(2).max(4 * bound);
                let stops = bound < EVERYDAY_BOUND && smaller <= EVERYDAY_BOUND;
                if stops {
                    next.min(EVERYDAY_BOUND)
                } else {
                    next
                }
            }
        };
        bound = Some(next.min(last));
        bound
    })
}

/// The differences around which a target is looked for first, and how far on each side.
///
/// The likeliest target has a pile just below one of these two, and a pair's difference is mostly
/// near 0.2735 times its larger pile and 0.374 times its smaller.
#[inline]
pub fn likely_differences(smaller: u32, larger: u32) -> ([u32; 3], u32) {
    let scaled = |pile: u32, per_1024: u64| ((u64::from(pile) * per_1024) >> 10) as u32;
    let centres = [
        scaled(smaller, 280),
        scaled(smaller, 383),
        scaled(larger, 280),
    ];
    (centres, larger / 128)
}

/// The positions that a pair stands for.
#[inline]
pub fn both_ways(pair: LosingPair) -> impl Iterator<Item = (u32, u32)> {
    let ways = [(pair.larger, pair.smaller), (pair.smaller, pair.larger)];
    ways.into_iter()
        .take(if pair.larger == pair.smaller { 1 } else { 2 })
}

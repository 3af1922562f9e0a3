//! Winning moves: the moves that reach a losing pair of the table.

use super::{BeyondTable, Table};
use crate::Winner;
use crate::stones::rules::{LosingPair, is_move, is_wide_move};

impl<D: AsRef<[u8]>> Table<D> {
    /// The piles after one winning move, in the order given, or `None` if the position is lost.
    ///
    /// The move depends on the piles alone, not on the table's bound.
    pub fn winning_move(&self, a: u32, b: u32) -> Result<Option<(u32, u32)>, BeyondTable> {
        if self.winner(a, b)? == Winner::Second {
            return Ok(None);
        }
        Ok(self.find_target(a.min(b), a.max(b), |to| is_move((a, b), to)))
    }

    /// The piles after each winning move, in the order given. It reads the whole table.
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
        let targets = self.pairs().flat_map(both_ways);
        Ok(targets.filter(move |&to| is_move((a, b), to)))
    }

    /// A losing pair up to `bound` that is one move from piles of any size, in their order.
    ///
    /// It proves that the first player wins. Beyond the bound, `None` proves nothing.
    pub(crate) fn witness_within(&self, a: u64, b: u64, bound: u32) -> Option<(u64, u64)> {
        let capped = |pile: u64| pile.min(bound.into()) as u32;
        let widened = |(x, y): (u32, u32)| (u64::from(x), u64::from(y));
        let reaches = |to: (u32, u32)| to.0.max(to.1) <= bound && is_wide_move((a, b), widened(to));
        self.find_target(capped(a.min(b)), capped(a.max(b)), reaches)
            .map(widened)
    }

    /// Tries every pair with a difference up to `larger`, in an order that the two piles fix.
    fn find_target(
        &self,
        smaller: u32,
        larger: u32,
        reaches: impl Fn((u32, u32)) -> bool,
    ) -> Option<(u32, u32)> {
        let (centres, steps) = likely_differences(smaller, larger);
        let near = (0..steps).flat_map(|step| {
            centres
                .into_iter()
                .flat_map(move |at| [at.saturating_sub(step), at + step + 1])
        });
        near.chain(0..=larger)
            .find_map(|difference| both_ways(self.pair(difference)?).find(|&to| reaches(to)))
    }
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

/// Of all the winning moves from some piles, [`Table::winning_move`] gives the lowest in this order.
#[cfg(feature = "alloc")]
#[inline]
pub fn search_order((a, b): (u32, u32), (x, y): (u32, u32)) -> u64 {
    let (centres, steps) = likely_differences(a.min(b), a.max(b));
    let difference = x.abs_diff(y);
    // Each step has six turns: below and above each centre. The other differences come after.
    let mut turn = 6 * u64::from(steps) + u64::from(difference);
    for (centre, at) in (0..).zip(centres) {
        let is_above = u32::from(difference > at);
        let step = difference.abs_diff(at) - is_above;
        let near = 6 * u64::from(step) + 2 * centre + u64::from(is_above);
        turn = turn.min(if step < steps { near } else { turn });
    }
    2 * turn + u64::from(x < y)
}

/// The positions that a pair stands for.
#[inline]
fn both_ways(pair: LosingPair) -> impl Iterator<Item = (u32, u32)> {
    let ways = [(pair.larger, pair.smaller), (pair.smaller, pair.larger)];
    ways.into_iter()
        .take(if pair.larger == pair.smaller { 1 } else { 2 })
}

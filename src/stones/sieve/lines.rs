//! Moves with a small multiple s: the cells on a line y − s·x = constant through a losing point.

use alloc::{vec, vec::Vec};

use super::bits::{self, Block, CELLS};

/// One bitset for each slope from 0 (a shared pile) and 1 (a shared difference) up.
///
/// A line rises by s cells a row, so the bits stay still and the row slides over them: cell (x, y) is bit
/// `y + s·(horizon − x)`. When the rows reach the horizon, the bits move up and the horizon moves on.
pub struct Lines {
    slopes: Vec<Vec<u64>>,
    horizon: usize,
    /// The rows between two moves, a multiple of 64 so that whole words move.
    period: usize,
}

impl Lines {
    pub fn new(bound: u32, steepest: usize) -> Self {
        let period = (bound as usize / 128 + 1).next_multiple_of(64);
        let words = |slope| (bound as usize + slope * period + CELLS) / 64 + 2;
        Self {
            slopes: (0..=steepest).map(|slope| vec![0; words(slope)]).collect(),
            horizon: period,
            period,
        }
    }

    /// Makes row `x` readable. Rows never go back.
    #[inline(always)]
    pub fn advance(&mut self, x: u32) {
        while x as usize > self.horizon {
            self.horizon += self.period;
            for (slope, bits) in self.slopes.iter_mut().enumerate() {
                let moved = slope * self.period / 64;
                let kept = bits.len() - moved;
                bits.copy_within(..kept, moved);
                bits[..moved].fill(0);
            }
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, x: u32, y: u32) {
        let rows_left = self.horizon - x as usize;
        for (slope, bits) in self.slopes.iter_mut().enumerate() {
            let at = y as usize + slope * rows_left;
            // A point from before the last move may have a line that is already past the bound.
            if at / 64 < bits.len() {
                bits::set(bits, at);
            }
        }
    }

    /// Whether a losing point has the same difference as cell (x, y).
    #[inline(always)]
    pub fn on_diagonal(&self, x: u32, y: u32) -> bool {
        let at = y as usize + self.horizon - x as usize;
        self.slopes[1][at / 64] >> (at % 64) & 1 == 1
    }

    /// Marks the block that starts at cell (x, y).
    #[inline(always)]
    pub fn mark(&self, block: &mut Block, x: u32, y: u32) {
        let mut at = y as usize;
        for bits in &self.slopes {
            block.mark(bits, at);
            at += self.horizon - x as usize;
        }
    }
}

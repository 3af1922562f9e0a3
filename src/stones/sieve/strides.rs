//! Moves that take few stones from the smaller pile: a point k rows back is one move from every k-th cell above it.

use alloc::{vec, vec::Vec};

use super::Partners;
use super::bits::{self, Block, CELLS};

/// The points of the last rows, with a bit pattern for each distance.
pub struct Strides {
    /// For each k from 1: a block of zeros, then every k-th bit set.
    patterns: Vec<u64>,
    pattern_len: usize,
    longest: u32,
    /// The distance k and the cell y of each point, nearest first, in `points[..count]`.
    points: Vec<(u32, u32)>,
    count: usize,
}

impl Strides {
    pub fn new(longest: u32) -> Self {
        let pattern_len = (2 * CELLS + longest as usize) / 64 + 2;
        let mut patterns = vec![0; pattern_len * longest as usize];
        for (index, pattern) in patterns.chunks_exact_mut(pattern_len).enumerate() {
            (CELLS..64 * pattern_len)
                .step_by(index + 1)
                .for_each(|at| bits::set(pattern, at));
        }
        Self {
            patterns,
            pattern_len,
            longest,
            points: vec![(0, 0); longest as usize],
            count: 0,
        }
    }

    /// Gathers the known points of the rows before `x`.
    #[inline(always)]
    pub fn gather(&mut self, partners: &Partners, x: u32) {
        let mut count = 0;
        for k in 1..self.longest.min(x) + 1 {
            // Whether a row has a point is a coin toss, so this avoids a branch.
            let partner = partners.of(x - k);
            self.points[count] = (k, partner.unwrap_or(0));
            count += usize::from(partner.is_some());
        }
        self.count = count;
    }

    /// Marks the block that starts at cell `y`. Returns whether any cell is left.
    #[inline(always)]
    pub fn mark(&self, block: &mut Block, y: u32) -> bool {
        // A few strides can cover all the integers. Such a row runs to the bound, so it must be cheap.
        for points in self.points[..self.count].chunks(12) {
            for &(k, from) in points {
                let at = CELLS + (y.saturating_sub(from) % k) as usize
                    - CELLS.min(from.saturating_sub(y) as usize);
                block.mark(
                    &self.patterns,
                    64 * self.pattern_len * (k as usize - 1) + at,
                );
            }
            if block.is_full() {
                return false;
            }
        }
        true
    }
}

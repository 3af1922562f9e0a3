//! Moves that take few stones from x: a point k rows back is one move from every k-th cell above.

use alloc::{vec, vec::Vec};

use super::ABSENT;
use super::bits::{self, Block, CELLS};
use super::points::INEXACT_TAKE;

/// The points of the last rows, with a bit pattern for each distance.
pub struct Strides {
    /// For each k from 1: a block of zeros, then every k-th bit set.
    patterns: Vec<u64>,
    pattern_len: usize,
    longest: u32,
    /// The distance k and the cell y of each point, nearest first, in `points[..count]`.
    points: Vec<(u32, u32)>,
    count: usize,
    /// How many of them are within [`INEXACT_TAKE`].
    short: usize,
}

impl Strides {
    pub fn new(longest: u32) -> Self {
        let pattern_len = (2 * CELLS + longest as usize) / 64 + 2;
        let mut patterns = vec![0; pattern_len * longest as usize];
        for (index, pattern) in patterns.chunks_exact_mut(pattern_len).enumerate() {
            for at in (CELLS..64 * pattern_len).step_by(index + 1) {
                bits::set(pattern, at);
            }
        }
        Self {
            patterns,
            pattern_len,
            longest,
            points: vec![(0, 0); longest as usize],
            count: 0,
            short: 0,
        }
    }

    /// Gathers the points of the rows before `x`.
    #[inline(always)]
    pub fn gather(&mut self, partners: &[u32], x: u32) {
        let mut count = 0;
        for k in 1..self.longest.min(x) + 1 {
            // Whether a row has a point is a coin toss, so this avoids a branch.
            let partner = partners[(x - k) as usize];
            self.points[count] = (k, partner);
            count += usize::from(partner != ABSENT);
        }
        self.count = count;
        self.short = self.points[..count].partition_point(|&(k, _)| k <= INEXACT_TAKE);
    }

    /// Marks the block that starts at cell `y`, for the distances that division may miss.
    #[inline(always)]
    pub fn mark_short(&self, block: &mut Block, y: u32) {
        self.mark(&self.points[..self.short], block, y);
    }

    /// The same for the other distances.
    #[inline(always)]
    pub fn mark_long(&self, block: &mut Block, y: u32) {
        self.mark(&self.points[self.short..self.count], block, y);
    }

    #[inline(always)]
    fn mark(&self, points: &[(u32, u32)], block: &mut Block, y: u32) {
        for &(k, from) in points {
            let phase = (y.saturating_sub(from) % k) as usize;
            let still_to_come = CELLS.min(from.saturating_sub(y) as usize);
            let pattern = 64 * self.pattern_len * (k as usize - 1);
            block.mark(&self.patterns, pattern + CELLS + phase - still_to_come);
        }
    }
}

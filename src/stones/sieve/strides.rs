//! Moves that take few stones from x: a point k rows back is one move from every k-th cell above.

use alloc::{vec, vec::Vec};

use super::ABSENT;
use super::bits::{self, Block, CELLS, WORDS};
use super::points::INEXACT_TAKE;

/// The points of the last rows, with a bit pattern for each distance.
pub struct Strides {
    /// Words with every k-th bit set, for each k.
    patterns: Vec<u64>,
    /// For each k and each remainder r, where a block begins whose cells r, r + k, … are set.
    starts: Vec<u32>,
    longest: u32,
    /// The distance k and the cell y of each point, nearest first, in `points[..count]`.
    points: Vec<(u32, u32)>,
    count: usize,
    /// How many of them are within [`INEXACT_TAKE`].
    short: usize,
}

impl Strides {
    pub fn new(longest: u32) -> Self {
        let side = longest as usize + 1;
        let mut starts = vec![ABSENT; side * side];
        // Each pattern as its k, its first set bit, and the word after its last.
        let mut layout = Vec::new();
        let mut words = 0;
        for k in 1..side {
            let starts = &mut starts[k * side..][..k];
            for first in 0..k {
                if starts[first] != ABSENT {
                    continue;
                }
                let begin = 64 * words + first;
                // One word on, the pattern has another remainder, until they repeat.
                let mut remainder = first;
                while starts[remainder] == ABSENT {
                    starts[remainder] = words as u32;
                    words += 1;
                    remainder = (remainder + 64 * (k - 1)) % k;
                }
                words += WORDS - 1;
                layout.push((k, begin, words));
            }
        }
        let mut patterns = vec![0; words];
        for (k, begin, end) in layout {
            for at in (begin..64 * end).step_by(k) {
                bits::set(&mut patterns, at);
            }
        }
        Self {
            patterns,
            starts,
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
            let first = from.saturating_sub(y) as usize;
            if first < CELLS {
                // Piles are below 2²⁶, so this multiple of k keeps the difference above zero.
                let remainder = (from + (k << 26) - y) % k;
                let start = self.starts[(k * (self.longest + 1) + remainder) as usize];
                block.mark_from(&self.patterns[start as usize..], first);
            }
        }
    }
}

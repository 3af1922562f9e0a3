//! Moves that take few stones from x: a point k rows back is one move from every k-th cell above.

use alloc::{vec, vec::Vec};

use super::bits::{self, Block, Vectors, WORDS};
use super::partners::{ABSENT, PartnerList};

/// Longer strides would mark too few cells for their cost.
const LONGEST: u32 = 16;

/// The points of the last rows, with a bit pattern for each distance.
pub struct Strides {
    /// Words with every k-th bit set, for each k.
    patterns: Vec<u64>,
    /// For each k and each remainder r, where a block begins whose cells r, r + k, … are set.
    starts: Vec<u32>,
    /// The distance k and the cell y of each point, nearest first, in `points[..count]`.
    points: [(u32, u32); LONGEST as usize],
    count: usize,
}

impl Strides {
    pub fn new() -> Self {
        let side = LONGEST as usize + 1;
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
            points: [(0, 0); LONGEST as usize],
            count: 0,
        }
    }

    /// Gathers the points of the rows before `x`.
    #[inline(always)]
    pub fn gather(&mut self, partners: &PartnerList, x: u32) {
        let mut count = 0;
        for (k, &partner) in (1..LONGEST + 1).zip(partners.before(x).iter().rev()) {
            // Whether a row has a point is a coin toss, so this avoids a branch.
            self.points[count] = (k, partner);
            count += usize::from(partner != ABSENT);
        }
        self.count = count;
    }

    /// Marks the block that starts at cell `y`, except for a few cells just above each point.
    #[inline(always)]
    pub fn mark(&self, vectors: impl Vectors, block: &mut Block, y: u32) {
        for &(k, from) in &self.points[..self.count] {
            // Piles are below 2²⁶, so this multiple of k keeps the difference above zero.
            let remainder = (from + (k << 26) - y) % k;
            let start = self.starts[(k * (LONGEST + 1) + remainder) as usize];
            let words = bits::words_at(&self.patterns, start as usize);
            vectors.mark_from(block, words, from as i32 - y as i32);
        }
    }
}

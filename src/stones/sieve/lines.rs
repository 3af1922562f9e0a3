//! Moves that take a small multiple s from y: the lines y − s·x = constant through the points.

use alloc::vec::Vec;
use core::ops::Range;

use super::super::memory::{OutOfMemory, Pause, filled, filled_with_pauses};
use super::bits::{self, Block, CELLS, WORDS};

/// The rings are wiped this many rows ahead. A multiple of 64, so that whole words go.
const ROWS_IN_WIPE: usize = 256;
/// The first words of a ring are repeated after it, so that no block has to wrap.
const REPEATED: usize = WORDS + 1;

/// One ring of bits for each slope from 0 (a shared pile) and 1 (a shared difference) up.
///
/// A line rises by s cells a row, so the bits stay still and the row slides back over them: cell
/// (x, y) is bit y − s·x of its ring. A line that has passed the bound is wiped, and its bit comes
/// round again at y = 0.
pub struct Lines {
    bits: Vec<u64>,
    ring_words: usize,
    /// Where the cell y = 0 of the current row lies in each ring.
    origins: Vec<u32>,
    row: usize,
}

impl Lines {
    pub fn new<E: From<OutOfMemory>>(
        bound: u32,
        steepest: usize,
        pause: Pause<E>,
    ) -> Result<Self, E> {
        let ring_words = (bound as usize + CELLS + steepest * ROWS_IN_WIPE) / 64 + 1;
        Ok(Self {
            bits: filled_with_pauses((steepest + 1) * (ring_words + REPEATED), 0, pause)?,
            ring_words,
            origins: filled(steepest + 1, 0)?,
            row: 0,
        })
    }

    /// Goes on to the next row.
    #[inline(always)]
    pub fn advance(&mut self) {
        let ring_bits = 64 * self.ring_words as u32;
        for (slope, origin) in self.origins.iter_mut().enumerate() {
            let moved = origin.wrapping_sub(slope as u32);
            *origin = moved.min(moved.wrapping_add(ring_bits));
        }
        self.row += 1;
        if self.row.is_multiple_of(ROWS_IN_WIPE) {
            self.wipe();
        }
    }

    /// Clears the words that the origins are about to move over.
    fn wipe(&mut self) {
        let rings = self.bits.chunks_exact_mut(self.ring_words + REPEATED);
        for (slope, (ring, &origin)) in rings.zip(&self.origins).enumerate() {
            let end = origin as usize / 64;
            let count = slope * ROWS_IN_WIPE / 64;
            ring[end.saturating_sub(count)..end].fill(0);
            ring[self.ring_words - count.saturating_sub(end)..self.ring_words].fill(0);
            if end < count + REPEATED {
                ring.copy_within(..REPEATED, self.ring_words);
            }
        }
    }

    /// Where the cell y of the current row lies in the ring of this slope.
    #[inline(always)]
    fn within_ring(&self, slope: usize, y: u32) -> usize {
        let at = (self.origins[slope] + y) as usize;
        at.min(at.wrapping_sub(64 * self.ring_words))
    }

    #[inline(always)]
    fn ring_start(&self, slope: usize) -> usize {
        64 * slope * (self.ring_words + REPEATED)
    }

    #[inline(always)]
    fn place(&self, slope: usize, y: u32) -> usize {
        self.ring_start(slope) + self.within_ring(slope, y)
    }

    /// Draws lines through the cell y of the current row.
    #[inline(always)]
    pub fn insert(&mut self, slopes: Range<usize>, y: u32) {
        for slope in slopes {
            let at = self.place(slope, y);
            bits::set(&mut self.bits, at);
            if self.within_ring(slope, y) < 64 * REPEATED {
                bits::set(&mut self.bits, at + 64 * self.ring_words);
            }
        }
    }

    /// Whether a line with one of these slopes crosses the cell y of the current row.
    #[inline(always)]
    pub fn cross(&self, slopes: Range<usize>, y: u32) -> bool {
        let mut crossed = false;
        for slope in slopes {
            crossed |= bits::get(&self.bits, self.place(slope, y));
        }
        crossed
    }

    /// Marks the block that starts at the cell y of the current row.
    #[inline(always)]
    pub fn mark(&self, slopes: Range<usize>, block: &mut Block, y: u32) {
        for slope in slopes {
            block.mark(&self.bits, self.place(slope, y));
        }
    }
}

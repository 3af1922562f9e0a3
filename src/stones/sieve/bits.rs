//! A block of cells in one row, a bit for each.

use super::chunk::Chunk;

pub const WORDS: usize = 32;
pub const CELLS: usize = 64 * WORDS;

/// A set bit is a cell with a known winning move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Block(pub [u64; WORDS]);

/// The operations that a compiler does not turn into good vector code by itself.
pub trait Vectors: Copy {
    /// Marks the cells that `words` hold from bit `shift` on, which is below 64.
    fn mark(self, block: &mut Block, words: &[u64; WORDS + 1], shift: u32);

    /// Marks the cells that `words` hold, but none in a word that begins before the cell `first`.
    fn mark_from(self, block: &mut Block, words: &[u64; WORDS], first: i32);

    /// A bit for each word that has an unmarked cell.
    fn open_words(self, block: &Block) -> u32;

    /// [`Chunk::reached_from`] for points that all lie below the cell, at a slope of at most
    /// [`SMALL_MULTIPLE`](super::chunk::SMALL_MULTIPLE).
    #[inline(always)]
    fn reach_by_small_multiple(self, chunk: &Chunk, x: u32, y: u32) -> bool {
        chunk.reached_from(x, y)
    }
}

/// Plain loops. They are counted, to run acceptably in the unoptimised build script too.
#[derive(Clone, Copy)]
pub struct Portable;

impl Vectors for Portable {
    #[inline(always)]
    fn mark(self, block: &mut Block, words: &[u64; WORDS + 1], shift: u32) {
        let mut i = 0;
        while i < WORDS {
            block.0[i] |= (words[i] >> shift) | (words[i + 1] << 1 << (63 - shift));
            i += 1;
        }
    }

    #[inline(always)]
    fn mark_from(self, block: &mut Block, words: &[u64; WORDS], first: i32) {
        let mut i = (first.max(0) as usize).div_ceil(64);
        while i < WORDS {
            block.0[i] |= words[i];
            i += 1;
        }
    }

    #[inline(always)]
    fn open_words(self, block: &Block) -> u32 {
        let mut open = 0;
        let mut i = 0;
        while i < WORDS {
            open |= u32::from(block.0[i] != u64::MAX) << i;
            i += 1;
        }
        open
    }
}

#[inline(always)]
pub fn set(bits: &mut [u64], at: usize) {
    bits[at / 64] |= 1 << (at % 64);
}

/// The `N` words from `first` on.
#[inline(always)]
pub fn words_at<const N: usize>(bits: &[u64], first: usize) -> &[u64; N] {
    let words = bits[first..].first_chunk();
    words.expect("a bitset has spare words for its last block")
}

//! A few rows of cells, a bit for each.

use alloc::{vec, vec::Vec};
use core::ops::{BitOr, Range};

use crate::util::bits::count_ones;

/// Rows of words, laid end to end so that one loop covers many rows.
///
/// Each row has at least one clear bit after its last column, and a zero word lies at each end of
/// the sheet. So a shift by one column needs no special case at the sides of the board.
#[derive(Clone, Debug)]
pub struct Sheet {
    words: Vec<u64>,
    cols: usize,
}

impl Sheet {
    pub fn new(rows: usize, cols: usize) -> Self {
        Self {
            words: vec![0; rows * Self::stride_for(cols) + 2],
            cols,
        }
    }

    /// The words of one row of `cols` columns.
    pub fn stride_for(cols: usize) -> usize {
        cols / 64 + 1
    }

    #[inline(always)]
    pub fn cols(&self) -> usize {
        self.cols
    }

    #[inline(always)]
    pub fn stride(&self) -> usize {
        Self::stride_for(self.cols)
    }

    /// `count` rows from row `first` on.
    #[inline(always)]
    pub fn rows(&self, first: usize, count: usize) -> Strip<'_> {
        let start = first * self.stride();
        let len = count * self.stride();
        Strip {
            before: &self.words[start..][..len],
            bits: &self.words[start + 1..][..len],
            after: &self.words[start + 2..][..len],
        }
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> Strip<'_> {
        self.rows(row, 1)
    }

    /// Word `index` of a row.
    #[inline(always)]
    pub fn word(&self, row: usize, index: usize) -> Word {
        let words = &self.words[row * self.stride() + index..][..3];
        Word {
            before: words[0],
            bits: words[1],
            after: words[2],
        }
    }

    /// Overwrites a row with `words`, which may leave out zero words at the end.
    #[inline(always)]
    pub fn set_row(&mut self, row: usize, words: &[u64]) {
        let (given, rest) = self.rows_mut(row, 1).split_at_mut(words.len());
        given.copy_from_slice(words);
        for word in rest {
            *word = 0;
        }
    }

    /// Overwrites `count` rows with `word(0)`, `word(1)` and so on, less the bits off the board.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "this form is vectorised")]
    pub fn fill(&mut self, first: usize, count: usize, word: impl Fn(usize) -> u64) {
        let stride = self.stride();
        let on_board = (1 << (self.cols % 64)) - 1;
        let words = self.rows_mut(first, count);
        for index in 0..words.len() {
            words[index] = word(index);
        }
        for row in 1..=count {
            words[row * stride - 1] &= on_board;
        }
    }

    #[inline(always)]
    pub fn clear(&mut self, rows: Range<usize>) {
        self.rows_mut(rows.start, rows.len()).fill(0);
    }

    /// Copies some rows to the top of the sheet.
    #[inline(always)]
    pub fn move_to_top(&mut self, rows: Range<usize>) {
        let stride = self.stride();
        self.words[1..].copy_within(rows.start * stride..rows.end * stride, 0);
    }

    #[inline(always)]
    fn rows_mut(&mut self, first: usize, count: usize) -> &mut [u64] {
        let stride = self.stride();
        &mut self.words[first * stride + 1..][..count * stride]
    }
}

/// Some rows of a [`Sheet`]. The three slices are the same words, shifted by one.
#[derive(Clone, Copy)]
pub struct Strip<'a> {
    before: &'a [u64],
    pub bits: &'a [u64],
    after: &'a [u64],
}

impl Strip<'_> {
    #[inline(always)]
    pub fn word(self, index: usize) -> Word {
        Word {
            before: self.before[index],
            bits: self.bits[index],
            after: self.after[index],
        }
    }

    #[inline(always)]
    pub fn has(self, col: usize) -> bool {
        has(self.bits[col / 64], col % 64)
    }

    #[inline(always)]
    pub fn count(self) -> u64 {
        count_ones(self.bits)
    }
}

/// 64 cells of a row, between the words on both sides.
#[derive(Clone, Copy)]
pub struct Word {
    before: u64,
    pub bits: u64,
    after: u64,
}

impl Word {
    /// The cells whose left neighbour is set.
    #[inline(always)]
    pub fn left(self) -> u64 {
        self.bits << 1 | self.before >> 63
    }

    /// The cells whose right neighbour is set.
    #[inline(always)]
    pub fn right(self) -> u64 {
        self.bits >> 1 | self.after << 63
    }

    /// The cells that are set or beside a set cell.
    #[inline(always)]
    pub fn spread(self) -> u64 {
        self.bits | self.left() | self.right()
    }

    /// The first cell of each run.
    #[inline(always)]
    pub fn firsts(self) -> u64 {
        self.bits & !self.left()
    }

    /// The last cell of each run.
    #[inline(always)]
    pub fn lasts(self) -> u64 {
        self.bits & !self.right()
    }
}

impl BitOr for Word {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self {
            before: self.before | other.before,
            bits: self.bits | other.bits,
            after: self.after | other.after,
        }
    }
}

#[inline(always)]
pub fn has(word: u64, bit: usize) -> bool {
    word >> bit & 1 == 1
}

/// How many bits of `word` are set at position `bit` or below.
#[inline(always)]
pub fn rank(word: u64, bit: usize) -> u32 {
    (word << (63 - bit)).count_ones()
}

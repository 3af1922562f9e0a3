//! A set of the cells of a board.

use alloc::{vec, vec::Vec};
use core::fmt;

use crate::util::bits::{count_ones, ones};

/// Some cells of a board, such as its winning clicks. It takes a bit for each cell, since nearly
/// all of them can win.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CellSet {
    cols: usize,
    /// Cell (row, col) is bit `row * cols + col`.
    words: Vec<u64>,
}

impl CellSet {
    /// No cell of a board of this size.
    pub(crate) fn new(rows: usize, cols: usize) -> Self {
        let words = vec![0; (rows * cols).div_ceil(64)];
        Self { cols, words }
    }

    /// Adds a cell of the board, or takes it out if it is in the set.
    pub(crate) fn toggle(&mut self, (row, col): (usize, usize)) {
        debug_assert!(col < self.cols);
        let bit = row * self.cols + col;
        self.words[bit / 64] ^= 1 << (bit % 64);
    }

    /// Whether the cell is in the set. No cell off the board is.
    pub fn contains(&self, row: usize, col: usize) -> bool {
        let bit = row.saturating_mul(self.cols).saturating_add(col);
        let word = self.words.get(bit / 64).unwrap_or(&0);
        col < self.cols && word >> (bit % 64) & 1 == 1
    }

    /// How many cells there are.
    pub fn len(&self) -> usize {
        count_ones(&self.words) as usize
    }

    /// Whether there is no cell.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The (row, column) of each cell, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        let words = self.words.iter().enumerate();
        let bits = words.flat_map(|(index, &word)| ones(word).map(move |bit| 64 * index + bit));
        bits.map(|bit| (bit / self.cols, bit % self.cols))
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

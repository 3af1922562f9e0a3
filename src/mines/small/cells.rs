//! A set of cells, as a word for each row.

use core::fmt;

use crate::util::bits::ones_of_32;

/// The most rows, and the most columns, of a small board.
pub const MAX_SIDE: usize = 32;

/// A row and a column.
pub(super) type At = (usize, usize);

/// Some cells of a small board, such as its winning clicks.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cells {
    /// Row r is word r + 1. The words at both ends spare the first and the last row a special case.
    words: [u32; MAX_SIDE + 2],
}

/// The cells that are set or beside a set cell.
#[inline(always)]
pub(super) fn spread(row: u32) -> u32 {
    row | row << 1 | row >> 1
}

/// The bit of a row or a column.
#[inline(always)]
pub(super) fn bit(place: usize) -> u32 {
    1 << (place % MAX_SIDE)
}

impl Cells {
    pub(super) const EMPTY: Self = Self {
        words: [0; MAX_SIDE + 2],
    };

    #[inline(always)]
    pub(super) fn from_fn(row: impl Fn(usize) -> u32) -> Self {
        let mut cells = Self::EMPTY;
        for index in 0..MAX_SIDE {
            *cells.row_mut(index) = row(index);
        }
        cells
    }

    /// Whether the cell is in the set. No cell off the board is.
    #[inline]
    pub fn contains(&self, row: usize, col: usize) -> bool {
        col < MAX_SIDE && self.row(row) & bit(col) != 0
    }

    /// The cells of one row, with bit c for column c. A row off the board has none.
    #[inline(always)]
    pub fn row(&self, row: usize) -> u32 {
        if row < MAX_SIDE {
            self.words[row + 1]
        } else {
            0
        }
    }

    /// How many cells there are.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    pub fn len(&self) -> usize {
        self.rows().iter().map(|row| row.count_ones()).sum::<u32>() as usize
    }

    /// Whether there is no cell.
    pub fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    /// The (row, column) of each cell, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let cells = self.clone();
        (0..MAX_SIDE).flat_map(move |row| ones_of_32(cells.row(row)).map(move |col| (row, col)))
    }

    #[inline(always)]
    fn rows(&self) -> &[u32] {
        &self.words[1..=MAX_SIDE]
    }

    #[inline(always)]
    pub(super) fn row_mut(&mut self, row: usize) -> &mut u32 {
        &mut self.words[row % MAX_SIDE + 1]
    }

    /// The row above, the row itself, and the row below.
    #[inline(always)]
    pub(super) fn three_rows(&self, row: usize) -> [u32; 3] {
        let top = row % MAX_SIDE;
        [self.words[top], self.words[top + 1], self.words[top + 2]]
    }

    /// Adds `columns` to the row and to those above and below it that a board can have.
    #[inline(always)]
    pub(super) fn add_to_three_rows(&mut self, row: usize, columns: u32) {
        let top = row % MAX_SIDE;
        self.words[top] |= columns;
        self.words[top + 1] |= columns;
        self.words[top + 2] |= columns;
        self.words[0] = 0;
        self.words[MAX_SIDE + 1] = 0;
    }

    /// The cells of a row that have a cell of the set in the 3×3 square around them.
    #[inline(always)]
    pub(super) fn near(&self, row: usize) -> u32 {
        let [above, here, below] = self.three_rows(row);
        spread(above | here | below)
    }

    pub(super) fn insert(&mut self, (row, col): At) {
        *self.row_mut(row) |= bit(col);
    }

    /// A bit for each row that has a cell.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    pub(super) fn occupied_rows(&self) -> u32 {
        let bits = (0..MAX_SIDE).map(|row| if self.row(row) == 0 { 0 } else { bit(row) });
        bits.fold(0, |all, bit| all | bit)
    }

    pub(super) fn first(&self) -> Option<At> {
        self.nth(0)
    }

    /// The cell that has `earlier` cells before it, row by row.
    pub(super) fn nth(&self, mut earlier: usize) -> Option<At> {
        for row in 0..MAX_SIDE {
            for col in ones_of_32(self.row(row)) {
                if earlier == 0 {
                    return Some((row, col));
                }
                earlier -= 1;
            }
        }
        None
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

//! A set of the cells of a board.

use core::fmt;

use super::Board;

/// Some cells of a board, such as its winning clicks. It takes a bit for each cell, since nearly
/// all of them can win.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CellSet(pub(crate) Board);

impl CellSet {
    /// Whether the cell is in the set. No cell off the board is.
    pub fn contains(&self, row: usize, col: usize) -> bool {
        self.0.is_mine(row, col)
    }

    /// How many cells there are.
    pub fn len(&self) -> usize {
        self.0.mine_count()
    }

    /// Whether there is no cell.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// The (row, column) of each cell, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.mines()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

//! The mines of a small board.

use super::cells::{Cells, MAX_SIDE, bit, spread};
use crate::mines::BoardError;

/// The mines of a board with 1 to 32 rows and 1 to 32 columns.
///
/// ```
/// use lastmove::mines::small::Board;
///
/// // Bit c of a row is a mine in column c.
/// let board = Board::from_bits(&[0b0001, 0, 0b0100, 0], 4)?;
/// assert_eq!(board, Board::with_mines(4, 4, [(0, 0), (2, 2)])?);
/// assert_eq!((board.number(1, 1), board.stats().bbbv()), (Some(2), 5));
/// # Ok::<(), lastmove::mines::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u8,
    cols: u8,
    pub(super) mines: Cells,
}

impl Board {
    /// A board without mines.
    #[inline]
    pub fn new(rows: usize, cols: usize) -> Result<Self, BoardError> {
        let sides = 1..=MAX_SIDE;
        if !sides.contains(&rows) || !sides.contains(&cols) {
            return Err(BoardError::NotSmall { rows, cols });
        }
        Ok(Self {
            rows: rows as u8,
            cols: cols as u8,
            mines: Cells::EMPTY,
        })
    }

    /// A board with a word for each row, whose bit c is a mine in column c.
    #[inline]
    pub fn from_bits(rows: &[u32], cols: usize) -> Result<Self, BoardError> {
        let mut board = Self::new(rows.len(), cols)?;
        let mut columns = 0;
        for (row, &mines) in rows.iter().enumerate() {
            *board.mines.row_mut(row) = mines;
            columns |= mines;
        }
        if columns & !board.columns() != 0 {
            return Err(BoardError::RowShape);
        }
        Ok(board)
    }

    /// A board with mines at these (row, column) cells.
    pub fn with_mines(
        rows: usize,
        cols: usize,
        mines: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, BoardError> {
        let mut board = Self::new(rows, cols)?;
        for (row, col) in mines {
            if !board.has_cell(row, col) {
                return Err(BoardError::OffBoard { row, col });
            }
            board.mines.insert((row, col));
        }
        Ok(board)
    }

    /// The height.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The width.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols.into()
    }

    /// The cells that are mines.
    #[inline]
    pub fn mines(&self) -> &Cells {
        &self.mines
    }

    /// Whether the cell is a mine. No cell off the board is.
    #[inline]
    pub fn is_mine(&self, row: usize, col: usize) -> bool {
        self.mines.contains(row, col)
    }

    /// The number on a cell: how many of its neighbours are mines. `None` for a mine, and off the
    /// board.
    pub fn number(&self, row: usize, col: usize) -> Option<u8> {
        let columns = spread(bit(col));
        let mines = self.mines.three_rows(row).into_iter();
        let count: u32 = mines.map(|mines| (mines & columns).count_ones()).sum();
        (self.has_cell(row, col) && !self.is_mine(row, col)).then_some(count as u8)
    }

    pub(super) fn has_cell(&self, row: usize, col: usize) -> bool {
        row < self.rows() && col < self.cols()
    }

    /// A bit for each column.
    #[inline(always)]
    fn columns(&self) -> u32 {
        u32::MAX >> ((MAX_SIDE - self.cols()) % MAX_SIDE)
    }

    #[cfg_attr(target_arch = "x86_64", inline(always))]
    pub(super) fn blanks_among(&self, safe: &Cells) -> Cells {
        Cells::from_fn(|row| safe.row(row) & !self.mines.near(row))
    }

    #[cfg_attr(target_arch = "x86_64", inline(always))]
    pub(super) fn safe_cells(&self) -> Cells {
        let columns = self.columns();
        let rows = u32::from(self.rows);
        Cells::from_fn(|row| (u32::from((row as u32) < rows) * columns) & !self.mines.row(row))
    }
}

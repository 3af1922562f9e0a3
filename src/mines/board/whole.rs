//! A whole board held as bits.

use alloc::vec::Vec;

use super::error::BoardError;
use super::rows::{RowSink, check_row, check_width, push_each_row};
use crate::util::bits::{count_ones, ones};
use crate::util::memory;

/// The mines of a board, a bit for each cell.
///
/// ```
/// use lastmove::mines::{Board, Solver};
///
/// let board = Board::with_mines(3, 5, [(0, 0), (0, 1), (2, 3)])?;
/// assert!(board.is_mine(2, 3));
/// assert_eq!(board.number(1, 2), Some(2));
/// assert_eq!(board.number(0, 4), Some(0));
/// assert_eq!(board.number(2, 3), None);
/// assert_eq!(board.analyze(Solver::new()).stats.shared, 1);
/// # Ok::<(), lastmove::mines::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    cols: usize,
    words: Vec<u64>,
}

impl Board {
    /// The most cells of a board, with each row rounded up to 64 cells.
    pub const MAX_CELLS: u64 = 1 << 30;

    /// A board without mines. As a [`RowSink`] it grows, so it may start with no rows.
    pub fn new(rows: usize, cols: usize) -> Result<Self, BoardError> {
        check_width(cols)?;
        let mut board = Self {
            cols,
            words: Vec::new(),
        };
        board.push_empty_rows(rows as u64)?;
        Ok(board)
    }

    /// A board with mines at these (row, column) cells.
    pub fn with_mines(
        rows: usize,
        cols: usize,
        mines: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, BoardError> {
        let mut board = Self::new(rows, cols)?;
        mines
            .into_iter()
            .try_for_each(|(row, col)| board.set_mine(row, col, true))?;
        Ok(board)
    }

    /// A board from rows of equal length, with true for a mine. It needs at least one row.
    ///
    /// ```
    /// let board = lastmove::mines::Board::from_rows([[true, false], [false, false]])?;
    /// assert_eq!(board.mines().collect::<Vec<_>>(), [(0, 0)]);
    /// # Ok::<(), lastmove::mines::BoardError>(())
    /// ```
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl AsRef<[bool]>>,
    ) -> Result<Self, BoardError> {
        let mut rows = rows.into_iter().peekable();
        let mut board = Self::new(0, rows.peek().map_or(0, |row| row.as_ref().len()))?;
        for row in rows {
            board.push_cells(row.as_ref())?;
        }
        Ok(board)
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.words.len() / self.stride()
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether the cell is a mine. No cell off the board is.
    pub fn is_mine(&self, row: usize, col: usize) -> bool {
        self.word_at(row, col)
            .is_some_and(|at| self.words[at] >> (col % 64) & 1 == 1)
    }

    /// The number on a cell: how many of its neighbours are mines. `None` for a mine, and off the
    /// board.
    #[inline]
    pub fn number(&self, row: usize, col: usize) -> Option<u8> {
        let at = self.word_at(row, col)?;
        // The two sides may lie in the next words. Off the board, either stands on the cell itself.
        let sides = [col.saturating_sub(1), (col + 1).min(self.cols - 1)];
        let in_row = |at: usize| {
            let is_mine = |near: usize| self.words[at - col / 64 + near / 64] >> (near % 64) & 1;
            let [left, right] = sides.map(|side| is_mine(side) & u64::from(side != col));
            left + is_mine(col) + right
        };
        let above = at.checked_sub(self.stride()).map_or(0, in_row);
        let below = Some(at + self.stride()).filter(|&at| at < self.words.len());
        let mines = above + in_row(at) + below.map_or(0, in_row);
        (self.words[at] >> (col % 64) & 1 == 0).then_some(mines as u8)
    }

    /// Lays or lifts a mine.
    pub fn set_mine(&mut self, row: usize, col: usize, mine: bool) -> Result<(), BoardError> {
        let at = self
            .word_at(row, col)
            .ok_or(BoardError::OffBoard { row, col })?;
        self.words[at] = self.words[at] & !(1 << (col % 64)) | u64::from(mine) << (col % 64);
        Ok(())
    }

    /// The (row, column) of each mine, row by row.
    pub fn mines(&self) -> impl Iterator<Item = (usize, usize)> {
        let stride = self.stride();
        let words = self.words.iter().enumerate();
        words.flat_map(move |(at, &word)| {
            let (row, first_col) = (at / stride, at % stride * 64);
            ones(word).map(move |bit| (row, first_col + bit))
        })
    }

    /// Pushes every row into `sink`, which must have the same width.
    pub fn feed(&self, sink: &mut impl RowSink) -> Result<(), BoardError> {
        sink.push_rows(self.cols, &self.words)
    }

    /// Lays or lifts the mine of a cell on the board.
    pub(crate) fn toggle(&mut self, (row, col): (usize, usize)) {
        let at = row * self.stride() + col / 64;
        self.words[at] ^= 1 << (col % 64);
    }

    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    pub(crate) fn mine_count(&self) -> usize {
        count_ones(&self.words) as usize
    }

    /// The rows, end to end.
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    /// The inverse of [`Self::words`], for a width and rows that are known to be sound.
    pub(crate) fn from_words(cols: usize, words: Vec<u64>) -> Self {
        Self { cols, words }
    }

    #[cfg(feature = "formats")]
    pub(crate) fn into_words(self) -> Vec<u64> {
        self.words
    }

    pub(crate) fn try_clone(&self) -> Result<Self, BoardError> {
        memory::ensure(self.bytes())?;
        Ok(self.clone())
    }

    fn stride(&self) -> usize {
        self.cols.div_ceil(64)
    }

    fn word_at(&self, row: usize, col: usize) -> Option<usize> {
        row.checked_mul(self.stride())?
            .checked_add(col / 64)
            .filter(|&at| at < self.words.len() && col < self.cols)
    }

    /// Makes room for more words, and returns their number with those so far.
    #[inline]
    fn reserve(&mut self, more_words: u64) -> Result<usize, BoardError> {
        let len = more_words.saturating_add(self.words.len() as u64);
        if len > Self::MAX_CELLS / 64 {
            return Err(BoardError::TooLarge {
                limit: Self::MAX_CELLS,
            });
        }
        memory::reserve(&mut self.words, more_words as usize)?;
        Ok(len as usize)
    }
}

impl RowSink for Board {
    #[inline]
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        check_row(self.cols, mines)?;
        self.reserve(mines.len() as u64)?;
        self.words.extend_from_slice(mines);
        Ok(())
    }

    #[inline]
    fn push_rows(&mut self, cols: usize, mines: &[u64]) -> Result<(), BoardError> {
        let fits = |row: &[u64]| check_row(cols, row).is_ok();
        let are_sound = cols == self.cols
            && match self.stride() {
                1 => fits(&[mines.iter().fold(0, |all, row| all | row)]),
                stride => mines.chunks(stride).all(fits),
            };
        if !are_sound {
            return push_each_row(self, cols, mines);
        }
        self.reserve(mines.len() as u64)?;
        self.words.extend_from_slice(mines);
        Ok(())
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        let len = self.reserve(count.saturating_mul(self.stride() as u64))?;
        self.words.resize(len, 0);
        Ok(())
    }

    fn row_width(&self) -> Option<usize> {
        Some(self.cols)
    }
}

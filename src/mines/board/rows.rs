//! Boards as streams of bit rows.

use alloc::vec::Vec;
use core::fmt;

use crate::util::memory::OutOfMemory;

/// The widest board.
pub const MAX_COLS: usize = 1 << 24;

/// Why a board or a row was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The number of columns is 0 or above [`MAX_COLS`].
    Width(usize),
    /// A row has the wrong number of words, or a mine past the last column.
    RowShape,
    /// The board has more cells than can be held or counted.
    #[non_exhaustive]
    TooLarge {
        /// The most cells allowed.
        limit: u64,
    },
    /// More mines were asked for than there are cells.
    #[non_exhaustive]
    TooManyMines {
        /// The mines asked for.
        mines: usize,
        /// The cells of the board.
        cells: usize,
    },
    /// The cell is not on the board.
    #[non_exhaustive]
    OffBoard {
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
    },
    /// The system refused the memory for the board.
    OutOfMemory,
}

impl From<OutOfMemory> for BoardError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Width(cols) => write!(f, "a board has 1 to {MAX_COLS} columns, not {cols}"),
            Self::RowShape => f.write_str("the row does not have the width of the board"),
            Self::TooLarge { limit } => {
                write!(
                    f,
                    "the board is too large to hold: the limit is {limit} cells, \
                 with each row rounded up to 64"
                )
            }
            Self::TooManyMines { mines, cells } => {
                write!(f, "{mines} mines do not fit on {cells} cells")
            }
            Self::OffBoard { row, col } => write!(f, "cell ({row}, {col}) is off the board"),
            Self::OutOfMemory => f.write_str("there is not enough memory for the board"),
        }
    }
}

impl core::error::Error for BoardError {}

/// Takes a board row by row, from the top.
pub trait RowSink {
    /// Takes the next row: `cols.div_ceil(64)` words, with bit `c % 64` of word `c / 64` set for a
    /// mine in column c.
    ///
    /// A refused row changes nothing.
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError>;

    /// Takes `count` rows without mines. The analyzers do this in constant time.
    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError>;

    /// The columns of a row, if the sink knows them. All of this crate's sinks do.
    fn row_width(&self) -> Option<usize> {
        None
    }

    /// Takes the next row as a `bool` for each cell, true for a mine.
    fn push_cells(&mut self, mines: &[bool]) -> Result<(), BoardError> {
        check_sink(self, mines.len())?;
        let word = |cells: &[bool]| {
            cells
                .iter()
                .rfold(0, |word, &mine| word << 1 | u64::from(mine))
        };
        self.push_row(&mines.chunks(64).map(word).collect::<Vec<u64>>())
    }
}

pub(crate) fn check_width(cols: usize) -> Result<(), BoardError> {
    if (1..=MAX_COLS).contains(&cols) {
        Ok(())
    } else {
        Err(BoardError::Width(cols))
    }
}

/// Words alone cannot tell a sink that a row is a few cells too short or too long.
pub(crate) fn check_sink(sink: &(impl RowSink + ?Sized), cols: usize) -> Result<(), BoardError> {
    match sink.row_width() {
        Some(width) if width != cols => Err(BoardError::RowShape),
        _ => Ok(()),
    }
}

/// The cells of a streamed board must fit their count.
pub(crate) fn check_height(rows: u64, more_rows: u64, cols: usize) -> Result<(), BoardError> {
    let rows = rows.checked_add(more_rows);
    match rows.and_then(|rows| rows.checked_mul(cols as u64)) {
        Some(_) => Ok(()),
        None => Err(BoardError::TooLarge { limit: u64::MAX }),
    }
}

pub(crate) fn check_row(cols: usize, mines: &[u64]) -> Result<(), BoardError> {
    let fits = mines.len() == cols.div_ceil(64)
        && mines
            .get(cols / 64)
            .is_none_or(|last| last >> (cols % 64) == 0);
    if fits {
        Ok(())
    } else {
        Err(BoardError::RowShape)
    }
}

//! Why a board, a row or a click is refused, or a position is undecided.

use core::fmt;

use crate::graph::Undecided;
#[cfg(feature = "alloc")]
use crate::util::memory::OutOfMemory;

/// The widest board.
pub const MAX_COLS: usize = 1 << 24;

/// Why a board or a row was refused, or a question about it has no answer at all.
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
    /// A [small](crate::mines::small) board has 1 to 32 rows and 1 to 32 columns.
    #[non_exhaustive]
    NotSmall {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// The board has more rows or columns than a picture can show.
    #[cfg(feature = "picture")]
    #[non_exhaustive]
    TooLargeToDraw {
        /// The height of the board.
        rows: u64,
        /// The width of the board.
        cols: usize,
        /// The longest side of a picture.
        side: usize,
    },
    /// The system refused the memory for the board.
    OutOfMemory,
    /// One of the clicks of [`Question::after`](crate::mines::Question::after) is not a move.
    #[cfg(feature = "alloc")]
    #[non_exhaustive]
    Click {
        /// The row and the column of the click.
        cell: (usize, usize),
        /// The rows and the columns of the board.
        size: (usize, usize),
        /// What is wrong with it.
        error: ClickError,
    },
    /// The progress callback stopped the work on the board.
    #[cfg(feature = "alloc")]
    Cancelled,
}

#[cfg(feature = "alloc")]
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
            Self::NotSmall { rows, cols } => {
                write!(f, "a small board has sides of 1 to 32, not {rows}×{cols}")
            }
            #[cfg(feature = "picture")]
            Self::TooLargeToDraw { rows, cols, side } => write!(
                f,
                "a {rows}×{cols} board is too large to draw as SVG: the limit is {side}×{side}"
            ),
            Self::OutOfMemory => f.write_str("there is not enough memory for the board"),
            #[cfg(feature = "alloc")]
            Self::Click {
                cell: (row, col),
                size: (rows, cols),
                error,
            } => write!(f, "click {row},{col} on a {rows}×{cols} board: {error}"),
            #[cfg(feature = "alloc")]
            Self::Cancelled => f.write_str("the work on the board was cancelled"),
        }
    }
}

impl core::error::Error for BoardError {}

/// Why a click is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClickError {
    /// The cell is not on the board.
    OffBoard,
    /// The cell is a mine.
    Mine,
    /// An earlier click revealed the cell.
    Revealed,
}

impl fmt::Display for ClickError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "the cell is off the board",
            Self::Mine => "the cell is a mine",
            Self::Revealed => "the cell is already revealed",
        })
    }
}

impl core::error::Error for ClickError {}

impl Undecided {
    /// The same sentence in a board's words: openings and shared cells.
    pub fn on_board(self) -> impl fmt::Display {
        self.in_words("openings", "shared cells")
    }
}

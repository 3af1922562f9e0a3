//! The opening of every blank of a held board.

use alloc::vec::Vec;

use crate::mines::board::Board;
use crate::mines::board::error::BoardError;
use crate::mines::stream::scan::{self, Regions, Sheet, blanks_of, has, rank};
use crate::util::memory;

/// The part that a cell plays. Openings are numbered from 0, in the order of their first blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A mine.
    Mine,
    /// A blank of this opening.
    Blank(u32),
    /// A number that borders only this opening.
    Border(u32),
    /// A number that borders these two openings, the lower first.
    Shared(u32, u32),
    /// A number next to no blank.
    Isolated,
}

impl Cell {
    /// The letter that pictures give an opening. They repeat, and leave out O, which looks like 0.
    pub fn letter(opening: u32) -> char {
        b"ABCDEFGHIJKLMNPQRSTUVWXYZ"[opening as usize % 25].into()
    }
}

/// The runs of blanks of all rows, end to end, each with the number of its opening.
#[derive(Clone, Debug)]
pub struct OpeningMap {
    stride: usize,
    /// For each word: its blanks, the first cell of each run, and how many runs start before it.
    words: Vec<(u64, u64, u32)>,
    openings: Vec<u32>,
    pub count: usize,
}

impl OpeningMap {
    pub const MAX_CELLS: u64 = 1 << 26;

    pub fn check_size(board: &Board) -> Result<(), BoardError> {
        if board.rows() as u64 * board.cols().next_multiple_of(64) as u64 > Self::MAX_CELLS {
            return Err(BoardError::TooLarge {
                limit: Self::MAX_CELLS,
            });
        }
        Ok(())
    }

    /// About the most that the map of a board with this many mines takes, and a scan beside it.
    pub fn bytes(board: &Board, mines: usize) -> usize {
        // A mine ends at most one run in each of three rows.
        let runs = (board.rows() + 3 * mines).min(board.rows() * board.cols().div_ceil(4));
        4 * board.bytes() + 8 * runs + scan::fixed_bytes(board.cols())
    }

    /// [`Self::new`] for a board that may be too large.
    pub fn checked(board: &Board) -> Result<Self, BoardError> {
        Self::check_size(board)?;
        memory::ensure(Self::bytes(board, board.mine_count()))?;
        Ok(Self::new(board))
    }

    pub fn new(board: &Board) -> Self {
        let stride = board.cols().div_ceil(64);
        let mut mines = Sheet::new(3, board.cols());
        let mut blanks = Sheet::new(2, board.cols());
        let mut regions = Regions::new(board.cols());
        let mut words = Vec::with_capacity(board.rows() * stride);
        for row in 0..board.rows() {
            mines.set_row(0, board.row(row.saturating_sub(1)));
            mines.set_row(1, board.row(row));
            mines.set_row(2, board.row((row + 1).min(board.rows() - 1)));
            blanks.move_to_top(1..2);
            blanks.fill(1, 1, blanks_of(&mines, 1));
            // In bands of one row, the lowest label of an opening holds its first blank.
            regions.push_band::<1>(&blanks, 1);
            let runs = &regions.newest;
            for (&blanks, starts) in blanks.row(1).bits[..stride].iter().zip(&runs.starts) {
                words.push((blanks, starts.columns, runs.labels.start + starts.earlier));
            }
        }
        Self {
            stride,
            words,
            openings: regions.forest.into_set_numbers(),
            count: regions.count as usize,
        }
    }

    /// The part that a cell of the mapped board plays.
    #[inline]
    pub fn cell(&self, board: &Board, (row, col): (usize, usize)) -> Cell {
        if let Some(opening) = self.opening(row, col) {
            return Cell::Blank(opening);
        }
        let around = (row.saturating_sub(1)..row + 2)
            .flat_map(|row| (col.saturating_sub(1)..col + 2).map(move |col| (row, col)));
        let openings = around.filter_map(|(row, col)| self.opening(row, col));
        // A number borders at most two openings.
        match openings.fold((u32::MAX, 0), |(low, high), opening| {
            (opening.min(low), opening.max(high))
        }) {
            (low, high) if low == high => Cell::Border(low),
            (low, high) if low < high => Cell::Shared(low, high),
            _ if board.is_mine(row, col) => Cell::Mine,
            _ => Cell::Isolated,
        }
    }

    /// The opening of a blank. `None` for any other cell, also just below or right of the board.
    #[inline]
    pub fn opening(&self, row: usize, col: usize) -> Option<u32> {
        let &(blanks, starts, earlier) = self
            .words
            .get(row * self.stride + col / 64)
            .filter(|_| col / 64 < self.stride)?;
        has(blanks, col % 64)
            .then(|| self.openings[(earlier + rank(starts, col % 64)) as usize - 1])
    }
}

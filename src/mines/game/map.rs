//! The opening of every blank of a held board.

use alloc::vec::Vec;

use crate::mines::board::Board;
use crate::mines::board::error::BoardError;
use crate::mines::stream::scan::{self, Regions, Sheet, blanks_of, has, rank};
use crate::util::{bits::ones, memory};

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
        self.word(board, row, col / 64).cell(col % 64)
    }

    /// All of the mapped board, row by row.
    pub fn words<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Word<'a>> {
        let in_row = move |row| (0..self.stride).map(move |index| self.word(board, row, index));
        (0..board.rows()).flat_map(in_row)
    }

    fn word(&self, board: &Board, row: usize, index: usize) -> Word<'_> {
        let stored = |row: usize, index: usize| match row < board.rows() && index < self.stride {
            true => self.words[row * self.stride + index],
            false => (0, 0, 0),
        };
        let rows = [row.wrapping_sub(1), row, row + 1].map(|row| {
            let (blanks, starts, earlier) = stored(row, index);
            let (before, after) = (stored(row, index.wrapping_sub(1)), stored(row, index + 1));
            Runs {
                starts,
                earlier,
                left: blanks | blanks << 1 | before.0 >> 63,
                right: (blanks >> 1 | after.0 << 63) & !blanks,
            }
        });
        let near = rows.iter().fold(0, |near, it| near | it.left | it.right);
        let on_board = u64::MAX >> (64 * (index + 1)).saturating_sub(board.cols());
        let blanks = stored(row, index).0;
        Word {
            first: (row, 64 * index),
            blanks,
            borders: near & !blanks & on_board,
            isolated: !near & !board.row(row)[index] & on_board,
            rows,
            openings: &self.openings,
        }
    }
}

/// The runs of one row that touch each of 64 columns.
#[derive(Clone, Copy)]
struct Runs {
    starts: u64,
    earlier: u32,
    /// The columns that the last run to start at or before them touches.
    left: u64,
    /// The columns that the next run touches.
    right: u64,
}

/// Up to 64 cells of a row, with a bit for each.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    first: (usize, usize),
    pub blanks: u64,
    /// The numbers beside a blank, shared or not.
    pub borders: u64,
    pub isolated: u64,
    /// Above, at and below these cells.
    rows: [Runs; 3],
    openings: &'a [u32],
}

impl Word<'_> {
    /// The place and the part of each of these cells. It is quickest if all are of one kind.
    #[inline]
    pub fn cells(self, cells: u64) -> impl Iterator<Item = ((usize, usize), Cell)> {
        let (row, col) = self.first;
        ones(cells).map(move |bit| ((row, col + bit), self.cell(bit)))
    }

    #[inline]
    fn cell(&self, bit: usize) -> Cell {
        let next_run = |runs: &Runs| (runs.earlier + rank(runs.starts, bit)) as usize;
        if has(self.blanks, bit) {
            return Cell::Blank(self.openings[next_run(&self.rows[1]) - 1]);
        } else if has(self.isolated, bit) {
            return Cell::Isolated;
        } else if !has(self.borders, bit) {
            return Cell::Mine;
        }
        // A number borders at most two openings. Masks choose them, since branches would be guessed
        // wrongly.
        let (mut lowest, mut highest) = (u32::MAX, 0);
        for runs in &self.rows {
            let next = next_run(runs);
            for (run, touched) in [(next.wrapping_sub(1), runs.left), (next, runs.right)] {
                let opening = self.openings.get(run).copied().unwrap_or(0);
                let mask = u32::from(has(touched, bit)).wrapping_neg();
                lowest = lowest.min(opening | !mask);
                highest = highest.max(opening & mask);
            }
        }
        match lowest == highest {
            true => Cell::Border(lowest),
            false => Cell::Shared(lowest, highest),
        }
    }
}

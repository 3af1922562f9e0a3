//! The opening of every blank of a held board.

use alloc::vec::Vec;

use super::board::Board;
use super::rows::BoardError;
use super::scan::{BitRow, Groups, Runs, rank};
use crate::util::forest::renumbering;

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
    /// The letter that pictures give an opening. They repeat, and leave out O, which looks like a zero.
    pub fn letter(opening: u32) -> char {
        b"ABCDEFGHIJKLMNPQRSTUVWXYZ"[opening as usize % 25].into()
    }
}

/// The labelled runs of all rows, end to end. Openings are numbered from 0 in the order of their first blanks.
#[derive(Debug)]
pub struct OpeningMap {
    stride: usize,
    /// For each word of the board: its blanks, the first cell of each run, and how many runs start before it.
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

    pub fn new(board: &Board) -> Self {
        let (cols, stride) = (board.cols(), board.cols().div_ceil(64));
        let (full, mut near) = (BitRow::full(cols), BitRow::empty(cols));
        let (mut here, mut above, mut groups) =
            (Runs::new(cols), Runs::new(cols), Groups::default());
        let (mut words, mut labels) = (Vec::with_capacity(board.rows() * stride), Vec::new());
        for row in 0..board.rows() {
            let rows = [row.saturating_sub(1), row, (row + 1).min(board.rows() - 1)]
                .map(|row| board.row(row));
            near.assign((0..stride).map(|at| rows[0][at] | rows[1][at] | rows[2][at]));
            here.cells.assign(
                near.words()
                    .zip(full.bits())
                    .map(|(near, full)| !near.spread() & full),
            );
            here.connect(&above, &mut groups);
            let row_words = here.cells.bits().iter().zip(&here.starts).take(stride);
            words.extend(row_words.map(|(&blanks, &(starts, earlier))| {
                (blanks, starts, (labels.len() + earlier) as u32)
            }));
            labels.extend_from_slice(&here.labels);
            core::mem::swap(&mut here, &mut above);
        }
        let roots = groups.forest.roots();
        let numbers = renumbering(
            &roots
                .iter()
                .zip(0..)
                .map(|(&root, label)| root == label)
                .collect::<Vec<_>>(),
        );
        labels
            .iter_mut()
            .for_each(|label| *label = numbers[roots[*label as usize] as usize]);
        Self {
            stride,
            words,
            openings: labels,
            count: groups.count as usize,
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
        (blanks >> (col % 64) & 1 == 1)
            .then(|| self.openings[earlier as usize + rank(starts, col % 64) - 1])
    }
}

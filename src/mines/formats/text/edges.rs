//! Signs that the edge of a streamed grid is no part of its board.
//!
//! A stream keeps no digits to check, and its format was found from its first rows alone.

use crate::input::{InputError, InputErrorKind as Kind, ReadWarning, Setting};
use crate::mines::formats::codec::row::{Row, Seen};

/// Fewer rows with digits show a pattern too often by chance.
const TELLING_ROWS: u64 = 8;

/// What the rows so far show.
#[derive(Default)]
pub struct GridEdges {
    rows: u64,
    /// How many of them start with `*` and a space.
    bullets: u64,
    /// For how many rows from the top the first cell, and the last, gives the row's mines.
    totals: [u64; 2],
    above_last: Seen,
    last: Seen,
    last_counts_up: bool,
}

/// Whether a row starts like column labels. Those are never right as clues.
fn counts_up(row: &Row) -> bool {
    let cells = &row.first_cells[..row.cols.min(row.first_cells.len())];
    row.seen.mines == 0
        && cells.len() >= 3
        && (b"01234567".starts_with(cells) || b"12345678".starts_with(cells))
}

impl GridEdges {
    pub fn add(&mut self, row: &Row) {
        for (totals, cell) in self
            .totals
            .iter_mut()
            .zip([row.first_cells[0], row.last_cell])
        {
            if *totals == self.rows && cell.is_ascii_digit() {
                *totals += u64::from(u64::from(cell - b'0') == row.mines());
            }
        }
        self.rows += 1;
        self.bullets += u64::from(row.has_bullet);
        self.above_last.add(self.last);
        self.last = row.seen;
        self.last_counts_up = counts_up(row);
    }

    /// Adds `count` rows of nothing but `*` and `.`, with the cells of the last and of those above.
    pub fn add_bare(&mut self, count: u64, above: Seen, last: Seen) {
        self.rows += count;
        self.above_last.add(self.last);
        self.above_last.add(above);
        self.last = last;
        self.last_counts_up = false;
    }

    /// The doubt about the board that ends on `last_line`, or an error if it is surely misread.
    pub fn check(&self, last_line: u64) -> Result<Option<ReadWarning>, InputError> {
        let above = self.above_last;
        if self.last_counts_up && self.rows > 1 {
            let cause = "the last row is column labels, which must go from an input this long; \
                         format grid takes it as it stands";
            let error = InputError::new(Kind::Ambiguous, Some(last_line), cause);
            return Err(error.settled_by(Setting::Format));
        }
        let is_long = self.rows >= TELLING_ROWS;
        let has_clues = above.has_clue || self.last.has_clue;
        let is_unsolved = above.mines != 0 && above.has_blank && !above.has_clue;
        // The last row may be the totals of the columns.
        let has_totals = self.totals.iter().any(|&totals| totals + 1 >= self.rows);
        let cause = if self.bullets == self.rows && self.rows > 1 && (is_long || !has_clues) {
            "the first mark of each row may be a bullet, but was taken as a cell"
        } else if has_totals && is_long && above.mines != 0 {
            "the digits at one edge may be totals, but were taken as cells"
        } else if is_unsolved && self.last.has_clue && self.last.mines == 0 {
            "only the last row has digits: they may be labels or totals, but were taken as cells"
        } else {
            return Ok(None);
        };
        Ok(Some(
            ReadWarning::new(last_line, cause).settled_by(Setting::Format),
        ))
    }
}

//! Boards as streams of bit rows.

use alloc::vec::Vec;

use super::error::{BoardError, MAX_COLS};

/// Takes a board row by row, from the top.
pub trait RowSink {
    /// Takes the next row: `cols.div_ceil(64)` words, with bit `c % 64` of word `c / 64` set for a
    /// mine in column c.
    ///
    /// A refused row changes nothing.
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError>;

    /// Takes rows of `cols` columns, laid end to end, as [`Self::push_row`] would one by one.
    fn push_rows(&mut self, cols: usize, mines: &[u64]) -> Result<(), BoardError> {
        push_each_row(self, cols, mines)
    }

    /// Takes `count` rows without mines. An analyzer does this in constant time.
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

pub(crate) fn push_each_row(
    sink: &mut (impl RowSink + ?Sized),
    cols: usize,
    mines: &[u64],
) -> Result<(), BoardError> {
    check_width(cols)?;
    check_sink(sink, cols)?;
    mines
        .chunks(cols.div_ceil(64))
        .try_for_each(|row| sink.push_row(row))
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

#[inline]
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

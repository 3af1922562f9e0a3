//! The rows of one board, which are held until its end.

use std::{string::String, vec::Vec};

use super::line::Line;
use crate::input::{InputError, InputErrorKind as Kind};
use crate::util::memory::{self, OutOfMemory};

pub const MOST_BYTES: usize = 64 << 20;
const MOST_ROWS: usize = 1 << 20;

/// Refuses to hold so many bytes from `line` on, if they are too many.
pub fn check_size(bytes: usize, rows: usize, line: u64) -> Result<(), InputError> {
    if bytes <= MOST_BYTES && rows <= MOST_ROWS {
        return Ok(());
    }
    let cause = format_args!(
        "the board is too large: only a plain grid may pass {} MiB or {MOST_ROWS} rows",
        MOST_BYTES >> 20
    );
    Err(InputError::new(Kind::Range, Some(line), cause))
}

#[derive(Default)]
pub struct Held {
    text: String,
    /// The number of each line, and where it ends in the text.
    ends: Vec<(u64, usize)>,
}

impl Held {
    pub fn push(&mut self, line: Line) -> Result<(), InputError> {
        check_size(
            self.text.len() + line.text.len(),
            self.rows() + 1,
            line.number,
        )?;
        self.text
            .try_reserve(line.text.len())
            .map_err(OutOfMemory::from)?;
        memory::reserve(&mut self.ends, 1)?;
        self.text.push_str(line.text);
        self.ends.push((line.number, self.text.len()));
        Ok(())
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    pub fn rows(&self) -> usize {
        self.ends.len()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn line(&self, index: usize) -> Line<'_> {
        let start = index.checked_sub(1).map_or(0, |last| self.ends[last].1);
        let (number, end) = self.ends[index];
        let text = &self.text[start..end];
        Line { number, text }
    }

    /// The lines, once the system would grant the most that reading them can take. That is taken
    /// in too many pieces to check each.
    pub fn lines(&self) -> Result<Vec<Line<'_>>, OutOfMemory> {
        memory::ensure(12 * self.text.len() + 512 * self.rows())?;
        Ok((0..self.rows()).map(|index| self.line(index)).collect())
    }
}

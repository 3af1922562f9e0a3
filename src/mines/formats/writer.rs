//! Writes boards as one file.

use std::borrow::Borrow;
use std::io::{self, Write};
use std::{fmt, format, vec::Vec};

use super::Format;
use crate::mines::Board;

impl Format {
    /// Whether the format can be written, which is so for those in [`Self::WRITABLE`].
    pub fn is_writable(self) -> bool {
        self.codec().writer.is_some()
    }

    /// Whether a board of this size can be written: `kickstart` is square, and `mbf` has sides up
    /// to 255.
    pub fn can_hold(self, rows: usize, cols: usize) -> bool {
        let writer = self.codec().writer.as_ref();
        rows > 0 && cols > 0 && writer.is_some_and(|writer| (writer.can_hold)(rows, cols))
    }

    /// Writes boards, owned or borrowed, as one file. `mbf` and `pbm` are binary, and `out` should
    /// be buffered.
    ///
    /// Each board is written as it comes, unless the format starts with their number and the
    /// iterator does not know it. A format that is only read, or a board that the format
    /// [cannot hold](Self::can_hold), is an error of kind `InvalidInput`.
    ///
    /// ```
    /// use lastmove::mines::{Board, Format};
    ///
    /// let board: Board = "*..\n...".parse()?;
    /// let mut file = Vec::new();
    /// Format::Hdu.write_all(&mut file, [&board])?;
    /// assert_eq!(file, b"1\n2 3 1\n0 0\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_all(
        self,
        out: &mut impl Write,
        boards: impl IntoIterator<Item: Borrow<Board>>,
    ) -> io::Result<()> {
        let boards = boards.into_iter();
        let (least, most) = boards.size_hint();
        if self.codec().is_counted && most != Some(least) {
            let mut held = Vec::new();
            for board in boards {
                held.try_reserve(1)?;
                held.push(board);
            }
            return self.write_announced(out, held.len(), held.into_iter());
        }
        self.write_announced(out, least, boards)
    }

    /// Only the formats that start with `count` need it to be right.
    fn write_announced(
        self,
        out: &mut dyn Write,
        count: usize,
        boards: impl Iterator<Item: Borrow<Board>>,
    ) -> io::Result<()> {
        let refuse = |cause| Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
        let Some(writer) = &self.codec().writer else {
            return refuse(format!("format {self} can only be read"));
        };
        if self.codec().is_counted {
            writeln!(out, "{count}")?;
        }
        let mut rows_before = None;
        for board in boards {
            let board = board.borrow();
            let rows = board.rows();
            let cols = board.cols();
            if !self.can_hold(rows, cols) {
                return refuse(format!("format {self} cannot hold a {rows}×{cols} board"));
            }
            if let Some(rows_before) = rows_before.replace(rows) {
                out.write_all(writer.between_boards.as_bytes())?;
                // One gap would make them the rows of a double-spaced board.
                if rows == 1 && rows_before == 1 {
                    out.write_all(writer.between_boards.as_bytes())?;
                }
            }
            (writer.write)(out, board)?;
        }
        out.write_all(writer.after_boards.as_bytes())
    }
}

/// The rows as `*` and `.`, with a line feed between them and none after the last.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows() {
            if row > 0 {
                f.write_str("\n")?;
            }
            super::text::grid::spell_row(self, row, b'.', |cells| {
                f.write_str(str::from_utf8(cells).map_err(|_| fmt::Error)?)
            })?;
        }
        Ok(())
    }
}

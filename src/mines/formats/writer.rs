//! Writes boards in each format.

use std::io::{self, Write};
use std::vec::Vec;

use super::Format;
use crate::mines::Board;

fn write_grid(out: &mut impl Write, board: &Board, safe: u8) -> io::Result<()> {
    let mut line = Vec::new();
    for row in 0..board.rows() {
        line.clear();
        let words = board.row(row);
        line.extend((0..board.cols()).map(|col| {
            if words[col / 64] >> (col % 64) & 1 == 1 {
                b'*'
            } else {
                safe
            }
        }));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

impl Format {
    /// Whether the format can hold a board of this size: `kickstart` is square, and `mbf` has sides up to 255.
    pub fn can_hold(self, rows: usize, cols: usize) -> bool {
        let fits = match self {
            Self::KickStart => rows == cols,
            Self::Mbf => rows.max(cols) <= 255,
            _ => true,
        };
        fits && rows > 0 && cols > 0
    }

    /// Writes boards as one file. `mbf` and `pbm` are binary, and `out` should be buffered.
    ///
    /// A board that the format [cannot hold](Self::can_hold) is an error of kind `InvalidInput`.
    pub fn write(
        self,
        out: &mut impl Write,
        boards: impl ExactSizeIterator<Item = Board>,
    ) -> io::Result<()> {
        if matches!(self, Self::Hdu | Self::KickStart) {
            writeln!(out, "{}", boards.len())?;
        }
        for (index, board) in boards.enumerate() {
            if !self.can_hold(board.rows(), board.cols()) {
                return Err(io::Error::new(
                    io::ErrorKind::InvalidInput,
                    "the format cannot hold a board of this size",
                ));
            }
            if self == Self::Grid && index > 0 {
                writeln!(out)?;
            }
            self.write_board(out, &board)?;
        }
        if self == Self::Uva {
            writeln!(out, "0 0")
        } else {
            Ok(())
        }
    }

    fn write_board(self, out: &mut impl Write, board: &Board) -> io::Result<()> {
        let (rows, cols, mines) = (board.rows(), board.cols(), board.mines().count());
        match self {
            Self::Grid => write_grid(out, board, b'.'),
            Self::Uva => writeln!(out, "{rows} {cols}").and_then(|()| write_grid(out, board, b'.')),
            Self::KickStart => writeln!(out, "{rows}").and_then(|()| write_grid(out, board, b'.')),
            Self::Hdu => {
                writeln!(out, "{rows} {cols} {mines}")?;
                board
                    .mines()
                    .try_for_each(|(row, col)| writeln!(out, "{row} {col}"))
            }
            Self::Mbf => {
                out.write_all(&[cols as u8, rows as u8, (mines >> 8) as u8, mines as u8])?;
                board
                    .mines()
                    .try_for_each(|(row, col)| out.write_all(&[col as u8, row as u8]))
            }
            Self::RawVf => {
                writeln!(
                    out,
                    "RawVF_Version: Rev5\nWidth: {cols}\nHeight: {rows}\nMines: {mines}\nBoard:"
                )?;
                write_grid(out, board, b'0')?;
                writeln!(out, "Events:")
            }
            Self::Pbm => {
                writeln!(out, "P4\n{cols} {rows}")?;
                (0..rows).try_for_each(|row| {
                    let bytes = board
                        .row(row)
                        .iter()
                        .flat_map(|word| word.reverse_bits().to_be_bytes());
                    out.write_all(&bytes.take(cols.div_ceil(8)).collect::<Vec<_>>())
                })
            }
        }
    }
}

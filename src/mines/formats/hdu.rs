//! The contest's coordinate lists. They come in any order, so a board is held: as bits or as the list.

use std::io::{self, Write};
use std::{vec, vec::Vec};

use super::codec::{Codec, Writer};
use super::incoming::IncomingBoard;
use crate::input::{InputError, InputErrorKind as Kind};
use crate::mines::Board;

pub const CODEC: Codec = Codec {
    is_counted: true,
    writer: Some(Writer::new(write)),
    ..Codec::new("hdu", read)
};

/// The most cells of a board.
const MAX_CELLS: u64 = 1 << 36;
/// Bits up to this many words cost so little that the announced count may choose them.
const SMALL_WORDS: u64 = 1 << 16;

/// Each mine is named by its bit in the rows laid end to end, each rounded up to whole words.
struct Mines {
    /// The words of all the rows.
    words: u64,
    /// Those words once they take less room than the list, and the list until then.
    held: Vec<u64>,
    as_bits: bool,
}

fn out_of_memory(_: std::collections::TryReserveError) -> InputError {
    std::io::Error::from(std::io::ErrorKind::OutOfMemory).into()
}

impl Mines {
    fn extend(&mut self, mines: impl ExactSizeIterator<Item = u64>) -> Result<(), InputError> {
        if !self.as_bits && (self.held.len() + mines.len()) as u64 > self.words {
            self.switch_to_bits()?;
        }
        if self.as_bits {
            let bits = &mut self.held[..];
            mines.for_each(|mine| bits[(mine / 64) as usize] |= 1 << (mine % 64));
        } else {
            self.held.try_reserve(mines.len()).map_err(out_of_memory)?;
            self.held.extend(mines);
        }
        Ok(())
    }

    fn switch_to_bits(&mut self) -> Result<(), InputError> {
        let list = core::mem::take(&mut self.held);
        self.held
            .try_reserve_exact(self.words as usize)
            .map_err(out_of_memory)?;
        self.held.resize(self.words as usize, 0);
        self.as_bits = true;
        list.iter()
            .for_each(|mine| self.held[(mine / 64) as usize] |= 1 << (mine % 64));
        Ok(())
    }

    fn push_rows(mut self, board: &mut IncomingBoard, stride: usize) -> Result<(), InputError> {
        if self.as_bits {
            return self
                .held
                .chunks_exact(stride)
                .try_for_each(|row| board.push(row));
        }
        self.held.sort_unstable();
        let (row_bits, mut row, mut next) = (64 * stride as u64, vec![0; stride], 0);
        for mines in self.held.chunk_by(|a, b| a / row_bits == b / row_bits) {
            board.push_empty(mines[0] / row_bits - next)?;
            row.fill(0);
            mines
                .iter()
                .for_each(|mine| row[(mine % row_bits / 64) as usize] |= 1 << (mine % 64));
            board.push(&row)?;
            next = mines[0] / row_bits + 1;
        }
        board.push_empty(self.words / stride as u64 - next)
    }
}

pub fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    let (rows, cols, number) = (board.height()?, board.width()?, board.number);
    if rows.saturating_mul(cols as u64) > MAX_CELLS {
        let cause = format_args!(
            "board {number} is {rows}×{cols}, which is too large: the limit is {MAX_CELLS} cells"
        );
        return Err(board.input.error(Kind::Range, cause));
    }
    board.start_sized(rows, cols)?;
    let count = board.input.number(
        u64::MAX,
        format_args!("the number of mines of board {number}"),
    )?;
    let stride = cols.div_ceil(64);
    let bit = |row: u64, col: u64| row * 64 * stride as u64 + col;
    let mut mines = Mines {
        words: rows * stride as u64,
        held: Vec::new(),
        as_bits: false,
    };
    if mines.words <= count.min(SMALL_WORDS) {
        mines.switch_to_bits()?;
    }
    let mut done = 0;
    while done < count {
        let batch = board.input.read_pairs(count - done, [rows, cols as u64]);
        mines.extend(
            board.input.pairs()[..batch]
                .iter()
                .map(|&[row, col]| bit(row.into(), col.into())),
        )?;
        done += batch as u64;
        if batch == 0 {
            done += 1;
            let mut coordinate = |axis| {
                board.input.number(
                    u64::MAX,
                    format_args!("the {axis} of mine {done} of {count} on board {number}"),
                )
            };
            let (row, col) = (coordinate("row")?, coordinate("column")?);
            if row >= rows || col >= cols as u64 {
                let cause = format_args!(
                    "the mine at ({row}, {col}) is off the {rows}×{cols} board: coordinates start at 0"
                );
                return Err(board.input.error(Kind::Range, cause));
            }
            mines.extend([bit(row, col)].into_iter())?;
        }
    }
    mines.push_rows(board, stride)
}

fn write(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    let mines = board.mines().count();
    writeln!(out, "{} {} {mines}", board.rows(), board.cols())?;
    for (row, col) in board.mines() {
        writeln!(out, "{row} {col}")?;
    }
    Ok(())
}

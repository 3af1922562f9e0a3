//! The contest's coordinate lists. They come in any order, so a board is held: as bits or a list.

use std::io::{self, Write};
use std::vec::Vec;

use crate::input::{InputError, InputErrorKind as Kind};
use crate::mines::Board;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::mines::formats::codec::{Codec, Writer, leading_numbers};
use crate::util::cpu::Cpu;
use crate::util::memory;

pub const CODEC: Codec = Codec {
    is_counted: true,
    starts_like: |text| matches!(leading_numbers(text), [1, 2..=4]),
    writer: Some(Writer::new(write)),
    ..Codec::new("hdu", read)
};

/// The most cells of a board.
const MAX_CELLS: u64 = 1 << 36;
/// Bits up to this many words cost so little that the announced count may choose them.
const SMALL_WORDS: u64 = 1 << 16;
/// Clearing and reading this many words takes about as long as sorting one mine.
const WORDS_PER_MINE: u64 = 32;

/// The mines of one board.
struct Mines {
    /// The words of one row.
    stride: usize,
    /// The words of all the rows.
    words: u64,
    /// Those words, or a list with the index of the bit of each mine in them.
    held: Vec<u64>,
    as_bits: bool,
    cpu: Cpu,
}

fn set_bit(words: &mut [u64], index: u64) {
    words[(index / 64) as usize] |= 1 << (index % 64);
}

/// Sets the bits of (row, column) cells, in rows of `stride` words.
#[inline(always)]
fn set_cells<T: Copy + Into<u64>>(words: &mut [u64], stride: u64, cells: &[[T; 2]]) {
    let place = |[row, col]: [T; 2]| {
        let col: u64 = col.into();
        ((row.into() * stride + col / 64) as usize, 1 << (col % 64))
    };
    // The words miss the cache, and four places at a time let the misses overlap.
    let (fours, rest) = cells.as_chunks::<4>();
    for &[a, b, c, d] in fours {
        for (index, bit) in [place(a), place(b), place(c), place(d)] {
            words[index] |= bit;
        }
    }
    for (index, bit) in rest.iter().copied().map(place) {
        words[index] |= bit;
    }
}

impl Mines {
    /// `announced` may be wrong, so it never causes a large allocation.
    fn new(rows: u64, cols: usize, announced: u64, cpu: Cpu) -> Result<Self, InputError> {
        let stride = cols.div_ceil(64);
        let mut mines = Self {
            stride,
            words: rows * stride as u64,
            held: Vec::new(),
            as_bits: false,
            cpu,
        };
        if mines.words <= announced.saturating_mul(WORDS_PER_MINE).min(SMALL_WORDS) {
            mines.switch_to_bits()?;
        }
        Ok(mines)
    }

    /// Adds (row, column) cells of the board. The list gives way to bits once they take less room.
    fn extend<T: Copy + Into<u64>>(&mut self, cells: &[[T; 2]]) -> Result<(), InputError> {
        if !self.as_bits && (self.held.len() + cells.len()) as u64 > self.words {
            self.switch_to_bits()?;
        }
        let stride = self.stride as u64;
        if self.as_bits {
            self.cpu.run(
                #[inline(always)]
                || set_cells(&mut self.held, stride, cells),
            );
        } else {
            memory::reserve(&mut self.held, cells.len())?;
            for &[row, col] in cells {
                self.held.push(row.into() * stride * 64 + col.into());
            }
        }
        Ok(())
    }

    fn switch_to_bits(&mut self) -> Result<(), InputError> {
        let bits = memory::filled(self.words as usize, 0)?;
        let list = core::mem::replace(&mut self.held, bits);
        self.as_bits = true;
        for mine in list {
            set_bit(&mut self.held, mine);
        }
        Ok(())
    }

    fn push_rows(mut self, board: &mut IncomingBoard) -> Result<(), InputError> {
        if self.as_bits {
            return board.push_rows(board.state.size.1, &self.held);
        }
        self.held.sort_unstable();
        let row_bits = 64 * self.stride as u64;
        let mut row = memory::filled(self.stride, 0)?;
        let mut next_row = 0;
        for mines in self.held.chunk_by(|a, b| a / row_bits == b / row_bits) {
            board.push_empty(mines[0] / row_bits - next_row)?;
            row.fill(0);
            for mine in mines {
                set_bit(&mut row, mine % row_bits);
            }
            board.push(&row)?;
            next_row = mines[0] / row_bits + 1;
        }
        board.push_empty(self.words / self.stride as u64 - next_row)
    }
}

pub fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    let number = board.number;
    let rows = board.height()?;
    let cols = board.width()?;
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
    let size = [rows, cols as u64];
    let mut mines = Mines::new(rows, cols, count, board.input.cpu)?;
    let mut done = 0;
    while done < count {
        let batch = board.input.read_pairs(count - done, size);
        if batch > 0 {
            done += batch as u64;
            mines.extend(&board.input.pairs()[..batch])?;
        } else {
            done += 1;
            mines.extend(&[read_mine(board, size, done, count)?])?;
        }
    }
    mines.push_rows(board)
}

/// Reads mine `nth` of `count` with the plain reader, which explains any fault.
fn read_mine(
    board: &mut IncomingBoard,
    [rows, cols]: [u64; 2],
    nth: u64,
    count: u64,
) -> Result<[u64; 2], InputError> {
    let number = board.number;
    let mut coordinate = |axis| {
        let what = format_args!("the {axis} of mine {nth} of {count} on board {number}");
        board.input.number(u64::MAX, what)
    };
    let row = coordinate("row")?;
    let col = coordinate("column")?;
    if row >= rows || col >= cols {
        let cause = format_args!(
            "the mine at ({row}, {col}) is off the {rows}×{cols} board: coordinates start at 0"
        );
        return Err(board.input.error(Kind::Range, cause));
    }
    Ok([row, col])
}

fn write(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    let mines: u64 = board
        .words()
        .iter()
        .map(|word| u64::from(word.count_ones()))
        .sum();
    writeln!(out, "{} {} {mines}", board.rows(), board.cols())?;
    // Lines are gathered, since formatting and writing each takes several times as long.
    let mut lines = [0; 1024];
    let mut len = 0;
    for (row, col) in board.mines() {
        for (number, end) in [(row, b' '), (col, b'\n')] {
            let digits = number.checked_ilog10().unwrap_or(0) as usize + 1;
            let mut rest = number;
            for digit in lines[len..len + digits].iter_mut().rev() {
                *digit = b'0' + (rest % 10) as u8;
                rest /= 10;
            }
            lines[len + digits] = end;
            len += digits + 1;
        }
        if len > lines.len() - 64 {
            out.write_all(&lines[..core::mem::take(&mut len)])?;
        }
    }
    out.write_all(&lines[..len])
}

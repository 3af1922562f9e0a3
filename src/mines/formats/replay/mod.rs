//! What the binary replays share: fields, lists of mines, bitmaps and the recorded 3BV.

pub mod avf;
pub mod evf;
pub mod evfs;
pub mod mbf;
pub mod mvf;
pub mod rmv;

use std::fmt::Display;

use super::codec::incoming::IncomingBoard;
use crate::input::{AnyInput, InputError, InputErrorKind as Kind};
use crate::mines::{Board, Level, Solver};

/// The longest name or other string.
const LONGEST_STRING: usize = 1 << 16;

/// Decodes a replay up to the end of its board.
pub type Decode = fn(&mut Fields) -> Result<Replay, InputError>;

pub struct Replay {
    pub board: Board,
    /// The 3BV that the file records, or 0.
    pub bbbv: u64,
}

/// Looks at the fields of a replay without consuming them, and waits for no byte beyond them.
pub struct Fields<'a, 'b> {
    input: &'b mut AnyInput<'a>,
    /// The offset of the next field.
    pub at: usize,
    /// Set by a decoder once the bytes are surely in its format, whole or not.
    pub has_signature: bool,
    /// Set by a decoder once the header makes sense.
    pub has_header: bool,
}

/// The order of a mine's two coordinates.
#[derive(Clone, Copy, PartialEq)]
pub enum PairOrder {
    RowFirst,
    ColumnFirst,
}

pub fn damaged(cause: impl Display) -> InputError {
    let cause = format_args!("the replay is damaged: {cause}");
    InputError::new(Kind::Mismatch, None, cause)
}

pub fn cut_short(part: &str) -> InputError {
    let cause = format_args!("the replay is cut short: it ends within {part}");
    InputError::new(Kind::Truncated, None, cause)
}

pub fn unsupported(cause: impl Display) -> InputError {
    InputError::new(Kind::Unsupported, None, cause)
}

/// The columns, rows and mines of a level in the older programs, whose Beginner is 8×8.
pub fn classic_size(level: Level) -> (usize, usize, usize) {
    match level {
        Level::Beginner => (8, 8, level.mines()),
        _ => (level.cols(), level.rows(), level.mines()),
    }
}

/// A board without mines, of a size that a replay gave.
pub fn empty_board(rows: usize, cols: usize) -> Result<Board, InputError> {
    let board = Board::new(rows, cols).ok().filter(|_| rows > 0);
    board.ok_or_else(|| damaged(format_args!("its board is {rows}×{cols}")))
}

impl<'a, 'b> Fields<'a, 'b> {
    pub fn new(input: &'b mut AnyInput<'a>) -> Self {
        Self {
            input,
            at: 0,
            has_signature: false,
            has_header: false,
        }
    }

    /// Up to `len` bytes from here on, which stay unread.
    pub fn ahead(&mut self, len: usize) -> Result<&[u8], InputError> {
        let bytes = self.input.bytes.peek(self.at + len)?;
        let rest = bytes.get(self.at..).unwrap_or_default();
        Ok(&rest[..len.min(rest.len())])
    }

    pub fn bytes(&mut self, len: usize) -> Result<&[u8], InputError> {
        let start = self.at;
        self.at += len;
        let bytes = self.input.bytes.peek(self.at)?.get(start..self.at);
        bytes.ok_or_else(|| cut_short("its header or its board"))
    }

    /// A big-endian number of up to four bytes.
    pub fn number(&mut self, len: usize) -> Result<usize, InputError> {
        let bytes = self.bytes(len)?.iter();
        Ok(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Skips a string and its NUL.
    pub fn skip_string(&mut self) -> Result<(), InputError> {
        for _ in 0..LONGEST_STRING {
            if self.number(1)? == 0 {
                return Ok(());
            }
        }
        Err(damaged("a name has no end"))
    }

    /// Lays `count` mines, whose coordinates start at `origin`. They must be distinct.
    pub fn mine_list(
        &mut self,
        mut board: Board,
        count: usize,
        order: PairOrder,
        origin: usize,
    ) -> Result<Board, InputError> {
        for mine in 1..=count {
            let first = self.number(1)?.wrapping_sub(origin);
            let second = self.number(1)?.wrapping_sub(origin);
            let (row, col) = match order {
                PairOrder::RowFirst => (first, second),
                PairOrder::ColumnFirst => (second, first),
            };
            if board.is_mine(row, col) {
                return Err(damaged(format_args!("mine {mine} repeats another")));
            }
            if board.set_mine(row, col, true).is_err() {
                return Err(damaged(format_args!("mine {mine} is off the board")));
            }
        }
        Ok(board)
    }

    /// A width, a height, a 16-bit count, then a column and a row for each mine.
    pub fn sized_mine_list(&mut self, origin: usize) -> Result<Board, InputError> {
        let cols = self.number(1)?;
        let rows = self.number(1)?;
        let count = self.number(2)?;
        self.mine_list(
            empty_board(rows, cols)?,
            count,
            PairOrder::ColumnFirst,
            origin,
        )
    }
}

/// Decodes a replay, checks it against its own 3BV and sends its board on. Returns the bytes used.
pub fn read(board: &mut IncomingBoard, decode: Decode) -> Result<usize, InputError> {
    let mut fields = Fields::new(board.input);
    let replay = decode(&mut fields)?;
    let used = fields.at;
    // A changed coordinate mostly gives a valid board, and only this can tell.
    if replay.bbbv > 0 {
        let found = replay.board.analyze(Solver::new().budget(0)).stats.bbbv();
        if found != replay.bbbv {
            return Err(damaged(format_args!(
                "it records a 3BV of {}, but its board has {found}",
                replay.bbbv
            )));
        }
    }
    board.input.bytes.consume(used);
    board.send(&replay.board)?;
    Ok(used)
}

/// Reads a format whose file is one replay with no stated length.
pub fn read_only_one(board: &mut IncomingBoard, decode: Decode) -> Result<(), InputError> {
    if board.number == 1 {
        return read(board, decode).map(drop);
    }
    // The program that writes the events into a pipe must not find it closed.
    board.input.bytes.skip(u64::MAX)?;
    Ok(())
}

/// Skips the `len` bytes that are left of a replay.
pub fn skip_rest(board: &mut IncomingBoard, len: u64) -> Result<(), InputError> {
    if board.input.bytes.skip(len)? < len {
        return Err(cut_short("its events"));
    }
    Ok(())
}

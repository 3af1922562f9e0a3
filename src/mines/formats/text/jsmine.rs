//! The `.mine` files of JSMinesweeper: `WIDTHxHEIGHTxMINES`, then a position.

use std::vec::Vec;

use super::counted;
use crate::input::{InputError, InputErrorKind as Kind};
use crate::mines::formats::codec::Codec;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::util::memory;

pub const CODEC: Codec = Codec {
    starts_like: |text| text.trim_start().lines().next().and_then(header).is_some(),
    ..Codec::new("mine", read)
};

/// The width, the height and the number of mines.
fn header(line: &str) -> Option<(usize, u64, u64)> {
    let (cols, rest) = line.trim().split_once('x')?;
    let (rows, mines) = rest.split_once('x')?;
    Some((cols.parse().ok()?, rows.parse().ok()?, mines.parse().ok()?))
}

/// A hidden cell is safe once all the mines are marked.
fn is_mine(symbol: &str) -> Option<bool> {
    match symbol.as_bytes() {
        [b'F' | b'?' | b'M'] => Some(true),
        [b'H' | b'0'..=b'8'] => Some(false),
        _ => None,
    }
}

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    if board.input.skip_white()?.is_none() {
        return Ok(());
    }
    let line = board.input.line;
    let Some((cols, rows, mines)) = header(&board.input.take_line(64)?) else {
        return Err(board.error(Kind::Syntax, "a header such as 30x16x99 should be here"));
    };
    let mut cells = Vec::new();
    let marked = counted::read_rows(board, rows, cols, |symbol| {
        memory::reserve(&mut cells, symbol.len())?;
        cells.extend(symbol.bytes());
        Ok(is_mine(symbol))
    })?;
    if marked != mines {
        let cause = format_args!(
            "this is a position, not a board: it has {mines} mines, and F, ? and M mark {marked}"
        );
        return Err(InputError::new(Kind::Mismatch, Some(line), cause));
    }
    let position = MarkedCells { cols, cells };
    if let Some(((row, col), digit, marks)) = position.wrong_digit() {
        let cause = format_args!(
            "this is a position with a wrong mark, not a board: the {digit} at ({row}, {col}) has \
             {marks} of F, ? and M around it"
        );
        return Err(InputError::new(Kind::Mismatch, Some(line), cause));
    }
    if let Some((row, col)) = position.unproven_flag().filter(|_| board.state.is_detected) {
        let cause = format_args!(
            "no single digit proves the flag at ({row}, {col}): format mine takes it for a mine"
        );
        return Err(InputError::new(Kind::Ambiguous, Some(line), cause).read_by(&["mine"]));
    }
    Ok(())
}

/// The symbols of a position, row by row.
struct MarkedCells {
    cols: usize,
    cells: Vec<u8>,
}

impl MarkedCells {
    fn place(&self, at: usize) -> (usize, usize) {
        (at / self.cols, at % self.cols)
    }

    /// The indices of the 3×3 square around a cell.
    fn square(&self, at: usize) -> impl Iterator<Item = usize> {
        let (row, col) = self.place(at);
        let near = |middle: usize, len: usize| middle.saturating_sub(1)..len.min(middle + 2);
        let rows = near(row, self.cells.len() / self.cols);
        rows.flat_map(move |row| near(col, self.cols).map(move |col| row * self.cols + col))
    }

    fn count_around(&self, at: usize, symbols: &[u8]) -> usize {
        let is_counted = |&other: &usize| symbols.contains(&self.cells[other]);
        self.square(at).filter(is_counted).count()
    }

    /// The place of the first digit that does not count the marks around it, and both numbers.
    fn wrong_digit(&self) -> Option<((usize, usize), u32, usize)> {
        (0..self.cells.len()).find_map(|at| {
            let digit = char::from(self.cells[at]).to_digit(10)?;
            let marks = self.count_around(at, b"F?M");
            (marks != digit as usize).then_some((self.place(at), digit, marks))
        })
    }

    /// A flag is the player's guess, and its mine may be under a hidden cell. A digit with no hidden
    /// cell around it rules that out.
    fn unproven_flag(&self) -> Option<(usize, usize)> {
        if !self.cells.contains(&b'H') {
            return None;
        }
        let is_proof =
            |at: usize| self.cells[at].is_ascii_digit() && self.count_around(at, b"H") == 0;
        let is_unproven = |&at: &usize| self.cells[at] == b'F' && !self.square(at).any(is_proof);
        (0..self.cells.len())
            .find(is_unproven)
            .map(|at| self.place(at))
    }
}

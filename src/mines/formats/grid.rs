//! Grids of cells, a row a line. Other formats put them under a header.

use std::io::{self, Write};
use std::vec::Vec;

use super::codec::{Codec, Writer};
use super::incoming::IncomingBoard;
use super::row::Alphabet;
use crate::input::{InputError, InputErrorKind as Kind};
use crate::mines::Board;

pub const CODEC: Codec = Codec {
    writer: Some(Writer {
        between_boards: "\n",
        ..Writer::new(|out, board| write_rows(out, board, b'.'))
    }),
    ..Codec::new("grid", read)
};

/// Reads lines up to one with cells. Returns whether there was one.
fn next_row(board: &mut IncomingBoard, alphabet: Alphabet) -> Result<bool, InputError> {
    while board.input.peek()?.is_some() {
        board.notes.row.read(board.input, alphabet)?;
        if board.notes.row.cols > 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

fn check_width(board: &IncomingBoard, cols: usize, source: &str) -> Result<(), InputError> {
    if board.notes.row.cols == cols {
        return Ok(());
    }
    let cause = format_args!(
        "the row has a width of {}, but {source} {cols}",
        board.notes.row.cols
    );
    Err(InputError::new(
        Kind::Mismatch,
        Some(board.input.last_line),
        cause,
    ))
}

/// Reads rows up to a blank line. Returns whether they were all digits, and not all zeros.
pub fn read_rows(board: &mut IncomingBoard, alphabet: Alphabet) -> Result<bool, InputError> {
    if !next_row(board, alphabet)? {
        return if board.number == 1 {
            Err(board.input.ended("any cell"))
        } else {
            Ok(false)
        };
    }
    let (cols, mut has_symbol, mut has_count) = (board.notes.row.cols, false, false);
    // The first line with a sign that safe cells were left empty. The first row's indent is gone by now.
    let (mut has_blank, mut indent, mut gaps) = (false, None, None);
    board.start(cols)?;
    while board.notes.row.cols > 0 {
        check_width(board, cols, "the first row of its board has")?;
        board.push_row()?;
        (has_symbol, has_count) = (
            has_symbol | board.notes.row.has_symbol,
            has_count | board.notes.row.has_count,
        );
        has_blank |= board.notes.row.has_blank;
        gaps = gaps.or(board
            .notes
            .row
            .has_empty_field
            .then_some(board.input.last_line));
        let line = board.input.line;
        board.notes.row.read(board.input, alphabet)?;
        let shifted = board.notes.row.cols > 0
            && *indent.get_or_insert(board.notes.row.indent) != board.notes.row.indent;
        gaps = gaps.or((shifted || board.notes.row.has_empty_field).then_some(line));
    }
    if gaps.is_some() && !has_blank {
        let hint = alphabet.explain();
        let cause = format_args!("spaces or empty fields seem to stand for cells: {hint}");
        return Err(InputError::new(Kind::Syntax, gaps, cause));
    }
    Ok(has_count && !has_symbol)
}

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    board.input.skip_white()?;
    let line = board.input.line;
    if read_rows(board, Alphabet::Grid)? && board.notes.is_detected {
        let cause = "the board has only digits, which is ambiguous: in format grid every digit is safe, \
                     in format pbm a 1 is a mine, and contest input is format hdu";
        return Err(InputError::new(Kind::Ambiguous, Some(line), cause));
    }
    Ok(())
}

/// Reads the rows that a header announces, and counts their mines.
pub fn read_sized(board: &mut IncomingBoard, rows: u64, cols: usize) -> Result<u64, InputError> {
    board.start_sized(rows, cols)?;
    let mut mines = 0;
    for row in 0..rows {
        if board.input.skip_white()? == Some('E') || !next_row(board, Alphabet::Grid)? {
            let cause = format_args!(
                "board {} ends at a height of {row}, but its header says {rows}",
                board.number
            );
            return Err(InputError::new(
                Kind::Mismatch,
                Some(board.input.last_line),
                cause,
            ));
        }
        check_width(board, cols, "the header says")?;
        board.push_row()?;
        mines += board.notes.row.mines();
    }
    Ok(mines)
}

/// Refuses a further row where only the next header, which is digits, may follow.
pub fn expect_header(board: &mut IncomingBoard) -> Result<(), InputError> {
    match board.input.skip_white()? {
        Some(c) if Alphabet::Grid.is_mine(c).is_some() && !c.is_ascii_digit() => {
            Err(too_many_rows(board))
        }
        _ => Ok(()),
    }
}

pub fn too_many_rows(board: &IncomingBoard) -> InputError {
    let (rows, _) = board.notes.size;
    let cause = format_args!(
        "board {} has more rows than the {rows} that its header says",
        board.number
    );
    board.input.error(Kind::Mismatch, cause)
}

/// Writes each row as a line of `*` and `safe`.
pub fn write_rows(out: &mut dyn Write, board: &Board, safe: u8) -> io::Result<()> {
    let mut line = Vec::new();
    for row in 0..board.rows() {
        let words = board.row(row);
        let is_mine = |col: usize| words[col / 64] >> (col % 64) & 1 == 1;
        line.clear();
        line.extend((0..board.cols()).map(|col| if is_mine(col) { b'*' } else { safe }));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

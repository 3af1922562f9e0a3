//! Grids of cells, a row a line. Other formats put them under a header.

use std::io::{self, Write};

use super::edges::GridEdges;
use super::held;
use crate::input::{InputError, InputErrorKind as Kind, Setting};
use crate::mines::Board;
use crate::mines::formats::codec::incoming::{IncomingBoard, Notes};
use crate::mines::formats::codec::row::{Alphabet, Row, Seen};
use crate::mines::formats::codec::{Codec, Writer};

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

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    if board.notes.held.is_some() {
        return held::send_next(board);
    }
    board.input.skip_white()?;
    read_rows(board, board.notes.alphabet())
}

/// Streams rows up to a blank line.
pub fn read_rows(board: &mut IncomingBoard, alphabet: Alphabet) -> Result<(), InputError> {
    if !next_row(board, alphabet)? {
        return match board.number {
            1 => Err(board.input.ended("any cell")),
            _ => Ok(()),
        };
    }
    let first_line = board.input.last_line;
    let cols = board.notes.row.cols;
    // The indent of the second row. That of the first is gone by now.
    let mut indent = None;
    // The first line with a sign that safe cells were left empty.
    let mut gaps = None;
    let mut edges = GridEdges::default();
    board.start(cols)?;
    board.notes.seen = Seen::default();
    while board.notes.row.cols > 0 {
        board.check_width(cols, "the first row of its board has")?;
        board.push_row()?;
        let row = &mut board.notes.row;
        board.notes.seen.add(row.seen);
        edges.add(row);
        gaps = gaps.or(row.has_empty_field.then_some(board.input.last_line));
        if alphabet == Alphabet::Grid && indent == Some(0) && cols <= 64 {
            read_bare_rows(board, cols, &mut edges)?;
        }
        let line = board.input.line;
        let row = &mut board.notes.row;
        row.read(board.input, alphabet)?;
        let is_shifted = row.cols > 0 && *indent.get_or_insert(row.indent) != row.indent;
        gaps = gaps.or((is_shifted || row.has_empty_field).then_some(line));
    }
    if gaps.is_some() && !board.notes.seen.has_blank {
        let hint = alphabet.explain();
        let cause = format_args!("spaces or empty fields seem to stand for cells: {hint}");
        return Err(InputError::new(Kind::Syntax, gaps, cause));
    }
    // In a grid that is named as one, every digit is safe.
    if !board.notes.is_detected && alphabet == Alphabet::Grid {
        return Ok(());
    }
    check_symbols(board.notes, first_line)?;
    if board.notes.is_detected {
        let doubt = edges.check(board.input.last_line)?;
        board.notes.warnings.extend(doubt);
    }
    Ok(())
}

/// Streams the rows that [`Row::take_bare`] takes.
fn read_bare_rows(
    board: &mut IncomingBoard,
    cols: usize,
    edges: &mut GridEdges,
) -> Result<(), InputError> {
    let mut rows = [0; 32];
    loop {
        let mut count = 0;
        board.input.cpu.run_with_level(
            #[inline(always)]
            |cpu| {
                while count < rows.len()
                    && let Some(mines) = Row::take_bare(board.input, cols, cpu)
                {
                    rows[count] = mines;
                    count += 1;
                }
            },
        );
        if count == 0 {
            return Ok(());
        }
        let seen = |rows: &[u64]| Seen {
            mines: u8::from(rows.iter().any(|&row| row != 0)),
            has_clue: false,
            has_blank: rows.iter().any(|row| row.trailing_ones() as usize != cols),
        };
        let (above, last) = rows[..count].split_at(count - 1);
        edges.add_bare(count as u64, seen(above), seen(last));
        board.notes.seen.add(seen(&rows[..count]));
        board.push_rows(cols, &rows[..count])?;
        if count < rows.len() {
            return Ok(());
        }
    }
}

fn doubt(line: u64, cause: &str) -> InputError {
    InputError::new(Kind::Ambiguous, Some(line), cause).settled_by(Setting::Mine)
}

/// Refuses a board whose mines must be written some other way, since it has clues and no mine.
pub fn check_clues(notes: &Notes, line: u64) -> Result<(), InputError> {
    if notes.seen.has_clue && notes.seen.mines == 0 {
        return Err(doubt(
            line,
            "the board has a digit above 0 but no symbol of a mine",
        ));
    }
    Ok(())
}

/// A stream keeps no digits to check, so it refuses the boards that only digits could decide.
pub fn check_symbols(notes: &Notes, line: u64) -> Result<(), InputError> {
    if notes.is_detected && notes.seen.has_clue && notes.seen.mines.count_ones() > 1 {
        return Err(doubt(
            line,
            "the board has two symbols of a mine, and one may be a covered cell",
        ));
    }
    check_clues(notes, line)
}

/// Reads the rows of a contest's case.
pub fn read_case(board: &mut IncomingBoard, rows: u64, cols: usize) -> Result<(), InputError> {
    let header_line = board.input.last_line;
    read_sized(board, rows, cols)?;
    check_symbols(board.notes, header_line)
}

/// Reads the rows that a header announces, and counts their mines.
pub fn read_sized(board: &mut IncomingBoard, rows: u64, cols: usize) -> Result<u64, InputError> {
    board.start_sized(rows, cols)?;
    let alphabet = board.notes.alphabet();
    board.notes.seen = Seen::default();
    let mut mines = 0;
    for row in 0..rows {
        if board.input.skip_white()? == Some('E') || !next_row(board, alphabet)? {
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
        board.check_width(cols, "the header says")?;
        board.push_row()?;
        board.notes.seen.add(board.notes.row.seen);
        mines += board.notes.row.mines();
    }
    Ok(mines)
}

/// Refuses a further row where only the next header, which is digits, may follow.
pub fn expect_header(board: &mut IncomingBoard) -> Result<(), InputError> {
    match board.input.skip_white()? {
        Some(c) if Alphabet::Grid.is_mine(c).is_some() && !c.is_ascii_digit() => {
            Err(board.too_many_rows())
        }
        _ => Ok(()),
    }
}

/// Writes each row as a line of `*` and `safe`.
pub fn write_rows(out: &mut dyn Write, board: &Board, safe: u8) -> io::Result<()> {
    for row in 0..board.rows() {
        for (word, start) in board.row(row).iter().zip((0..).step_by(64)) {
            let cell = |col| if word >> col & 1 == 1 { b'*' } else { safe };
            let cells: [u8; 64] = core::array::from_fn(cell);
            out.write_all(&cells[..cells.len().min(board.cols() - start)])?;
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}

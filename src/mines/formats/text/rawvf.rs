//! The board of a RAWVF replay: `Key: value` lines, the rows, then events, which are skipped.

use std::io::{self, Write};
use std::string::String;

use super::grid;
use crate::input::{AnyInput, InputError, InputErrorKind as Kind};
use crate::mines::Board;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::mines::formats::codec::row::Seen;
use crate::mines::formats::codec::{Codec, Writer};

pub const CODEC: Codec = Codec {
    has_signature: |text| text.contains(':') && text.lines().any(is_own_line),
    check_end,
    writer: Some(Writer::new(write)),
    ..Codec::new("rawvf", read)
};

/// Whether a line has a key that no loose grid has as a title.
fn is_own_line(line: &str) -> bool {
    let (key, _) = line.split_once(':').unwrap_or_default();
    let keys = ["rawvf_version", "width", "height", "events"];
    keys.iter().any(|own| key.trim().eq_ignore_ascii_case(own))
}

/// Whether the next line looks like a row. A key has a colon, and an event has a word.
fn at_row(board: &mut IncomingBoard) -> Result<bool, InputError> {
    let alphabet = board.state.alphabet();
    let line = board.input.bytes.peek_line(64)?.iter();
    let mut cells = line.filter(|byte| byte.is_ascii_graphic()).peekable();
    Ok(cells.peek().is_some() && cells.all(|&byte| alphabet.is_mine(byte.into()).is_some()))
}

/// Reads a key and its colon, in lower case. A line without one gives an empty key.
fn key(input: &mut AnyInput) -> Result<String, InputError> {
    let mut key = String::new();
    while let Some(c) = input.take(|c| (c.is_ascii_alphabetic() || c == '_') && key.len() < 16)? {
        key.push(c.to_ascii_lowercase());
    }
    input.skip_spaces()?;
    Ok(input.take(|c| c == ':')?.map_or(String::new(), |_| key))
}

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    let mut rows = None;
    let mut cols = None;
    let mut mines = None;
    // After the first board, the lines that are left may be only its events.
    let mut in_header = board.number == 1;
    loop {
        if board.input.skip_white()?.is_none() {
            return if in_header {
                Err(board.input.ended("the rows of the RAWVF board"))
            } else {
                Ok(())
            };
        }
        if in_header && at_row(board)? {
            break;
        }
        let line = board.input.line;
        match key(board.input)?.as_str() {
            "width" => cols = Some(board.width()?),
            "height" => rows = Some(board.height()?),
            "mines" => mines = Some((board.input.number(u64::MAX, "the number of mines")?, line)),
            "rawvf_version" => in_header = true,
            "board" if in_header => break,
            // Among the events it shows the same game again.
            "board" => mines = None,
            "events" if in_header => {
                return Err(board
                    .input
                    .error(Kind::Syntax, "the events come before any board"));
            }
            _ => {}
        }
        in_header |= rows.is_some() || cols.is_some();
        board.input.last_line = line;
        board.input.skip_line()?;
    }
    let found = match (rows, cols) {
        (Some(rows), Some(cols)) => grid::read_sized(board, rows, cols)?,
        _ => read_unsized(board, rows, cols)?,
    };
    grid::check_clues(board.state, board.input.last_line)?;
    match mines {
        Some((mines, line)) if mines != found => {
            let cause = format_args!("the header says Mines: {mines}, but the board has {found}");
            Err(InputError::new(Kind::Mismatch, Some(line), cause))
        }
        _ => Ok(()),
    }
}

/// Reads the rows of a board whose header lacks a side or both, and counts their mines.
fn read_unsized(
    board: &mut IncomingBoard,
    height: Option<u64>,
    width: Option<usize>,
) -> Result<u64, InputError> {
    let alphabet = board.state.alphabet();
    let mut rows = 0;
    let mut cols = width;
    let mut mines = 0;
    board.state.seen = Seen::default();
    while Some(rows) != height && board.input.skip_white()?.is_some() && at_row(board)? {
        board.state.row.read(board.input, alphabet)?;
        let cols = *cols.get_or_insert(board.state.row.cols);
        if rows == 0 {
            board.start_sized(height.unwrap_or(u64::MAX), cols)?;
        }
        let source = if width.is_some() {
            "the header says"
        } else {
            "the first row has"
        };
        board.check_width(cols, source)?;
        board.push_row()?;
        board.state.seen.add(board.state.row.seen);
        mines += board.state.row.mines();
        rows += 1;
    }
    if rows == 0 {
        return Err(board.error(Kind::Truncated, "the RAWVF board has no rows"));
    }
    if let Some(height) = height.filter(|&height| height != rows) {
        let cause =
            format_args!("the board ends at a height of {rows}, but its header says {height}");
        return Err(board.error(Kind::Mismatch, cause));
    }
    // With no height to go by, a row with a slip in it must not pass for the end of the board.
    let is_one_word =
        |line: &[u8]| !line.is_empty() && !line.iter().any(|byte| b": ".contains(byte));
    if height.is_none() && is_one_word(board.input.bytes.peek_line(64)?) {
        return Err(board
            .input
            .error(Kind::Syntax, "the line is no row, no key and no event"));
    }
    Ok(mines)
}

fn check_end(board: &mut IncomingBoard) -> Result<(), InputError> {
    if board.input.skip_white()?.is_some() && at_row(board)? {
        return Err(board.too_many_rows());
    }
    Ok(())
}

fn write(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    writeln!(out, "RawVF_Version: Rev5")?;
    writeln!(out, "Width: {}\nHeight: {}", board.cols(), board.rows())?;
    writeln!(out, "Mines: {}\nBoard:", board.mines().count())?;
    grid::write_rows(out, board, b'0')?;
    writeln!(out, "Events:")
}

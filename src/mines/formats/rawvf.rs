//! The board of a RAWVF replay: `Key: value` lines, the rows, then events, which are skipped.

use std::io::{self, Write};
use std::string::String;

use super::codec::{Codec, Writer};
use super::grid;
use super::incoming::IncomingBoard;
use super::row::Alphabet;
use crate::input::{AnyInput, InputError, InputErrorKind as Kind};
use crate::mines::Board;

pub const CODEC: Codec = Codec {
    check_end,
    writer: Some(Writer::new(write)),
    ..Codec::new("rawvf", read)
};

/// Whether the next line looks like a row. A key has a colon, and an event has a word.
fn at_row(input: &mut AnyInput) -> Result<bool, InputError> {
    let line = input.bytes.peek_line(64)?.iter();
    let mut cells = line.filter(|byte| byte.is_ascii_graphic()).peekable();
    Ok(cells.peek().is_some() && cells.all(|&byte| Alphabet::Grid.is_mine(byte.into()).is_some()))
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
    let (mut rows, mut cols, mut mines) = (None, None, None);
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
        if in_header && at_row(board.input)? {
            break;
        }
        let line = board.input.line;
        match key(board.input)?.as_str() {
            "width" => cols = Some(board.width()?),
            "height" => rows = Some(board.height()?),
            "mines" => mines = Some((board.input.number(u64::MAX, "the number of mines")?, line)),
            "rawvf_version" => in_header = true,
            "board" => break,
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
    let (Some(rows), Some(cols)) = (rows, cols) else {
        return Err(board.input.error(
            Kind::Syntax,
            "a RAWVF board needs a Width and a Height line before it",
        ));
    };
    let found = grid::read_sized(board, rows, cols)?;
    match mines {
        Some((mines, line)) if mines != found => {
            let cause = format_args!("the header says Mines: {mines}, but the board has {found}");
            Err(InputError::new(Kind::Mismatch, Some(line), cause))
        }
        _ => Ok(()),
    }
}

fn check_end(board: &mut IncomingBoard) -> Result<(), InputError> {
    if board.input.skip_white()?.is_some() && at_row(board.input)? {
        return Err(grid::too_many_rows(board));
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

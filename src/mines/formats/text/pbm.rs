//! Netpbm bitmaps, plain (P1) and raw (P4).

use std::io::{self, Write};

use crate::input::{AnyInput, InputError, InputErrorKind as Kind};
use crate::mines::Board;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::mines::formats::codec::{Codec, Writer};
use crate::util::memory;

pub const CODEC: Codec = Codec {
    is_binary: true,
    has_signature: |text| {
        matches!(
            text.trim_start().as_bytes(),
            [b'P', b'1'..=b'7'] | [b'P', b'1'..=b'7', b' ' | b'\t' | b'\n' | b'#', ..]
        )
    },
    check_end,
    writer: Some(Writer::new(write)),
    ..Codec::new("pbm", read)
};

/// Skips white space and comments, and shows the next character.
fn skip_comments(input: &mut AnyInput) -> Result<Option<char>, InputError> {
    while input.skip_white()? == Some('#') {
        input.skip_line()?;
    }
    input.peek()
}

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    if core::mem::take(&mut board.state.is_in_trailer) {
        while board.input.skip_white()?.is_some() && !at_image(board.input)? {
            board.input.skip_line()?;
        }
    }
    board.state.is_binary = false;
    if skip_comments(board.input)?.is_none() && board.number > 1 {
        return Ok(());
    }
    let raw = match board.input.bytes.peek(2)? {
        [b'P', kind @ (b'1' | b'4'), ..] => *kind == b'4',
        _ => {
            return Err(board
                .input
                .error(Kind::Unsupported, "a PBM image starts with P1 or P4"));
        }
    };
    board.input.bytes.consume(2);
    let crlf = board.input.bytes.peek(2)?.starts_with(b"\r\n");
    skip_comments(board.input)?;
    let cols = board.width()?;
    skip_comments(board.input)?;
    let rows = board.height()?;
    board.start_sized(rows, cols)?;
    board.state.is_binary = raw;
    if raw {
        // One byte of white space, or the header's CRLF, comes before bits that may look like
        // white space too.
        if board.input.peek()? == Some('#') {
            board.input.skip(|c| c != '\n')?;
        }
        let next = board.input.bytes.peek(2)?;
        let ending = if crlf && next.starts_with(b"\r\n") {
            2
        } else {
            next.len().min(1)
        };
        board.input.bytes.consume(ending);
    }
    for row in 0..rows {
        board.state.row.clear();
        if !(if raw {
            read_raw_row(board, cols)
        } else {
            read_plain_row(board, cols)
        })? {
            let cause =
                format_args!("the image ends in row {row}, but its header says {rows}×{cols}");
            return Err(InputError::new(
                Kind::Truncated,
                (!raw).then_some(board.input.last_line),
                cause,
            ));
        }
        board.push_row()?;
    }
    Ok(())
}

/// Whether another image starts here.
fn at_image(input: &mut AnyInput) -> Result<bool, InputError> {
    let line = input.bytes.peek_line(3)?;
    Ok(matches!(
        line,
        [b'P', b'1'..=b'7'] | [b'P', b'1'..=b'7', b' ' | b'\t' | b'#']
    ))
}

/// Any text may follow a plain image after white space, but more bits mean a wrong header.
fn check_end(board: &mut IncomingBoard) -> Result<(), InputError> {
    let (rows, cols) = board.state.size;
    let is_parted = board
        .input
        .peek()?
        .is_some_and(|c| c.is_ascii_whitespace() || c == '#');
    if skip_comments(board.input)?.is_none() || at_image(board.input)? {
        return Ok(());
    }
    let line = board.input.bytes.peek_line(64)?;
    let word = line
        .split(u8::is_ascii_whitespace)
        .next()
        .unwrap_or_default();
    if is_parted && !board.state.is_binary && !word.iter().all(|byte| b"01".contains(byte)) {
        board.state.is_in_trailer = true;
        return Ok(());
    }
    board.input.last_line = board.input.line;
    let cause =
        format_args!("the image has more cells than the {rows}×{cols} that its header says");
    Err(board.error(Kind::Mismatch, cause))
}

/// Returns whether the row was whole.
fn read_raw_row(board: &mut IncomingBoard, cols: usize) -> Result<bool, InputError> {
    let Some(bytes) = board
        .input
        .bytes
        .peek(cols.div_ceil(8))?
        .get(..cols.div_ceil(8))
    else {
        return Ok(false);
    };
    let to_word = |bytes: &[u8; 8]| u64::from_be_bytes(*bytes).reverse_bits();
    let (whole_words, rest) = bytes.as_chunks();
    let words = &mut board.state.row.words;
    memory::reserve(words, cols.div_ceil(64))?;
    words.extend(whole_words.iter().map(to_word));
    if !rest.is_empty() {
        let mut padded = [0; 8];
        padded[..rest.len()].copy_from_slice(rest);
        words.push(to_word(&padded));
    }
    // The bits that fill the last byte may be anything.
    if let Some(last) = words.get_mut(cols / 64) {
        *last &= (1 << (cols % 64)) - 1;
    }
    board.input.bytes.consume(cols.div_ceil(8));
    Ok(true)
}

/// Returns whether the row was whole. Lines need not be rows.
fn read_plain_row(board: &mut IncomingBoard, cols: usize) -> Result<bool, InputError> {
    while board.state.row.cols < cols {
        let Some(c) = skip_comments(board.input)?.filter(|&c| c != 'P') else {
            return Ok(false);
        };
        if !matches!(c, '0' | '1') {
            let cause = format_args!("{c:?} is not a cell: a mine is 1 and a safe cell is 0");
            return Err(board.input.error(Kind::Syntax, cause));
        }
        board.state.row.push(c == '1')?;
        board.input.bytes.consume(1);
        board.input.last_line = board.input.line;
    }
    Ok(true)
}

fn write(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    writeln!(out, "P4\n{} {}", board.cols(), board.rows())?;
    let mut bytes = [[0; 8]; 64];
    for row in 0..board.rows() {
        let mut left = board.cols().div_ceil(8);
        for words in board.row(row).chunks(bytes.len()) {
            for (eight, word) in bytes.iter_mut().zip(words) {
                *eight = word.reverse_bits().to_be_bytes();
            }
            let len = left.min(size_of_val(words));
            out.write_all(&bytes.as_flattened()[..len])?;
            left -= len;
        }
    }
    Ok(())
}

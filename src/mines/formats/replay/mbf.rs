//! Minesweeper Board Format: width, height, a big-endian count, then each mine's column and row.

use std::io::{self, Write};
use std::{fmt, vec};

use crate::input::{AnyInput, InputError, InputErrorKind as Kind};
use crate::mines::Board;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::mines::formats::codec::{Codec, Writer};

pub const CODEC: Codec = Codec {
    is_binary: true,
    starts_like: is_hex_text,
    writer: Some(Writer {
        can_hold: |rows, cols| rows.max(cols) <= 255,
        ..Writer::new(write)
    }),
    ..Codec::new("mbf", read)
};

/// The length of the record that `bytes` start with, if its header is possible.
pub fn record_len(bytes: &[u8]) -> Option<usize> {
    let &[cols, rows, high, low] = bytes.first_chunk()?;
    let mines = usize::from(u16::from_be_bytes([high, low]));
    (cols > 0 && rows > 0 && mines <= usize::from(cols) * usize::from(rows))
        .then_some(4 + 2 * mines)
}

/// Whether a text is pairs of hex digits. Nobody breaks digits alone into the lines of a matrix.
fn is_hex_text(text: &str) -> bool {
    let text = text.trim();
    let is_pairs = |word: &str| {
        word.len().is_multiple_of(2) && word.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let is_matrix = || {
        text.contains('\n')
            && !text.contains(|c| matches!(c, ' ' | '\t' | ',' | 'a'..='f' | 'A' | 'C' | 'D'))
    };
    text.len() >= 8 && text.split(is_hex_separator).all(is_pairs) && !is_matrix()
}

fn is_hex_separator(c: char) -> bool {
    c.is_ascii_whitespace() || c == ','
}

fn next_byte(input: &mut AnyInput, hex: bool) -> Result<Option<u8>, InputError> {
    if !hex {
        let byte = input.bytes.peek(1)?.first().copied();
        input.bytes.consume(usize::from(byte.is_some()));
        return Ok(byte);
    }
    if input.skip(is_hex_separator)?.is_none() {
        return Ok(None);
    }
    input.last_line = input.line;
    let mut digit = || {
        Ok::<_, InputError>(
            input
                .take(|c| c.is_ascii_hexdigit())?
                .and_then(|c| c.to_digit(16)),
        )
    };
    match (digit()?, digit()?) {
        (Some(high), Some(low)) => Ok(Some((16 * high + low) as u8)),
        _ => Err(input.error(Kind::Syntax, "a byte of MBF text is two hex digits")),
    }
}

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    let number = board.number;
    let hex = !board.state.is_binary;
    let fault = |input: &AnyInput, kind, cause: fmt::Arguments| {
        InputError::new(
            kind,
            hex.then_some(input.last_line),
            format_args!("MBF board {number}: {cause}"),
        )
    };
    let Some(cols) = next_byte(board.input, hex)? else {
        return Ok(());
    };
    let mut header = [0; 3];
    for byte in &mut header {
        *byte = next_byte(board.input, hex)?.ok_or_else(|| {
            fault(
                board.input,
                Kind::Truncated,
                format_args!("the input ends within the header"),
            )
        })?;
    }
    let (rows, count) = (header[0], u16::from_be_bytes([header[1], header[2]]));
    if rows == 0 || cols == 0 {
        return Err(fault(
            board.input,
            Kind::Range,
            format_args!("the header says {rows}×{cols}, which has no cells"),
        ));
    }
    let stride = usize::from(cols).div_ceil(64);
    let mut words = vec![0u64; stride * usize::from(rows)];
    for mine in 0..count {
        let (Some(col), Some(row)) = (next_byte(board.input, hex)?, next_byte(board.input, hex)?)
        else {
            let cause =
                format_args!("the header says {count} mines, but the input ends after {mine}");
            return Err(fault(board.input, Kind::Truncated, cause));
        };
        if row >= rows || col >= cols {
            let cause = format_args!("the mine at ({row}, {col}) is off the {rows}×{cols} board");
            return Err(fault(board.input, Kind::Range, cause));
        }
        let word = &mut words[usize::from(row) * stride + usize::from(col / 64)];
        if *word >> (col % 64) & 1 == 1 {
            let cause = format_args!(
                "the header says {count} mines, but the one at ({row}, {col}) is listed twice"
            );
            return Err(fault(board.input, Kind::Mismatch, cause));
        }
        *word |= 1 << (col % 64);
    }
    board.start(cols.into())?;
    words
        .chunks_exact(stride)
        .try_for_each(|row| board.push(row))
}

fn write(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    let [high, low] = (board.mines().count() as u16).to_be_bytes();
    out.write_all(&[board.cols() as u8, board.rows() as u8, high, low])?;
    for (row, col) in board.mines() {
        out.write_all(&[col as u8, row as u8])?;
    }
    Ok(())
}

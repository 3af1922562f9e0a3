//! Minesweeper Board Format: width, height, a big-endian count, then a column and a row for each mine.

use std::{fmt, vec};

use super::reader::Job;
use crate::input::{Input, InputError, InputErrorKind as Kind};

/// The length of the record that `bytes` start with, if its header is possible.
pub fn record_len(bytes: &[u8]) -> Option<usize> {
    let &[cols, rows, high, low] = bytes.first_chunk()?;
    let mines = usize::from(u16::from_be_bytes([high, low]));
    (cols > 0 && rows > 0 && mines <= usize::from(cols) * usize::from(rows))
        .then_some(4 + 2 * mines)
}

pub fn is_hex_separator(c: char) -> bool {
    c.is_ascii_whitespace() || c == ','
}

fn next_byte(input: &mut Input, hex: bool) -> Result<Option<u8>, InputError> {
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

pub fn read(job: &mut Job, hex: bool) -> Result<(), InputError> {
    let board = job.number;
    let fault = |input: &Input, kind, cause: fmt::Arguments| {
        InputError::new(
            kind,
            hex.then_some(input.last_line),
            format_args!("MBF board {board}: {cause}"),
        )
    };
    let Some(cols) = next_byte(job.input, hex)? else {
        return Ok(());
    };
    let mut header = [0; 3];
    for byte in &mut header {
        *byte = next_byte(job.input, hex)?.ok_or_else(|| {
            fault(
                job.input,
                Kind::Truncated,
                format_args!("the input ends within the header"),
            )
        })?;
    }
    let (rows, count) = (header[0], u16::from_be_bytes([header[1], header[2]]));
    if rows == 0 || cols == 0 {
        return Err(fault(
            job.input,
            Kind::Range,
            format_args!("the header says {rows}×{cols}, which has no cells"),
        ));
    }
    let stride = usize::from(cols).div_ceil(64);
    let mut words = vec![0u64; stride * usize::from(rows)];
    for mine in 0..count {
        let (Some(col), Some(row)) = (next_byte(job.input, hex)?, next_byte(job.input, hex)?)
        else {
            let cause =
                format_args!("the header says {count} mines, but the input ends after {mine}");
            return Err(fault(job.input, Kind::Truncated, cause));
        };
        if row >= rows || col >= cols {
            let cause = format_args!("the mine at ({row}, {col}) is off the {rows}×{cols} board");
            return Err(fault(job.input, Kind::Range, cause));
        }
        let word = &mut words[usize::from(row) * stride + usize::from(col / 64)];
        if *word >> (col % 64) & 1 == 1 {
            let cause = format_args!(
                "the header says {count} mines, but the one at ({row}, {col}) is listed twice"
            );
            return Err(fault(job.input, Kind::Mismatch, cause));
        }
        *word |= 1 << (col % 64);
    }
    job.start(cols.into())?;
    words.chunks_exact(stride).try_for_each(|row| job.push(row))
}

//! Netpbm bitmaps, plain (P1) and raw (P4), and a bare matrix of 0 and 1.

use super::grid;
use super::reader::Job;
use super::row::Alphabet;
use crate::input::{Input, InputError, InputErrorKind as Kind};

/// Skips white space and comments, and shows the next character.
fn skip_comments(input: &mut Input) -> Result<Option<char>, InputError> {
    while input.skip_white()? == Some('#') {
        input.skip_line()?;
    }
    input.peek()
}

pub fn read(job: &mut Job) -> Result<(), InputError> {
    match skip_comments(job.input)? {
        None if job.number > 1 => return Ok(()),
        Some('0' | '1' | '"') => return grid::read_rows(job, Alphabet::Bits).map(drop),
        _ => {}
    }
    let raw = match job.input.bytes.peek(2)? {
        [b'P', kind @ (b'1' | b'4'), ..] => *kind == b'4',
        _ => {
            return Err(job
                .input
                .error(Kind::Unsupported, "a PBM image starts with P1 or P4"));
        }
    };
    job.input.bytes.consume(2);
    let crlf = job.input.bytes.peek(2)?.starts_with(b"\r\n");
    skip_comments(job.input)?;
    let cols = job.width()?;
    skip_comments(job.input)?;
    let rows = job.height()?;
    job.start_sized(rows, cols)?;
    if raw {
        // One byte of white space, or the header's CRLF, comes before bits that may look like white space too.
        if job.input.peek()? == Some('#') {
            job.input.skip(|c| c != '\n')?;
        }
        let next = job.input.bytes.peek(2)?;
        let ending = if crlf && next.starts_with(b"\r\n") {
            2
        } else {
            next.len().min(1)
        };
        job.input.bytes.consume(ending);
    }
    for row in 0..rows {
        job.row.clear();
        if !(if raw {
            read_raw_row(job, cols)
        } else {
            read_plain_row(job, cols)
        })? {
            let cause =
                format_args!("the image ends in row {row}, but its header says {rows}×{cols}");
            return Err(InputError::new(
                Kind::Truncated,
                (!raw).then_some(job.input.last_line),
                cause,
            ));
        }
        job.push_row()?;
    }
    if skip_comments(job.input)?.is_some_and(|c| c != 'P') {
        let cause =
            format_args!("the image has more cells than the {rows}×{cols} that its header says");
        return Err(InputError::new(
            Kind::Mismatch,
            (!raw).then_some(job.input.line),
            cause,
        ));
    }
    Ok(())
}

/// Returns whether the row was whole.
fn read_raw_row(job: &mut Job, cols: usize) -> Result<bool, InputError> {
    let Some(bytes) = job
        .input
        .bytes
        .peek(cols.div_ceil(8))?
        .get(..cols.div_ceil(8))
    else {
        return Ok(false);
    };
    job.row.words.extend(bytes.chunks(8).map(|bytes| {
        let mut word = [0; 8];
        word[..bytes.len()].copy_from_slice(bytes);
        u64::from_be_bytes(word).reverse_bits()
    }));
    // The bits that fill the last byte may be anything.
    if let Some(last) = job.row.words.get_mut(cols / 64) {
        *last &= (1 << (cols % 64)) - 1;
    }
    job.input.bytes.consume(cols.div_ceil(8));
    Ok(true)
}

/// Returns whether the row was whole. Lines need not be rows.
fn read_plain_row(job: &mut Job, cols: usize) -> Result<bool, InputError> {
    while job.row.cols < cols {
        let Some(c) = skip_comments(job.input)?.filter(|&c| c != 'P') else {
            return Ok(false);
        };
        let wrong = || {
            job.input.error(
                Kind::Syntax,
                format_args!("{c:?} is not a cell: {}", Alphabet::Bits.explain()),
            )
        };
        job.row.push(Alphabet::Bits.is_mine(c).ok_or_else(wrong)?);
        job.input.bytes.consume(1);
        job.input.last_line = job.input.line;
    }
    Ok(true)
}

//! Grids of cells, bare or under a header: `grid`, `uva` and `kickstart`.

use super::reader::Job;
use super::row::Alphabet;
use crate::input::{InputError, InputErrorKind as Kind};

/// Reads lines up to one with cells. Returns whether there was one.
fn next_row(job: &mut Job, alphabet: Alphabet) -> Result<bool, InputError> {
    while job.input.peek()?.is_some() {
        job.row.read(job.input, alphabet)?;
        if job.row.cols > 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

fn check_width(job: &Job, cols: usize, source: &str) -> Result<(), InputError> {
    if job.row.cols == cols {
        return Ok(());
    }
    let cause = format_args!(
        "the row has a width of {}, but {source} {cols}",
        job.row.cols
    );
    Err(InputError::new(
        Kind::Mismatch,
        Some(job.input.last_line),
        cause,
    ))
}

/// Reads rows up to a blank line. Returns whether they were all digits, and not all zeros.
pub fn read_rows(job: &mut Job, alphabet: Alphabet) -> Result<bool, InputError> {
    if !next_row(job, alphabet)? {
        return if job.number == 1 {
            Err(job.input.ended("any cell"))
        } else {
            Ok(false)
        };
    }
    let (cols, mut has_symbol, mut has_count) = (job.row.cols, false, false);
    // The first line with a sign that safe cells were left empty. The first row's indent is gone by now.
    let (mut has_blank, mut indent, mut gaps) = (false, None, None);
    job.start(cols)?;
    while job.row.cols > 0 {
        check_width(job, cols, "the first row of its board has")?;
        job.push_row()?;
        (has_symbol, has_count) = (
            has_symbol | job.row.has_symbol,
            has_count | job.row.has_count,
        );
        has_blank |= job.row.has_blank;
        gaps = gaps.or(job.row.has_empty_field.then_some(job.input.last_line));
        let line = job.input.line;
        job.row.read(job.input, alphabet)?;
        let shifted = job.row.cols > 0 && *indent.get_or_insert(job.row.indent) != job.row.indent;
        gaps = gaps.or((shifted || job.row.has_empty_field).then_some(line));
    }
    if gaps.is_some() && !has_blank {
        let hint = alphabet.explain();
        let cause = format_args!("spaces or empty fields seem to stand for cells: {hint}");
        return Err(InputError::new(Kind::Syntax, gaps, cause));
    }
    Ok(has_count && !has_symbol)
}

pub fn read_plain(job: &mut Job, detected: bool) -> Result<(), InputError> {
    job.input.skip_white()?;
    let line = job.input.line;
    if read_rows(job, Alphabet::Grid)? && detected {
        let cause = "the board has only digits, which is ambiguous: in format grid every digit is safe, \
                     in format pbm a 1 is a mine, and contest input is format hdu";
        return Err(InputError::new(Kind::Ambiguous, Some(line), cause));
    }
    Ok(())
}

/// Reads the rows that a header announces, and counts their mines.
pub fn read_sized(job: &mut Job, rows: u64, cols: usize) -> Result<u64, InputError> {
    job.start_sized(rows, cols)?;
    let mut mines = 0;
    for row in 0..rows {
        if job.input.skip_white()? == Some('E') || !next_row(job, Alphabet::Grid)? {
            let cause = format_args!(
                "board {} ends at a height of {row}, but its header says {rows}",
                job.number
            );
            return Err(InputError::new(
                Kind::Mismatch,
                Some(job.input.last_line),
                cause,
            ));
        }
        check_width(job, cols, "the header says")?;
        job.push_row()?;
        mines += job.row.mines();
    }
    Ok(mines)
}

/// [`read_sized`] where only the next header, which is digits, may follow.
fn read_before_header(job: &mut Job, rows: u64, cols: usize) -> Result<(), InputError> {
    read_sized(job, rows, cols)?;
    match job
        .input
        .skip_white()?
        .and_then(|c| Alphabet::Grid.is_mine(c).filter(|_| !c.is_ascii_digit()))
    {
        Some(_) => Err(too_many_rows(job, rows)),
        None => Ok(()),
    }
}

pub fn too_many_rows(job: &Job, rows: u64) -> InputError {
    job.input.error(
        Kind::Mismatch,
        format_args!(
            "board {} has more rows than the {rows} that its header says",
            job.number
        ),
    )
}

pub fn read_uva(job: &mut Job) -> Result<(), InputError> {
    // People leave out the closing `0 0`.
    if job.input.skip_white()?.is_none() {
        return Ok(());
    }
    match (job.height()?, job.width()?) {
        (0, 0) => job.input.expect_end("the closing 0 0"),
        (rows, cols) => read_before_header(job, rows, cols),
    }
}

pub fn read_kick_start(job: &mut Job) -> Result<(), InputError> {
    let side = job.width()?;
    read_before_header(job, side as u64, side)
}

//! The board of a RAWVF replay: `Key: value` lines, the rows, then events, which are skipped.

use std::string::String;

use super::grid;
use super::reader::Job;
use super::row::Alphabet;
use crate::input::{Input, InputError, InputErrorKind as Kind};

/// Whether the next line looks like a row. A key has a colon, and an event has a word.
fn at_row(input: &mut Input) -> Result<bool, InputError> {
    let line = input
        .bytes
        .peek(64)?
        .iter()
        .take(64)
        .take_while(|byte| !b"\r\n".contains(byte));
    let mut cells = line.filter(|byte| byte.is_ascii_graphic()).peekable();
    Ok(cells.peek().is_some() && cells.all(|&byte| Alphabet::Grid.is_mine(byte.into()).is_some()))
}

/// Reads a key and its colon, in lower case. A line without one gives an empty key.
fn key(input: &mut Input) -> Result<String, InputError> {
    let mut key = String::new();
    while let Some(c) = input.take(|c| (c.is_ascii_alphabetic() || c == '_') && key.len() < 16)? {
        key.push(c.to_ascii_lowercase());
    }
    input.skip_spaces()?;
    Ok(input.take(|c| c == ':')?.map_or(String::new(), |_| key))
}

pub fn read(job: &mut Job) -> Result<(), InputError> {
    let (mut rows, mut cols, mut mines) = (None, None, None);
    // After the first board, the lines that are left may be only its events.
    let mut in_header = job.number == 1;
    loop {
        if job.input.skip_white()?.is_none() {
            return if in_header {
                Err(job.input.ended("the rows of the RAWVF board"))
            } else {
                Ok(())
            };
        }
        if in_header && at_row(job.input)? {
            break;
        }
        let line = job.input.line;
        match key(job.input)?.as_str() {
            "width" => cols = Some(job.width()?),
            "height" => rows = Some(job.height()?),
            "mines" => mines = Some((job.input.number(u64::MAX, "the number of mines")?, line)),
            "rawvf_version" => in_header = true,
            "board" => break,
            "events" if in_header => {
                return Err(job
                    .input
                    .error(Kind::Syntax, "the events come before any board"));
            }
            _ => {}
        }
        in_header |= rows.is_some() || cols.is_some();
        job.input.last_line = line;
        job.input.skip_line()?;
    }
    let (Some(rows), Some(cols)) = (rows, cols) else {
        return Err(job.input.error(
            Kind::Syntax,
            "a RAWVF board needs a Width and a Height line before it",
        ));
    };
    let found = grid::read_sized(job, rows, cols)?;
    if job.input.skip_white()?.is_some() && at_row(job.input)? {
        return Err(grid::too_many_rows(job, rows));
    }
    match mines {
        Some((mines, line)) if mines != found => {
            let cause = format_args!("the header says Mines: {mines}, but the board has {found}");
            Err(InputError::new(Kind::Mismatch, Some(line), cause))
        }
        _ => Ok(()),
    }
}

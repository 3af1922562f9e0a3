//! Finds the format of an input: by its signature, or else by trying the formats on its first part.

mod binary;
mod trial;

use std::{string::String, vec::Vec};

use super::codec::incoming::State;
use super::loose::line;
use super::{Format, ReadOptions};
use crate::input::{AnyInput, InputError, InputErrorKind as Kind};
use trial::{Digest, Sample, TEXT_SAMPLE, Trial};

/// A sample grows up to this length while its rows show no mine.
const LONGEST_SAMPLE: usize = 256 << 10;

/// The formats that a file's ending `in` stands for.
const CONTESTS: [Format; 4] = [Format::Uva, Format::KickStart, Format::Hdu, Format::Coords];

impl Format {
    /// The format whose signature is in the first bytes of a file or a text: `pbm`, `rmv`, a newer
    /// `mvf`, `rawvf`, `board` or `link`. The others have none.
    ///
    /// ```
    /// use lastmove::mines::Format;
    ///
    /// let link = "https://llamasweeper.com/#/game/board-editor?b=32&m=gg";
    /// assert_eq!(Format::by_signature(link.as_bytes()), Some(Format::Link));
    /// assert_eq!(Format::by_signature(b"boards/expert.txt"), None);
    /// ```
    pub fn by_signature(start: &[u8]) -> Option<Self> {
        signed(&tidy(&start[..start.len().min(TEXT_SAMPLE)]))
    }
}

fn tidy(bytes: &[u8]) -> String {
    let mut text = String::new();
    line::push_tidy(&mut text, bytes);
    text
}

fn signed(text: &str) -> Option<Format> {
    let mut formats = Format::READABLE.iter().copied();
    formats.find(|format| (format.codec().has_signature)(text))
}

/// Finds the format unless it is named, and leaves the input at the start of its content.
pub fn format(
    input: &mut AnyInput,
    options: &ReadOptions,
    state: &mut State,
) -> Result<Format, InputError> {
    if let Some(format) = binary::format(input, options.format)? {
        state.is_binary = true;
        return Ok(format);
    }
    input.bytes.decode_by_mark()?;
    let format = match options.format {
        // A matrix of 0 and 1 is an image without its header.
        Some(Format::Pbm) if starts_with_bit(input)? => Format::Grid,
        Some(format) => format,
        None => text_format(input, options, state)?,
    };
    // The spaces before a grid may be cells.
    if format != Format::Grid || input.peek()?.is_none() {
        input.expect_content()?;
    }
    Ok(format)
}

/// Leaves the spaces of the first line unread, since they may be cells.
fn starts_with_bit(input: &mut AnyInput) -> Result<bool, InputError> {
    input.skip(|c| c == '\n')?;
    let line = input.bytes.peek_line(256)?.trim_ascii_start();
    Ok(matches!(line, [b'0' | b'1' | b'"', ..]))
}

fn text_format(
    input: &mut AnyInput,
    options: &ReadOptions,
    state: &State,
) -> Result<Format, InputError> {
    let sample = Sample::of(input, TEXT_SAMPLE)?.whole_lines();
    let is_bare = |byte: u8| (byte == b'*') | (byte == b'.') | (byte == b'\n') | (byte == b'\r');
    if sample
        .bytes
        .iter()
        .fold(true, |all, &byte| all & is_bare(byte))
    {
        return Ok(Format::Grid);
    }
    let text = tidy(sample.bytes);
    // Each format is tried as if it were named, since a refusal offers its name.
    let named = || State {
        named_mine: state.named_mine.clone(),
        ..State::default()
    };
    match signed(&text) {
        // A link's reader skips all other text, and a grid's takes a link for its title.
        Some(Format::Link) if text.lines().nth(2).is_some() => {
            let run = |format| Trial::run(format, sample, named());
            let grid = run(Format::Grid)?;
            if !grid.is_read || !grid.boards.iter().any(Digest::has_rows_and_a_mine) {
                return Ok(Format::Link);
            }
            return only_reading(&[run(Format::Link)?, grid], sample.is_complete, None);
        }
        Some(format) => return Ok(format),
        None => {}
    }
    binary::refuse_foreign(input)?;
    let formats = Format::READABLE.iter().copied();
    let headed: Vec<Format> = formats
        .filter(|format| (format.codec().starts_like)(&text))
        .collect();
    if headed.is_empty() {
        return Ok(Format::Grid);
    }

    let sample = telling_sample(input)?;
    let run = |&format: &Format| Trial::run(format, sample, named());
    let mut trials = headed.iter().map(run).collect::<Result<Vec<_>, _>>()?;
    let is_read = |trial: &Trial| trial.is_read;
    if !trials.iter().any(is_read) || may_start_with_row(&text) {
        trials.push(run(&Format::Grid)?);
    }
    if trials.iter().any(is_read) {
        trials.retain(is_read);
        return only_reading(&trials, sample.is_complete, options.ending.as_deref());
    }

    let is_coords = !headed.contains(&Format::Coords) && is_read(&run(&Format::Coords)?);
    if !sample.is_complete && trial::has_first_board(Format::Grid, input, named())? {
        return Ok(Format::Grid);
    }
    // MineSeeker writes `width height`, a count, and `x y` for each mine.
    if is_coords {
        let cause = "the numbers can be a size, a count and coordinates: format coords takes each row before its column";
        return Err(InputError::new(Kind::Ambiguous, Some(1), cause).read_by(&["coords"]));
    }
    // The format that reads furthest gives the boards before the fault, and then names it.
    let nearest = trials.iter().rev().max_by_key(|trial| trial.reach);
    Ok(nearest.map_or(Format::Grid, |trial| trial.format))
}

/// The first lines of a text: enough to show how a mine is written, unless that is far.
fn telling_sample<'a>(input: &'a mut AnyInput) -> Result<Sample<'a>, InputError> {
    let mut len = TEXT_SAMPLE;
    while len < LONGEST_SAMPLE {
        let sample = Sample::of(input, len)?;
        let mut rows = sample.bytes.split(|&byte| byte == b'\n').skip(2).flatten();
        if sample.is_complete || rows.any(|byte| !b".0 ,;\t\r".contains(byte)) {
            break;
        }
        len *= 4;
    }
    Ok(Sample::of(input, len)?.whole_lines())
}

/// A grid is another reading of a text with a header only if the header has the shape of a row.
fn may_start_with_row(text: &str) -> bool {
    let mut lines = text.trim_start().lines();
    let mut shape = || {
        let words = lines.next().unwrap_or_default().split_ascii_whitespace();
        words.map(|word| word.chars().count()).collect::<Vec<_>>()
    };
    let (first, second) = (shape(), shape());
    // Tabs may stand around empty cells, which leaves the words no guide.
    let has_tabs = text.lines().take(2).any(|line| line.contains('\t'));
    has_tabs
        || second.is_empty()
        || first == second
        || (first.len() > 1 && first.len() == second.len())
}

/// The format of the one reading that some trials have, or of the one that a file's ending chooses.
fn only_reading(
    trials: &[Trial],
    is_complete: bool,
    ending: Option<&str>,
) -> Result<Format, InputError> {
    let first = &trials[0];
    let is_same = |other: &Trial| match is_complete {
        true => other.boards == first.boards,
        false => other.boards.iter().zip(&first.boards).all(|(a, b)| a == b),
    };
    let Some(other) = trials.iter().find(|other| !is_same(other)) else {
        return Ok(first.format);
    };
    let is_meant = |format: &Format| {
        ending == Some(format.name()) || (ending == Some("in") && CONTESTS.contains(format))
    };
    let formats = [first.format, other.format];
    formats.into_iter().find(is_meant).ok_or_else(|| {
        let [first, other] = formats.map(Format::name);
        let cause = format_args!(
            "the text has one reading in format {first} and another in format {other}"
        );
        InputError::new(Kind::Ambiguous, Some(1), cause).read_by(&[first, other])
    })
}

//! Finds the format from the first bytes. `docs/board-formats.md` lists the rules in order.

use std::{format, string::String, vec::Vec};

use super::incoming::{IncomingBoard, LateSink, Notes};
use super::row::{Alphabet, Row};
use super::sample::{Sample, is_control};
use super::{Format, mbf};
use crate::input::{AnyInput, Bytes, Input, InputError, InputErrorKind as Kind};
use crate::mines::Board;

/// More than the longest MBF record.
const MBF_SAMPLE: usize = 4 + 2 * 255 * 255 + 4;
const TEXT_SAMPLE: usize = 16 << 10;

/// Finds the format unless it is `given`, and leaves the input at the start of its content.
pub fn format(
    input: &mut AnyInput,
    given: Option<Format>,
    notes: &mut Notes,
) -> Result<Format, InputError> {
    notes.is_binary = match given {
        None => is_binary_mbf(input)?,
        Some(Format::Mbf) => !is_hex(input)?,
        Some(_) => false,
    };
    if notes.is_binary {
        return Ok(Format::Mbf);
    }
    input.bytes.detect_utf16()?;
    if given.is_none() {
        refuse_binary(input)?;
    }
    input.expect_content()?;
    given.map_or_else(|| text_format(input), Ok)
}

/// Whether the bytes are whole MBF records, apart from where the sample stops.
fn is_records(mut bytes: &[u8], complete: bool) -> bool {
    while let Some(len) = mbf::record_len(bytes) {
        let Some(rest) = bytes.get(len..) else {
            return !complete;
        };
        bytes = rest;
    }
    bytes.is_empty() || (!complete && bytes.len() < 4)
}

fn first_board_reads(sample: Sample, format: Format) -> bool {
    let codec = format.codec();
    let mut input = Input::new(Bytes::new(sample.bytes));
    if codec.is_counted && !matches!(input.number(u64::MAX, "the count"), Ok(1..)) {
        return false;
    }
    let mut target = LateSink::new(|cols| Board::new(0, cols));
    let board = &mut IncomingBoard {
        input: &mut input,
        notes: &mut Notes {
            is_binary: format == Format::Mbf,
            ..Notes::default()
        },
        number: 1,
        target: &mut target,
    };
    (codec.read)(board).is_ok() && (codec.check_end)(board).is_ok() && target.sink.is_some()
}

/// MBF has no magic number, so its length must come out exactly.
fn is_binary_mbf(input: &mut AnyInput) -> Result<bool, InputError> {
    if mbf::record_len(input.bytes.peek(4)?).is_none() {
        return Ok(false);
    }
    let sample = Sample::of(input, MBF_SAMPLE)?;
    let like_another = matches!(
        sample.bytes,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'P', b'1' | b'4', ..]
    );
    Ok(sample.has_control()
        && is_records(sample.bytes, sample.is_complete)
        && ((sample.is_complete && !like_another) || first_board_reads(sample, Format::Mbf)))
}

/// Whether an input that is known to be MBF is text.
fn is_hex(input: &mut AnyInput) -> Result<bool, InputError> {
    let sample = Sample::of(input, MBF_SAMPLE)?;
    // A board of 255×254 starts like UTF-16.
    if sample.has_control() && sample.is_complete && is_records(sample.bytes, true) {
        return Ok(false);
    }
    let mut text = Bytes::new(sample.bytes);
    text.detect_utf16()?;
    Ok(!text.peek(sample.bytes.len())?.iter().any(is_control))
}

fn is_pbm(sample: &[u8]) -> bool {
    matches!(sample, [b'P', b'1'..=b'7', ..])
}

/// Explains binary data that is neither MBF nor PBM.
fn refuse_binary(input: &mut AnyInput) -> Result<(), InputError> {
    const CONVERT: &str = "convert it to RAWVF first";
    let Sample {
        bytes: sample,
        is_complete: complete,
    } = Sample::of(input, TEXT_SAMPLE)?;
    let cause = match sample {
        [b'*', b'r', b'm', b'v', ..] => format!("this is a binary RMV replay: {CONVERT}"),
        [b'L', b'A', b'S', b'T', b'M', b'O', b'V', b'E', ..] => {
            "this is a stones table, not a board".into()
        }
        _ if is_pbm(sample) || !sample.iter().take(256).any(is_control) => return Ok(()),
        _ => {
            let as_mbf =
                mbf::record_len(sample)
                    .filter(|_| complete)
                    .map_or(String::new(), |len| {
                        format!(
                            " (as MBF, its header says {} mines in {len} bytes, but it has {})",
                            len / 2 - 2,
                            sample.len()
                        )
                    });
            format!(
                "this binary data is neither PBM nor MBF{as_mbf}; if it is a replay (AVF, RMV, EVF or MVF), {CONVERT}"
            )
        }
    };
    Err(InputError::new(Kind::Unsupported, None, cause))
}

fn is_rawvf_line(line: &str) -> bool {
    let is_known = |key: &str| {
        ["rawvf_version", "width", "height"]
            .iter()
            .any(|known| key.eq_ignore_ascii_case(known))
    };
    line.split_once(':')
        .is_some_and(|(key, _)| is_known(key.trim()))
}

fn is_hex_text(lines: &[String], complete: bool) -> bool {
    let words = || {
        lines
            .iter()
            .flat_map(|line| line.split(mbf::is_hex_separator))
            .filter(|word| !word.is_empty())
    };
    let digits: Option<Vec<u32>> = words()
        .flat_map(str::chars)
        .map(|c| c.to_digit(16))
        .collect();
    let Some(digits) = digits.filter(|digits| digits.len() >= 8) else {
        return false;
    };
    let bytes: Vec<u8> = digits
        .chunks_exact(2)
        .map(|pair| (16 * pair[0] + pair[1]) as u8)
        .collect();
    // Only a cut sample may end in half a pair.
    let odd_words = words().filter(|word| word.len() % 2 == 1).count();
    let spaced = words().take(4).all(|word| word.len() == 2) && lines[0].len() > 8;
    let has_letters = digits.iter().any(|&digit| digit > 9);
    let padded = spaced && (has_letters || words().take(4).any(|word| word.starts_with('0')));
    padded
        || (odd_words <= usize::from(!complete)
            && is_records(&bytes, complete)
            && (complete || has_letters))
}

/// How many words a line has, if it looks like a header: it has digits and no cells but those.
fn header_words(line: &str) -> Option<usize> {
    let is_row = line
        .chars()
        .all(|c| Alphabet::Grid.is_mine(c).is_some() || " \t,;\"".contains(c))
        && line
            .chars()
            .any(|c| Alphabet::Grid.is_mine(c).is_some() && !c.is_ascii_digit());
    let starts_as_number = line
        .trim_start_matches(['-', '+'])
        .starts_with(|c: char| c.is_ascii_digit());
    (starts_as_number && !is_row).then(|| line.split_ascii_whitespace().count())
}

/// Whether the lines up to the first blank one are rows of one width and style.
fn is_rectangle(lines: &[String]) -> bool {
    let block: Vec<&str> = lines
        .iter()
        .map(String::as_str)
        .take_while(|line| !line.is_empty())
        .take(4)
        .collect();
    let text = block.join("\n");
    let (mut input, mut row) = (Input::new(Bytes::new(text.as_bytes())), Row::default());
    let mut shape = || {
        row.read(&mut input, Alphabet::Grid)
            .ok()
            .map(|()| (row.cols, row.is_separated))
    };
    let first = shape();
    first.is_some() && block.len() > 1 && (1..block.len()).all(|_| shape() == first)
}

/// Whether the digits of the first line count the mines around them, as in a solved grid.
fn counts_its_mines(lines: &[String]) -> bool {
    let cells = |line: &str| {
        line.chars()
            .filter(|&c| Alphabet::Grid.is_mine(c).is_some())
            .collect::<Vec<_>>()
    };
    let (first, second) = (cells(&lines[0]), cells(&lines[1]));
    first.iter().enumerate().all(|(col, c)| {
        let below = second.iter().take(col + 2).skip(col.saturating_sub(1));
        c.to_digit(10)
            == Some(
                below
                    .filter(|&&c| Alphabet::Grid.is_mine(c) == Some(true))
                    .count() as u32,
            )
    })
}

/// Whether a first row of cells is more likely a heading: the numbers of the columns, or a size such as `3x3`.
fn is_heading(lines: &[String]) -> bool {
    let words: Vec<&str> = lines[0]
        .split([' ', '\t', ',', ';', '"'])
        .filter(|word| !word.is_empty())
        .collect();
    let Ok(numbers) = words
        .iter()
        .map(|word| word.parse())
        .collect::<Result<Vec<usize>, _>>()
    else {
        return matches!(lines[0].as_bytes(), [b'1'..=b'9', b'x' | b'X', b'3'])
            && lines[1].contains('.');
    };
    let counts_up = numbers.len() > 2
        && (0..=1).any(|first| numbers.iter().copied().eq(first..first + numbers.len()));
    let is_size = matches!(numbers[..], [_, 3, _]) && lines[1].contains('.');
    (counts_up || is_size) && !counts_its_mines(lines)
}

/// The contest format whose header the first lines look like.
fn header_format(lines: &[String]) -> Option<Format> {
    let first = lines.first()?;
    // The first row of a wide solved grid is no number.
    if first.len() > 48 || (first.len() > 3 && first.starts_with("00")) {
        return None;
    }
    let second = lines[1..].iter().find(|line| !line.is_empty());
    match (
        header_words(first)?,
        second.and_then(|line| header_words(line)),
    ) {
        (2, _) => Some(Format::Uva),
        (1, Some(1)) => Some(Format::KickStart),
        (1, Some(_)) => Some(Format::Hdu),
        _ => None,
    }
}

/// Chooses between a `headed` format and a narrow grid that starts with digits, which has the same
/// shape. `None` if both fit.
fn header_or_row(headed: Format, sample: Sample, lines: &[String]) -> Option<Format> {
    let is_numbers = |line: &String| line.is_empty() || header_words(line).is_some();
    let fits_header = !lines.iter().all(is_numbers) && first_board_reads(sample, headed);
    if counts_its_mines(lines) {
        return (!fits_header).then_some(Format::Grid);
    }
    // With dots for the safe cells, the digits are a header even if it disagrees with its board.
    let has_dots = lines.iter().any(|line| line.contains('.'));
    if fits_header || (has_dots && headed == Format::Uva) {
        return Some(headed);
    }
    Some(Format::Grid)
}

/// The format of text that starts at its first character other than white space.
fn text_format(input: &mut AnyInput) -> Result<Format, InputError> {
    let line = input.line;
    let ambiguous = |cause: &str| {
        let cause = format_args!("this is ambiguous: {cause}");
        InputError::new(Kind::Ambiguous, Some(line), cause)
    };
    let sample = Sample::of(input, TEXT_SAMPLE)?;
    if is_pbm(sample.bytes) {
        return Ok(Format::Pbm);
    }
    let lines = sample.lines()?;
    if lines.iter().any(|line| is_rawvf_line(line)) {
        return Ok(Format::RawVf);
    }
    if is_hex_text(&lines, sample.is_complete) {
        return Ok(Format::Mbf);
    }
    let is_rectangle = is_rectangle(&lines);
    if is_rectangle && is_heading(&lines) {
        return Err(ambiguous(
            "the line looks like a heading, which must go, but in format grid it is a row",
        ));
    }
    let Some(headed) = header_format(&lines) else {
        return Ok(Format::Grid);
    };
    if !is_rectangle {
        return Ok(headed);
    }
    header_or_row(headed, sample, &lines)
        .ok_or_else(|| ambiguous(&format!("it reads as format grid and as format {headed}")))
}

//! Finds the format from the first bytes. `docs/board-formats.md` lists the rules in order.

use std::{format, string::String, vec::Vec};

use super::Format;
use super::codec::incoming::Notes;
use super::codec::row::{Alphabet, Row};
use super::codec::sample::{Sample, is_control};
use super::codec::sequence::{Keep, Trial};
use super::loose::choice::Support;
use super::loose::{self, Found, Given};
use super::replay::{Decode, Fields};
use super::replay::{avf, evf, evfs, mbf, mvf, rmv};
use super::text::{grid, held, jsmine, mineseeker};
use crate::input::{
    AnyInput, Bytes, Input, InputError, InputErrorKind as Kind, ReadWarning, Setting,
};

/// More than the longest MBF record.
const MBF_SAMPLE: usize = 4 + 2 * 255 * 255 + 4;
/// A longer first line is more likely a row of digits than a number of boards.
const LONGEST_COUNT: usize = 6;
const TEXT_SAMPLE: usize = 16 << 10;

/// The replays in the order in which they are tried, each with the decoder of its first board.
const REPLAYS: [(Format, Decode); 5] = [
    (Format::Rmv, rmv::decode),
    (Format::Avf, avf::decode),
    (Format::Evf, evf::decode),
    (Format::Mvf, mvf::decode),
    (Format::Evfs, evfs::decode_first),
];

/// How files start that hold no readable board, and what they are.
const FOREIGN: &[(&[u8], &str)] = &[
    (b"LASTMOVE", "a stones table, not a board"),
    (
        b"PK\x03\x04",
        "a workbook or a zip archive: save the sheet as CSV, or unpack it",
    ),
    (b"\xd0\xcf\x11\xe0", "a workbook: save the sheet as CSV"),
    (b"\x93NUMPY", "a binary numpy array: save it with savetxt"),
    (b"\x1f\x8b\x08", "compressed with gzip: unpack it"),
    (
        b"\x89PNG",
        "a PNG picture, and the only pictures that are read are PBM",
    ),
    (b"{\\rtf", "rich text: save it as plain text"),
    (b"<table", "an HTML table: save it as CSV"),
];

/// Finds the format unless it is `given`, and leaves the input at the start of its content.
pub fn format(
    input: &mut AnyInput,
    given: Option<Format>,
    notes: &mut Notes,
) -> Result<Format, InputError> {
    let binary = match given {
        None => binary_format(input)?,
        Some(Format::Mbf) if !is_hex(input)? => given,
        Some(format) => given.filter(|_| REPLAYS.iter().any(|replay| replay.0 == format)),
    };
    if let Some(format) = binary {
        notes.is_binary = true;
        return Ok(format);
    }
    input.bytes.decode_by_mark()?;
    let format = match given {
        Some(Format::Grid) => {
            if !held::starts_plainly(input, Format::Grid.codec(), notes)? {
                notes.held = Some(Found::default());
            }
            Format::Grid
        }
        Some(format) => format,
        None => {
            refuse_foreign(input)?;
            let format = text_format(input, notes)?;
            notes.format_doubt = doubt_if_rivalled(format, Sample::of(input, TEXT_SAMPLE)?, notes);
            format
        }
    };
    // The spaces before a loose grid may be cells.
    if notes.held.is_none() {
        input.expect_content()?;
    }
    Ok(format)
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
    let notes = Notes {
        is_detected: true,
        is_binary: format == Format::Mbf,
        ..Notes::default()
    };
    !Trial::run(format.codec(), sample.bytes, notes, Keep::First)
        .boards
        .is_empty()
}

fn binary_format(input: &mut AnyInput) -> Result<Option<Format>, InputError> {
    let starts_as_mbf = Fields::new(input).sized_mine_list(0).is_ok();
    if starts_as_mbf && is_binary_mbf(input)? {
        return Ok(Some(Format::Mbf));
    }
    for (format, decode) in REPLAYS {
        let mut fields = Fields::new(input);
        match decode(&mut fields) {
            Err(error) if error.kind() == Kind::Io => return Err(error),
            Err(_) if !fields.has_signature => {}
            _ => return Ok(Some(format)),
        }
    }
    // Its reader names the fault.
    Ok(is_binary_mbf(input)?.then_some(Format::Mbf))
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

/// Whether an input that is known to be MBF is text. It looks no further than the first record.
fn is_hex(input: &mut AnyInput) -> Result<bool, InputError> {
    let start = input.bytes.peek(4)?;
    let start = &start[..start.len().min(4)];
    let is_marked = matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let Some(len) = mbf::record_len(start) else {
        let is_utf16 = matches!(
            start,
            [0, 1..=255, 0, 1..=255, ..] | [1..=255, 0, 1..=255, 0, ..]
        );
        return Ok(is_marked || is_utf16 || !start.iter().any(is_control));
    };
    // A board of 255×254 starts like UTF-16.
    if is_marked {
        return Ok(Fields::new(input).sized_mine_list(0).is_err());
    }
    let mut digits = Vec::new();
    for at in 0..len {
        match input.bytes.peek(at + 1)?.get(at) {
            Some(byte) if is_control(byte) => return Ok(false),
            Some(&byte) => digits.extend(char::from(byte).to_digit(16)),
            None => break,
        }
        let header = hex_bytes(&digits[..digits.len().min(8)]);
        if mbf::record_len(&header).is_some_and(|text_len| digits.len() == 2 * text_len) {
            break;
        }
    }
    Ok(true)
}

fn hex_bytes(digits: &[u32]) -> Vec<u8> {
    let pairs = digits.as_chunks().0.iter();
    pairs.map(|[high, low]| (16 * high + low) as u8).collect()
}

fn is_pbm(sample: &[u8]) -> bool {
    matches!(sample, [b'P', b'1'..=b'7', ..])
}

/// Explains a file that is no plain text and is in no format.
fn refuse_foreign(input: &mut AnyInput) -> Result<(), InputError> {
    let refuse = |cause: &str| Err(InputError::new(Kind::Unsupported, None, cause));
    let sample = Sample::of(input, TEXT_SAMPLE)?;
    for (start, what) in FOREIGN {
        if sample.bytes.starts_with(start) {
            return refuse(&format!("this is {what}"));
        }
    }
    if is_pbm(sample.bytes) || !sample.bytes.iter().take(256).any(is_control) {
        return Ok(());
    }
    let mut controls = sample
        .bytes
        .windows(2)
        .filter(|pair| is_control(&pair[0]))
        .peekable();
    if controls.peek().is_some() && controls.all(|pair| pair == b"\x1b[") {
        return refuse("the text has a terminal's colour codes: print it without colour");
    }
    let mut cause = String::from("this binary data is not PBM, MBF or a sound replay");
    if let Some(len) = mbf::record_len(sample.bytes).filter(|_| sample.is_complete) {
        let mines = len / 2 - 2;
        let found = sample.bytes.len();
        cause +=
            &format!("; as mbf, its header says {mines} mines in {len} bytes, but it has {found}");
    }
    for (format, decode) in REPLAYS {
        let mut fields = Fields::new(input);
        if let Err(error) = decode(&mut fields)
            && fields.has_header
        {
            cause += &format!("; as {format}, {error}");
        }
    }
    refuse(&cause)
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
    let bytes = hex_bytes(&digits);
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
    (starts_as_number && line.is_ascii() && !is_row).then(|| line.split_ascii_whitespace().count())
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

fn is_numbers(line: &str) -> bool {
    line.bytes()
        .all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace())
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
        (3, None | Some(2 | 3))
            if is_numbers(first) && second.is_none_or(|line| is_numbers(line)) =>
        {
            Some(Format::Coords)
        }
        (1, Some(1)) => Some(Format::KickStart),
        (1, Some(_)) => Some(Format::Hdu),
        _ => None,
    }
}

/// Chooses between a `headed` format and a narrow grid that starts with digits, which has the same
/// shape. `None` if both fit.
fn header_or_row(headed: Format, sample: Sample, lines: &[String]) -> Option<Format> {
    let is_header = |line: &String| line.is_empty() || header_words(line).is_some();
    let fits_header = !lines.iter().all(is_header) && first_board_reads(sample, headed);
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

/// The format with a header that a text seems to have. It has yet to be tried.
fn likely_format(sample: Sample, lines: &[String]) -> Result<Option<Format>, InputError> {
    let is_bits = |line: &String| line.bytes().all(|byte| b"01".contains(&byte));
    if lines
        .first()
        .is_some_and(|line| jsmine::header(line).is_some())
    {
        return Ok(Some(Format::Mine));
    }
    if is_hex_text(lines, sample.is_complete) && !lines.iter().all(is_bits) {
        return Ok(Some(Format::Mbf));
    }
    match header_format(lines) {
        Some(headed) if headed != Format::Coords && is_rectangle(lines) => {
            let format =
                header_or_row(headed, sample, lines).ok_or_else(|| reads_both_ways(headed))?;
            Ok((format != Format::Grid).then_some(format))
        }
        headed => Ok(headed),
    }
}

fn reads_both_ways(format: Format) -> InputError {
    let cause = format_args!("this is ambiguous: it reads as format grid and as format {format}");
    InputError::new(Kind::Ambiguous, Some(1), cause).settled_by(Setting::Format)
}

fn text_format(input: &mut AnyInput, notes: &mut Notes) -> Result<Format, InputError> {
    let sample = Sample::of(input, TEXT_SAMPLE)?;
    let lines = sample.lines();
    if lines.first().is_some_and(|line| is_pbm(line.as_bytes())) {
        return Ok(Format::Pbm);
    }
    let has_marks = |format: &&Format| (format.codec().has_marks)(&lines);
    if let Some(&format) = Format::READABLE.iter().find(has_marks) {
        return Ok(format);
    }
    if lines.is_empty() && sample.is_complete {
        return Ok(Format::Grid);
    }
    mineseeker::refuse(&lines, sample.is_complete)?;
    // With `1` named as the mine, `1 1` is a row and no size.
    let is_mine = |word: &str| Some(word) == notes.named_mine.as_deref();
    let has_only_mines = |line: &String| line.split_ascii_whitespace().all(is_mine);
    let is_row_of_mines = lines.first().is_some_and(has_only_mines);
    match likely_format(sample, &lines)? {
        Some(format @ (Format::Hdu | Format::Coords)) => list_or_grid(input, format, &lines, notes),
        Some(format) if !is_row_of_mines => header_or_loose(input, format, &lines, notes),
        _ => {
            notes.held = held::unless_plain(input, Format::Grid.codec(), notes)?;
            Ok(Format::Grid)
        }
    }
}

/// A short text of digits alone can be the rows of a grid, and can be the numbers of another format.
fn doubt_if_rivalled(format: Format, sample: Sample, notes: &Notes) -> Option<ReadWarning> {
    if !sample.is_complete || sample.bytes.iter().any(|byte| b"*.".contains(byte)) {
        return None;
    }
    let mut lines = sample.lines();
    lines.retain(|line| !line.is_empty());
    if !lines.iter().all(|line| is_numbers(&line.replace(',', ""))) {
        return None;
    }
    let rival = match format {
        Format::Grid if notes.named_mine.is_some() => return None,
        // A grid that lost its first line took it as a size, as the other format would.
        Format::Grid
            if notes
                .held
                .as_ref()
                .is_some_and(|held| held.rows() < lines.len()) =>
        {
            return None;
        }
        Format::Grid => {
            // Nobody breaks a few bytes of hex into the lines of a matrix.
            let hex = (lines.len() == 1).then_some(Format::Mbf);
            let reads = |other: &Format| {
                held::try_format(other.codec(), sample, notes)
                    .error
                    .is_none()
            };
            header_format(&lines).into_iter().chain(hex).find(reads)?
        }
        _ => is_all_rows(&lines, notes).then_some(Format::Grid)?,
    };
    let is_bits = lines.iter().all(|line| !line.contains(|c| c > '1'));
    let caveat = if is_bits { loose::BITS_CAVEAT } else { "" };
    let cause = format_args!(
        "this was read as format {format}, but it is another board as format {rival}{caveat}"
    );
    Some(ReadWarning::new(1, cause).settled_by(Setting::Format))
}

/// Whether the lines are sound boards when every one of them is a row.
fn is_all_rows(lines: &[String], notes: &Notes) -> bool {
    let given = Given {
        line: 1,
        mine: notes.named_mine.as_deref(),
        is_literal: true,
    };
    let found = loose::read(&lines.join("\n"), given);
    let mut supports = found.boards.iter().map(|board| board.support);
    found.error.is_none()
        && found.rows() == lines.len()
        && supports.all(|support| support >= Support::Conventional)
}

/// Keeps a `format` that reads the text. Otherwise the text may be a loose grid.
fn header_or_loose(
    input: &mut AnyInput,
    format: Format,
    lines: &[String],
    notes: &mut Notes,
) -> Result<Format, InputError> {
    let sample = held::telling_sample(input)?;
    let trial = held::try_format(format.codec(), sample, notes);
    let is_cut = !sample.is_complete && trial.has_used_all;
    if trial.error.is_none() || (is_cut && grid::check_symbols(&trial.notes, 0).is_ok()) {
        return Ok(format);
    }
    // A size alone, such as `9 9`, is a file that was cut short.
    if matches!(lines, [line] if is_numbers(line) && line.contains(|c| c > '1')) {
        return Ok(format);
    }
    let Some(mut found) = held::read_all_loosely(input, notes)? else {
        return Ok(format);
    };
    if let Some(error) = &found.error {
        // Under a true header, the loose reader knows better only what is wrong with the symbols.
        let has_header = match format {
            Format::Mine => true,
            Format::Mbf => lines[0].contains(' '),
            _ => is_numbers(&lines[0]),
        };
        let fits_header = trial.error.is_some_and(|own| own.kind() != Kind::Mismatch);
        let is_about_symbols = error.setting() == Some(Setting::Mine) && lines.len() > 1;
        if has_header && !(fits_header && is_about_symbols) {
            return Ok(format);
        }
        found.boards.clear();
    }
    notes.held = Some(found);
    Ok(Format::Grid)
}

/// The first lines of what may be a list of coordinates.
struct ListStart<'a> {
    /// The line that should be `rows cols mines`.
    header: &'a str,
    /// Whether it is three numbers, and the next line is two.
    has_pairs: bool,
}

impl<'a> ListStart<'a> {
    fn of(format: Format, lines: &'a [String]) -> Self {
        let count_lines = usize::from(format == Format::Hdu);
        let mut rows = lines
            .iter()
            .filter(|line| !line.is_empty())
            .skip(count_lines);
        let header = rows.next().map_or("", String::as_str);
        let is_pair = |line: &String| is_numbers(line) && header_words(line) == Some(2);
        let has_pairs = header_words(header) == Some(3) && rows.next().is_some_and(is_pair);
        Self { header, has_pairs }
    }
}

/// Chooses between a list of coordinates and a grid of numbers.
fn list_or_grid(
    input: &mut AnyInput,
    format: Format,
    lines: &[String],
    notes: &mut Notes,
) -> Result<Format, InputError> {
    let ListStart { header, has_pairs } = ListStart::of(format, lines);
    let is_counted = format == Format::Hdu;
    let sample = Sample::of(input, TEXT_SAMPLE)?;

    // A list that is counted or long is taken by its shape, so that it streams.
    if has_pairs && (is_counted || !sample.is_complete) {
        return Ok(format);
    }

    // So is one that reads, if it is counted or is one board without mines.
    let trial = held::try_format(format.codec(), sample.whole_lines(), notes);
    let is_list = trial.error.is_none() || (!sample.is_complete && trial.has_used_all);
    let is_empty_board = lines.len() == 1 && !header.split(' ').any(|side| side == "1");
    if is_list && (is_counted || is_empty_board) {
        return Ok(format);
    }

    let Some(mut found) = held::read_all_loosely(input, notes)? else {
        return Ok(format);
    };
    if found.error.is_some() {
        // The fault to name is that of the form which the text looks like.
        let looks_like_list = if is_counted {
            lines[0].len() <= LONGEST_COUNT
        } else {
            is_list || has_pairs
        };
        if looks_like_list {
            return Ok(format);
        }
        found.boards.clear();
    } else if is_list && header.contains(|c| c > '1') {
        return Err(reads_both_ways(format));
    }
    notes.held = Some(found);
    Ok(Format::Grid)
}

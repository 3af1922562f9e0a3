//! Tells the binary formats from each other, from text, and from files of other kinds.

use std::{format, string::String, vec::Vec};

use super::trial::{self, Sample, TEXT_SAMPLE};
use crate::input::{AnyInput, InputError, InputErrorKind as Kind};
use crate::mines::formats::Format;
use crate::mines::formats::codec::incoming::State;
use crate::mines::formats::replay::{Decode, Fields, avf, evf, evfs, mbf, mvf, rmv};

/// More than the longest MBF record.
const MBF_SAMPLE: usize = 4 + 2 * 255 * 255 + 4;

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

/// Whether a byte has no place in text.
fn is_control(byte: &u8) -> bool {
    matches!(byte, 0..=8 | 14..=25 | 27..=31)
}

/// The binary format of an input, or `None` for a text or a PBM image.
pub fn format(input: &mut AnyInput, given: Option<Format>) -> Result<Option<Format>, InputError> {
    Ok(match given {
        None => find(input)?,
        Some(Format::Mbf) if !is_hex(input)? => given,
        Some(format) => given.filter(|_| REPLAYS.iter().any(|replay| replay.0 == format)),
    })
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

fn find(input: &mut AnyInput) -> Result<Option<Format>, InputError> {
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
    if !sample.bytes.iter().any(is_control) || !is_records(sample.bytes, sample.is_complete) {
        return Ok(false);
    }
    let state = State {
        is_binary: true,
        ..State::default()
    };
    Ok((sample.is_complete && !like_another) || trial::has_first_board(Format::Mbf, input, state)?)
}

/// Whether an input that is known to be MBF is text. It looks no further than the first record.
fn is_hex(input: &mut AnyInput) -> Result<bool, InputError> {
    let start = input.bytes.peek(4)?;
    let start = &start[..start.len().min(4)];
    let is_marked = matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let Some(len) = mbf::record_len(start) else {
        return Ok(is_marked || !start.iter().any(is_control));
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

/// Explains a file that is no plain text and is in no format.
pub fn refuse_foreign(input: &mut AnyInput) -> Result<(), InputError> {
    let refuse = |cause: &str| Err(InputError::new(Kind::Unsupported, None, cause));
    let sample = Sample::of(input, TEXT_SAMPLE)?;
    for (start, what) in FOREIGN {
        if sample.bytes.starts_with(start) {
            return refuse(&format!("this is {what}"));
        }
    }
    if !sample.bytes.iter().take(256).any(is_control) {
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
    let mut cause = String::from(
        "this binary data is not PBM, MBF, a sound replay, or UTF-16 with a byte order mark",
    );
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

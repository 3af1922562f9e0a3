//! Chooses between streaming a grid and holding it for the loose reader.

use crate::input::{AnyInput, InputError, InputErrorKind as Kind};
use crate::mines::formats::codec::Codec;
use crate::mines::formats::codec::incoming::{IncomingBoard, Notes};
use crate::mines::formats::codec::sample::Sample;
use crate::mines::formats::codec::sequence::{Keep, Trial};
use crate::mines::formats::loose::{self, Found, Given, MOST_BYTES};
use crate::util::memory;

/// The first look at a text is this long, and grows while it shows too little.
const SHORTEST_SAMPLE: usize = 16 << 10;
const LONGEST_SAMPLE: usize = 256 << 10;
/// Enough lines to show labels and double spacing.
const TELLING_LINES: usize = 8;

/// The first lines of a text: enough to show a mine, unless that is far.
pub fn telling_sample<'a>(input: &'a mut AnyInput) -> Result<Sample<'a>, InputError> {
    let mut len = SHORTEST_SAMPLE;
    while len < LONGEST_SAMPLE {
        let sample = Sample::of(input, len)?;
        let lines = sample.bytes.split(|byte| b"\r\n".contains(byte));
        let mut rows = lines.filter(|line| !line.is_empty());
        // The first lines may be a header.
        let has_mine = rows
            .clone()
            .skip(2)
            .flatten()
            .any(|byte| !b".0 ,;\t\"".contains(byte));
        if sample.is_complete || (has_mine && rows.nth(TELLING_LINES).is_some()) {
            break;
        }
        len *= 4;
    }
    Ok(Sample::of(input, len)?.whole_lines())
}

/// Whether a text surely starts as `*`, `.` and digits, a row a line, with no label or heading.
fn is_surely_plain(sample: Sample, notes: &Notes) -> bool {
    if notes.named_mine.as_ref().is_some_and(|mine| mine != "*") {
        return false;
    }
    let all = |test: fn(&u8) -> bool| sample.bytes.iter().fold(true, |all, byte| all & test(byte));
    let mut lines = sample.bytes.split(|&byte| byte == b'\n');
    let first = lines.next().unwrap_or_default();
    let Some(second) = lines.next() else {
        return all(|byte| matches!(byte, b'*' | b'.'));
    };
    if first.len() != second.len() || first.trim_ascii().is_empty() {
        return false;
    }
    if all(|byte| matches!(byte, b'*' | b'.' | b'\r' | b'\n')) {
        return true;
    }
    let counts_up = |a: u8, b: Option<&u8>| a.is_ascii_digit() && b == Some(&(a + 1));
    let has_labels = counts_up(first[0], second.first())
        || [first, second].iter().any(|line| {
            line.windows(5)
                .take(2)
                .any(|five| five.windows(2).all(|two| counts_up(two[0], two.get(1))))
        });
    !sample.is_complete
        && !has_labels
        && sample.bytes.contains(&b'*')
        && all(|byte| matches!(byte, b'*' | b'.' | b'0'..=b'8' | b'\r' | b'\n'))
}

/// A lack of memory is the error, and not a fault of the text: no other reading may win by it.
fn read_loosely(bytes: &[u8], line: u64, notes: &Notes) -> Result<Found, InputError> {
    let given = Given {
        line,
        mine: notes.named_mine.as_deref(),
        is_literal: !notes.is_detected,
    };
    // A byte that is no UTF-8 becomes three, in a string that doubles as it grows.
    memory::ensure(4 * bytes.len())?;
    let mut found = loose::read(&loose::tidy(bytes), given);
    let refusal = found.error.take_if(|error| error.kind() == Kind::Io);
    refusal.map_or(Ok(found), Err)
}

/// All that is left of the input, if the loose reader can hold it.
pub fn read_all_loosely(input: &mut AnyInput, notes: &Notes) -> Result<Option<Found>, InputError> {
    let line = input.line;
    let all = Sample::of(input, MOST_BYTES)?;
    let found = all
        .is_complete
        .then(|| read_loosely(all.bytes, line, notes));
    found.transpose()
}

/// Tries a format on a sample.
fn try_on(codec: &'static Codec, sample: Sample, notes: &Notes, keep: Keep) -> Trial {
    let fresh = Notes {
        is_detected: notes.is_detected,
        named_mine: notes.named_mine.clone(),
        ..Notes::default()
    };
    Trial::run(codec, sample.bytes, fresh, keep)
}

pub fn try_format(codec: &'static Codec, sample: Sample, notes: &Notes) -> Trial {
    try_on(codec, sample, notes, Keep::None)
}

/// How many boards from the start two readers agree on.
fn agreed(found: &Found, plain: &Trial) -> usize {
    let pairs = found.boards.iter().zip(&plain.boards);
    pairs
        .take_while(|(loose, plain)| loose.board == **plain)
        .count()
}

fn agree(found: &Found, plain: &Trial) -> bool {
    let is_same_fault = match (&found.error, &plain.error) {
        (None, None) => true,
        (Some(loose), Some(plain)) => {
            let is_ragged = loose.kind() == Kind::Mismatch && plain.kind() == Kind::Mismatch;
            is_ragged && loose.line() == plain.line()
        }
        _ => false,
    };
    let count = agreed(found, plain);
    is_same_fault && count == found.boards.len() && count == plain.boards.len()
}

/// The boards of a grid whose format was not named, or `None` if it is plain and can stream.
pub fn unless_plain(
    input: &mut AnyInput,
    plain_codec: &'static Codec,
    notes: &Notes,
) -> Result<Option<Found>, InputError> {
    let line = input.line;
    let short = Sample::of(input, SHORTEST_SAMPLE)?;
    if short.bytes.contains(&b'*') && is_surely_plain(short, notes) {
        return Ok(None);
    }
    let sample = telling_sample(input)?;
    if is_surely_plain(sample, notes) {
        return Ok(None);
    }
    let mut found = read_loosely(sample.bytes, line, notes)?;
    if sample.is_complete && found.error.is_none() && !found.boards.is_empty() {
        return Ok(Some(found));
    }
    let plain = try_on(plain_codec, sample, notes, Keep::All);
    if agree(&found, &plain) {
        if found.boards.iter().all(|found| found.doubt.is_none()) {
            return Ok(None);
        }
        // The digits of a whole board can settle what those of its first rows cannot.
        return Ok(read_all_loosely(input, notes)?.filter(|whole| whole.error.is_none()));
    }
    if !sample.is_complete {
        found = read_all_loosely(input, notes)?.ok_or_else(loose::too_large)?;
    }
    // Before a fault, only the boards that need no guess are given.
    if found.error.is_some() {
        found.boards.truncate(agreed(&found, &plain));
    }
    Ok(Some(found))
}

/// The length of the next run of lines with its blank line, up to `most` bytes. It waits for
/// nothing after that line.
fn block_len(input: &mut AnyInput, most: usize) -> Result<usize, InputError> {
    let mut has_content = false;
    let mut spells_safe = false;
    // What the current line has so far.
    let mut is_empty = true;
    let mut is_void = true;
    for at in 0..most {
        match input.bytes.peek(at + 1)?.get(at) {
            None => return Ok(at),
            Some(b'\n') if has_content && (is_empty || (is_void && spells_safe)) => {
                return Ok(at + 1);
            }
            Some(b'\n') => {
                is_empty = true;
                is_void = true;
            }
            Some(b'\r') => {}
            Some(b' ' | b'\t' | b',' | b';') => is_empty = false,
            Some(byte) => {
                spells_safe |= matches!(byte, b'.' | b'0');
                has_content = true;
                is_empty = false;
                is_void = false;
            }
        }
    }
    Ok(most)
}

/// Whether a grid whose format was named is plain, by its first board alone.
pub fn starts_plainly(
    input: &mut AnyInput,
    plain_codec: &'static Codec,
    notes: &Notes,
) -> Result<bool, InputError> {
    let line = input.line;
    let mut len = block_len(input, SHORTEST_SAMPLE)?;
    let has_mine = input.bytes.at_hand()[..len].contains(&b'*');
    if len == SHORTEST_SAMPLE && !has_mine {
        len = block_len(input, LONGEST_SAMPLE)?;
    }
    let sample = Sample {
        bytes: &input.bytes.at_hand()[..len],
        is_complete: len != SHORTEST_SAMPLE && len != LONGEST_SAMPLE,
    };
    let sample = sample.whole_lines();
    if is_surely_plain(sample, notes) {
        return Ok(true);
    }
    let plain = try_on(plain_codec, sample, notes, Keep::All);
    // Naming the format is the way to say that every digit of a matrix of 0 and 1 is safe.
    let is_bits = sample
        .bytes
        .iter()
        .all(|byte| b"01 ,;\t\r\n\"".contains(byte));
    if is_bits
        && sample.bytes.contains(&b'0')
        && plain.error.is_none()
        && notes.named_mine.is_none()
    {
        return Ok(true);
    }
    let found = read_loosely(sample.bytes, line, notes)?;
    Ok(agree(&found, &plain) || (plain.error.is_none() && found.error.is_some()))
}

/// Gives the next board that the loose reader has found, or its fault.
pub fn send_next(board: &mut IncomingBoard) -> Result<(), InputError> {
    loop {
        let Some(found) = &mut board.notes.held else {
            return Ok(());
        };
        if let Some(next) = found.boards.get(board.notes.held_sent) {
            let next = next.clone();
            board.notes.held_sent += 1;
            board.notes.warnings.extend(next.doubt.clone());
            let is_inferred = board.notes.named_mine.is_none() && !next.is_plain();
            board.notes.inferred_mine = is_inferred.then_some(next.mine);
            return board.send(&next.board);
        }
        if let Some(error) = found.error.take() {
            return Err(error);
        }
        // A detected grid is held whole. A named one is read from blank line to blank line.
        if board.notes.is_detected || !hold_next_block(board)? {
            break;
        }
    }
    if board.number == 1 {
        let cause = "the text has no row of cells, only words or spaces";
        return Err(InputError::new(Kind::Syntax, Some(1), cause));
    }
    Ok(())
}

/// Returns whether there was a block.
fn hold_next_block(board: &mut IncomingBoard) -> Result<bool, InputError> {
    let len = block_len(board.input, MOST_BYTES + 1)?;
    if len > MOST_BYTES {
        return Err(loose::too_large());
    }
    let block = &board.input.bytes.at_hand()[..len];
    let mut found = read_loosely(block, board.input.line, board.notes)?;
    if found.error.is_some() {
        found.boards.clear();
    }
    board.notes.held = Some(found);
    board.notes.held_sent = 0;
    board.input.line += block.iter().filter(|&&byte| byte == b'\n').count() as u64;
    board.input.bytes.consume(len);
    Ok(len > 0)
}

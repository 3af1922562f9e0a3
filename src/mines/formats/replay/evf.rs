//! EVF 0 to 4, the replays of Metasweeper.

use super::{Fields, Replay, damaged, unsupported};
use crate::input::InputError;
use crate::mines::Board;
use crate::mines::formats::codec::Codec;

pub const CODEC: Codec = Codec::binary("evf", |board| super::read_only_one(board, decode));

/// The flag of version 4 for a replay that was made from another format, and has two more strings.
const TRANSCODED: usize = 0x08;
const LAST_EVENT_KIND: u8 = 12;

pub fn decode(fields: &mut Fields) -> Result<Replay, InputError> {
    let start = fields.at;
    let version = fields.number(1)?;
    if version > 4 {
        return Err(unsupported("this is no EVF replay of version 0 to 4"));
    }
    let flags = fields.number(1)?;
    if version >= 3 {
        // The settings.
        fields.at += 1;
    }
    let rows = fields.number(1)?;
    let cols = fields.number(1)?;
    let count = fields.number(2)?;
    let cell_size = fields.number(1)?;
    let blank = super::empty_board(rows, cols)?;
    if count > rows * cols || cell_size < 5 {
        return Err(damaged("its header makes no sense"));
    }
    fields.has_header = true;
    let _mode = fields.number(2)?;
    let bbbv = fields.number(2)? as u64;
    skip_names(fields, start, version, flags)?;
    let board = match version {
        0 => either_bitmap(fields, blank, count)?,
        _ => bitmap(fields, blank, count)?,
    };
    Ok(Replay { board, bbbv })
}

fn bitmap(fields: &mut Fields, mut board: Board, count: usize) -> Result<Board, InputError> {
    let (rows, cols) = (board.rows(), board.cols());
    let bitmap = fields.bytes((rows * cols).div_ceil(8))?;
    let mut found = 0;
    for cell in 0..rows * cols {
        if bitmap[cell / 8] & (0x80 >> (cell % 8)) != 0 {
            board.toggle((cell / cols, cell % cols));
            found += 1;
        }
    }
    if found != count {
        return Err(damaged(format_args!(
            "its header says {count} mines, but its board has {found}"
        )));
    }
    Ok(board)
}

/// One writer put an eighth string under version 0. The true bitmap is the one that events follow.
fn either_bitmap(fields: &mut Fields, blank: Board, count: usize) -> Result<Board, InputError> {
    let start = fields.at;
    let mut read = |is_shifted: bool| {
        fields.at = start;
        if is_shifted {
            fields.skip_string()?;
        }
        let board = bitmap(fields, blank.clone(), count)?;
        check_events(fields).map(|()| (board, fields.at))
    };
    let (board, end) = match [read(false), read(true)] {
        [Ok(first), Ok(second)] if first.0 != second.0 => {
            return Err(damaged("its board can start at either of two places"));
        }
        [Ok(found), _] | [_, Ok(found)] => found,
        [Err(error), _] => return Err(error),
    };
    fields.at = end;
    Ok(board)
}

/// Looks at the first events, each of which is a kind, a time and a place. A 0 or 255 ends them.
fn check_events(fields: &mut Fields) -> Result<(), InputError> {
    let bytes = fields.ahead(8 * 8)?;
    let events = bytes
        .chunks(8)
        .take_while(|event| !matches!(event[0], 0 | 255));
    let are_kinds = events.clone().all(|event| event[0] <= LAST_EVENT_KIND);
    let times = events.filter_map(|event| event.get(1..4));
    if bytes.first().is_some_and(|&kind| kind != 0) && are_kinds && times.is_sorted() {
        return Ok(());
    }
    Err(damaged("no events follow its board"))
}

/// Skips the times and the names between the 3BV and the board of the replay at `start`.
fn skip_names(
    fields: &mut Fields,
    start: usize,
    version: usize,
    flags: usize,
) -> Result<(), InputError> {
    let strings = match version {
        0 | 1 => 7,
        2 | 3 => 8,
        _ if flags & TRANSCODED == 0 => 4,
        _ => 6,
    };
    fields.at = if version < 4 {
        fields.at + 3
    } else {
        start + 34
    };
    for _ in 0..strings {
        fields.skip_string()?;
    }
    if version == 4 {
        let device_len = fields.number(2)?;
        fields.at += device_len;
    }
    Ok(())
}

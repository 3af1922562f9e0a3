//! EVF 0 to 4, the replays of Metasweeper.

use super::{Fields, Replay, damaged, unsupported};
use crate::input::InputError;
use crate::mines::formats::codec::Codec;

pub const CODEC: Codec = Codec::binary("evf", |board| super::read_only_one(board, decode));

/// The flag of version 4 for a replay that was made from another format, and has two more strings.
const TRANSCODED: usize = 0x08;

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
    let mut board = super::empty_board(rows, cols)?;
    if count > rows * cols || cell_size < 5 {
        return Err(damaged("its header makes no sense"));
    }
    fields.has_header = true;
    let _mode = fields.number(2)?;
    let bbbv = fields.number(2)? as u64;
    skip_names(fields, start, version, flags)?;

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
    Ok(Replay { board, bbbv })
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

//! RMV 1 and 2, the replays of Viennasweeper.

use super::{Fields, Replay, damaged, unsupported};
use crate::input::InputError;
use crate::mines::formats::codec::Codec;
use crate::mines::formats::codec::incoming::IncomingBoard;

pub const CODEC: Codec = Codec {
    has_signature: |text| text.starts_with("*rmv"),
    ..Codec::binary("rmv", read)
};

/// The lengths of the sections, from the header.
struct Sections {
    /// The text of the result, which only version 1 has.
    result: usize,
    /// The version text and the player.
    names: usize,
    board: usize,
    /// The flags, the properties, the extensions, the events and the checksum.
    after_board: u64,
}

fn sections(fields: &mut Fields) -> Result<Sections, InputError> {
    if fields.bytes(4)? != b"*rmv" {
        return Err(unsupported("this is no RMV replay: they start with *rmv"));
    }
    fields.has_signature = true;
    let version = fields.number(2)?;
    // The size of the file comes first, and is wrong in every file of version 2.
    fields.at = match version {
        1 => 10,
        2 => 12,
        _ => {
            return Err(unsupported(format_args!(
                "RMV {version} is not read, only 1 and 2"
            )));
        }
    };
    let result = if version == 1 { fields.number(2)? } else { 0 };
    let names = fields.number(2)? + fields.number(2)?;
    let board = fields.number(2)?;
    let flags = fields.number(2)?;
    let properties = fields.number(2)?;
    let extensions = if version == 2 { fields.number(2)? } else { 0 };
    let events = fields.number(4)?;
    let checksum = fields.number(2)?;
    Ok(Sections {
        result,
        names,
        board,
        after_board: events as u64 + (flags + properties + extensions + checksum) as u64,
    })
}

pub fn decode(fields: &mut Fields) -> Result<Replay, InputError> {
    let sections = sections(fields)?;
    let bbbv = recorded_bbbv(fields.bytes(sections.result)?).unwrap_or(0);
    fields.at += sections.names;
    let end = fields.at + sections.board;
    // The time of the game.
    fields.at += 4;
    let board = fields.sized_mine_list(0)?;
    if fields.at != end {
        return Err(damaged("its mines do not fill their section"));
    }
    Ok(Replay { board, bbbv })
}

/// The result is `KEY:value#` again and again. The player's name comes before the last `3BV`.
fn recorded_bbbv(result: &[u8]) -> Option<u64> {
    let mut entries = result.rsplit(|&byte| byte == b'#');
    let digits = entries.find_map(|entry| entry.strip_prefix(b"3BV:"))?;
    str::from_utf8(digits).ok()?.parse().ok()
}

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    if board.number > 1 && board.input.skip_white()?.is_none() {
        return Ok(());
    }
    let sections = sections(&mut Fields::new(board.input))?;
    super::read(board, decode)?;
    super::skip_rest(board, sections.after_board)
}

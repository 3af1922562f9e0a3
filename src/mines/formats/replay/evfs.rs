//! EVFS, Metasweeper's sets of EVF replays.

use super::evf;
use super::{Fields, Replay, damaged, unsupported};
use crate::input::InputError;
use crate::mines::formats::codec::Codec;
use crate::mines::formats::codec::incoming::IncomingBoard;

pub const CODEC: Codec = Codec::binary("evfs", read);

/// Gives the length of each replay's checksum.
fn header(fields: &mut Fields) -> Result<usize, InputError> {
    if fields.number(1)? != 0 {
        return Err(unsupported("this is no EVFS file of version 0"));
    }
    fields.number(2)
}

/// Gives the length of the replay that follows its name.
fn entry(fields: &mut Fields) -> Result<usize, InputError> {
    fields.skip_string()?;
    fields.number(4)
}

pub fn decode_first(fields: &mut Fields) -> Result<Replay, InputError> {
    header(fields)?;
    entry(fields)?;
    evf::decode(fields)
}

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    let mut fields = Fields::new(board.input);
    if board.number == 1 {
        board.state.checksum_len = header(&mut fields)?;
    }
    if fields.ahead(1)?.is_empty() {
        return Ok(());
    }
    let len = entry(&mut fields)?;
    let before = fields.at;
    board.input.bytes.consume(before);
    let used = super::read(board, evf::decode)?;
    let events = len.checked_sub(used);
    let events = events.ok_or_else(|| damaged("its board is longer than its entry"))?;
    super::skip_rest(board, events as u64 + board.state.checksum_len as u64)
}

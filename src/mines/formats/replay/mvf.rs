//! MVF, the replays of Minesweeper Clone.

use super::{Fields, Replay, damaged, unsupported};
use crate::input::InputError;
use crate::mines::formats::codec::Codec;
use crate::mines::{Board, Level};

pub const CODEC: Codec = Codec {
    has_signature: |text| text.as_bytes().starts_with(SIGNATURE),
    ..Codec::binary("mvf", |board| super::read_only_one(board, decode))
};

const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";
/// The last digit of the year in the header, which tells the version.
const YEAR_AT: usize = 27;
/// How far before the board version 0.97 records the 3BV.
const BBBV_BEFORE_BOARD: usize = 11;
/// The fewest bytes after the board of a replay without a header: its time and its checksum.
const SHORTEST_TAIL: usize = 13;

pub fn decode(fields: &mut Fields) -> Result<Replay, InputError> {
    match *fields.ahead(2)? {
        [0x11, b'M'] => decode_with_header(fields),
        [0, 0] => decode_097(fields, 30),
        [cols, rows] if is_standard(cols.into(), rows.into()) => decode_old(fields),
        _ => Err(unsupported("this is no MVF replay")),
    }
}

fn is_standard(cols: usize, rows: usize) -> bool {
    let mut sizes = Level::ALL.iter().map(|&level| super::classic_size(level));
    sizes.any(|(width, height, _)| (width, height) == (cols, rows))
}

fn decode_with_header(fields: &mut Fields) -> Result<Replay, InputError> {
    if fields.bytes(SIGNATURE.len())? != SIGNATURE {
        return Err(unsupported("this is no MVF replay"));
    }
    fields.has_signature = true;
    fields.at = YEAR_AT;
    match fields.bytes(1)? {
        b"5" | b"8" => decode_097(fields, 97),
        b"6" | b"7" => {
            fields.at = 84;
            let board = fields.sized_mine_list(1)?;
            Ok(Replay { board, bbbv: 0 })
        }
        _ => Err(unsupported("this version of Minesweeper Clone is unknown")),
    }
}

fn decode_097(fields: &mut Fields, board_at: usize) -> Result<Replay, InputError> {
    fields.at = board_at - BBBV_BEFORE_BOARD;
    let bbbv = fields.number(2)? as u64;
    fields.at = board_at;
    let board = fields.sized_mine_list(1)?;
    // Any file might start with two zeros, but few then hold a list of mines.
    if !fields.has_signature && board.mines().next().is_none() {
        return Err(unsupported("this is no MVF replay"));
    }
    Ok(Replay { board, bbbv })
}

/// Up to version 0.96 a replay starts with an MBF record, so a damaged MBF file must not pass.
fn decode_old(fields: &mut Fields) -> Result<Replay, InputError> {
    let board = fields.sized_mine_list(0)?;
    let tail = fields.ahead(SHORTEST_TAIL)?;
    if tail.len() < SHORTEST_TAIL {
        return Err(super::cut_short("its events"));
    }
    if is_more_mines(board.clone(), tail) || is_another_record(tail) {
        return Err(damaged("more mines follow its board, and no events"));
    }
    Ok(Replay { board, bbbv: 0 })
}

/// Whether the bytes are columns and rows of distinct cells that have no mine yet.
fn is_more_mines(mut board: Board, bytes: &[u8]) -> bool {
    bytes.as_chunks().0.iter().all(|&[col, row]| {
        let is_new = !board.is_mine(row.into(), col.into());
        is_new && board.set_mine(row.into(), col.into(), true).is_ok()
    })
}

/// A replay goes on with 0 or 1, for its use of question marks.
fn is_another_record(bytes: &[u8]) -> bool {
    let [cols @ 2..=255, rows, _, _, mines @ ..] = bytes else {
        return false;
    };
    let board = Board::new(usize::from(*rows), usize::from(*cols));
    board.is_ok_and(|board| is_more_mines(board, mines))
}

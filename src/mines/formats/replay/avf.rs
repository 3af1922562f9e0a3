//! AVF, the replays of Minesweeper Arbiter.

use super::{Fields, PairOrder, Replay, classic_size, damaged, unsupported};
use crate::input::InputError;
use crate::mines::Level;
use crate::mines::formats::codec::Codec;

pub const CODEC: Codec = Codec::binary("avf", |board| super::read_only_one(board, decode));

/// The most bytes between the mines and the summary. Real files have 20 to 50.
const LONGEST_GAP: usize = 256;

pub fn decode(fields: &mut Fields) -> Result<Replay, InputError> {
    fields.at = 5;
    let level = fields.number(1)?;
    let (cols, rows, count) = match level {
        3 => classic_size(Level::Beginner),
        4 => classic_size(Level::Intermediate),
        5 => classic_size(Level::Expert),
        6 => (
            fields.number(1)? + 1,
            fields.number(1)? + 1,
            fields.number(2)?,
        ),
        _ => return Err(unsupported("this is no AVF replay: it has no level")),
    };
    fields.has_header = true;
    let board = fields.mine_list(
        super::empty_board(rows, cols)?,
        count,
        PairOrder::RowFirst,
        1,
    )?;
    let summary = summary(fields, level as u8)?;
    Ok(Replay {
        board,
        bbbv: recorded_bbbv(summary).unwrap_or(0),
    })
}

/// Finds the text `[level|…B3bvTtime]`, and gives what follows its first bar. It comes after 17 or
/// 127 and its own length.
fn summary<'a>(fields: &'a mut Fields, level: u8) -> Result<&'a [u8], InputError> {
    let start = fields.at;
    for at in start..start + LONGEST_GAP {
        fields.at = at;
        if let &[17 | 127, len @ 4..=255, b'[', digit, b'|'] = fields.bytes(5)?
            && digit == b'0' + level - 3
        {
            let text = fields.bytes(usize::from(len) - 3)?;
            return text
                .strip_suffix(b"]")
                .ok_or_else(|| damaged("its summary has no end"));
        }
    }
    Err(damaged("no summary follows its mines"))
}

fn recorded_bbbv(summary: &[u8]) -> Option<u64> {
    let after = summary.rsplit(|&byte| byte == b'B').next()?;
    let digits = after.split(|&byte| byte == b'T').next()?;
    str::from_utf8(digits).ok()?.parse().ok()
}

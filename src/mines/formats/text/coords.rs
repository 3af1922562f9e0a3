//! `rows cols mines` and the cells of the mines: a case of HDU 4678 with no count before it.

use super::hdu;
use crate::input::InputError;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::mines::formats::codec::{Codec, leading_numbers};

pub const CODEC: Codec = Codec {
    starts_like: |text| matches!(leading_numbers(text), [3, 0 | 2 | 3]),
    ..Codec::new("coords", read)
};

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    if board.input.skip_white()?.is_none() {
        return Ok(());
    }
    hdu::read(board)
}

//! Kick Start 2014 round C: a count, then for each board its side and a square grid.

use std::io::{self, Write};

use super::grid;
use crate::input::InputError;
use crate::mines::Board;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::mines::formats::codec::{Codec, Writer, leading_numbers};

pub const CODEC: Codec = Codec {
    is_counted: true,
    check_end: grid::expect_header,
    starts_like: |text| matches!(leading_numbers(text), [1, 1]),
    writer: Some(Writer {
        can_hold: |rows, cols| rows == cols,
        ..Writer::new(write)
    }),
    ..Codec::new("kickstart", read)
};

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    let side = board.width()?;
    grid::read_case(board, side as u64, side)
}

fn write(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    writeln!(out, "{}", board.rows())?;
    grid::write_rows(out, board, b'.')
}

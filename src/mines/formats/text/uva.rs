//! UVa 10189: `rows cols` and a grid, repeated until `0 0`.

use std::io::{self, Write};

use super::grid;
use crate::input::InputError;
use crate::mines::Board;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::mines::formats::codec::{Codec, Writer, leading_numbers};

pub const CODEC: Codec = Codec {
    check_end: grid::expect_header,
    starts_like: |text| matches!(leading_numbers(text), [2, _]),
    writer: Some(Writer {
        after_boards: "0 0\n",
        ..Writer::new(write)
    }),
    ..Codec::new("uva", read)
};

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    // People leave out the closing `0 0`.
    if board.input.skip_white()?.is_none() {
        return Ok(());
    }
    match (board.height()?, board.width()?) {
        (0, 0) => board.input.expect_end("the closing 0 0"),
        (rows, cols) => grid::read_case(board, rows, cols),
    }
}

fn write(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    writeln!(out, "{} {}", board.rows(), board.cols())?;
    grid::write_rows(out, board, b'.')
}

//! The `.mine` files of JSMinesweeper: `WIDTHxHEIGHTxMINES`, then a position.

use super::codec::Codec;
use super::counted;
use super::incoming::IncomingBoard;
use crate::input::{InputError, InputErrorKind as Kind};

pub const CODEC: Codec = Codec::new("mine", read);

/// The width, the height and the number of mines.
pub fn header(line: &str) -> Option<(usize, u64, u64)> {
    let (cols, rest) = line.trim().split_once('x')?;
    let (rows, mines) = rest.split_once('x')?;
    Some((cols.parse().ok()?, rows.parse().ok()?, mines.parse().ok()?))
}

/// A hidden cell is safe once all the mines are marked.
fn is_mine(symbol: &str) -> Option<bool> {
    match symbol.as_bytes() {
        [b'F' | b'?' | b'M'] => Some(true),
        [b'H' | b'0'..=b'8'] => Some(false),
        _ => None,
    }
}

fn read(board: &mut IncomingBoard) -> Result<(), InputError> {
    if board.input.skip_white()?.is_none() {
        return Ok(());
    }
    let line = board.input.line;
    let Some((cols, rows, mines)) = header(&board.input.take_line(64)?) else {
        return Err(board.error(Kind::Syntax, "a header such as 30x16x99 should be here"));
    };
    let marked = counted::read_rows(board, rows, cols, is_mine)?;
    if marked != mines {
        let cause = format_args!(
            "this is a position, not a board: it has {mines} mines, and F, ? and M mark {marked}"
        );
        return Err(InputError::new(Kind::Mismatch, Some(line), cause));
    }
    Ok(())
}

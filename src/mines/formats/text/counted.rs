//! Rows of fixed symbols under a header that gives their size and their number of mines.

use crate::input::{InputError, InputErrorKind as Kind};
use crate::mines::MAX_COLS;
use crate::mines::formats::codec::incoming::IncomingBoard;
use crate::mines::formats::loose::symbols;

/// Enough bytes for any line of a board.
pub const LONGEST_LINE: usize = 8 * MAX_COLS;

/// Reads the rows and counts their mines. `is_mine` gives `None` for what is no cell.
pub fn read_rows(
    board: &mut IncomingBoard,
    rows: u64,
    cols: usize,
    mut is_mine: impl FnMut(&str) -> Result<Option<bool>, InputError>,
) -> Result<u64, InputError> {
    board.start_sized(rows, cols)?;
    let mut mines = 0;
    for row in 0..rows {
        if board.input.skip_white()?.is_none_or(|c| c == '[') {
            let cause =
                format_args!("the board ends at a height of {row}, but its header says {rows}");
            return Err(board.error(Kind::Mismatch, cause));
        }
        let line = board.input.take_line(LONGEST_LINE)?;
        board.state.row.clear();
        for atom in symbols::atoms(line.trim_end()) {
            let Some(mine) = is_mine(&symbols::canonical(atom))? else {
                let col = board.state.row.cols;
                return Err(board.error(
                    Kind::Syntax,
                    format_args!("{atom:?} in column {col} is not a cell"),
                ));
            };
            board.state.row.push(mine)?;
        }
        board.check_width(cols, "the header says")?;
        board.push_row()?;
        mines += board.state.row.mines();
    }
    Ok(mines)
}

//! Boards from bytes in any format.

use std::error::Error;
use std::ffi::{c_char, c_void};
use std::io;

use lastmove::mines::{Board, Question, ReadOptions, Reader};
use lastmove::{InputError, InputErrorKind, Winner};

use super::support::{boxed, c_string, release, solver};
use crate::answer::lm_mines_answer;
use crate::pointers::{exclusive, items, new_handle, output, shared};
use crate::status::lm_status::{self, *};
use crate::status::{Outcome, boundary, fail};

/// Reads the boards of one input, one after another. It serves one call at a time.
pub struct lm_reader {
    reader: Reader<'static, &'static [u8]>,
}

/// The mines of a board that was read. Threads may share a board.
pub struct lm_board {
    board: Board,
}

impl From<InputError> for lm_status {
    fn from(error: InputError) -> Self {
        let source = error
            .source()
            .and_then(|source| source.downcast_ref::<io::Error>());
        let status = match (error.kind(), source.map(io::Error::kind)) {
            (InputErrorKind::Io, Some(io::ErrorKind::OutOfMemory)) => LM_OUT_OF_MEMORY,
            _ => LM_BAD_INPUT,
        };
        match error.setting() {
            Some(setting) => fail(
                status,
                format_args!("{error}; the argument `{}` settles it", setting.name()),
            ),
            None => fail(status, error),
        }
    }
}

unsafe fn optional_text<'a>(text: *const c_char) -> Outcome<Option<&'a str>> {
    if text.is_null() {
        return Ok(None);
    }
    // SAFETY: the header's contract.
    let text = unsafe { c_string(text) }?.to_str();
    text.map(Some).map_err(|error| fail(LM_BAD_ARGUMENT, error))
}

/// Hosted. Starts to read boards from the content of a file: a grid, contest input, a replay or a link.
///
/// It copies nothing, so the bytes must stay until the reader is closed. `format` is a name that
/// `lastmove mines --format` takes, and `mine` the symbol of a mine in a grid. For NULL, the content
/// decides each. Threads may share the bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_reader_new(
    bytes: *const c_void,
    size: usize,
    format: *const c_char,
    mine: *const c_char,
    reader: *mut *mut lm_reader,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let handle = new_handle(reader)?;
        let mut options = ReadOptions::new();
        let format = optional_text(format)?.map(str::parse).transpose();
        options.format = format.map_err(|error| fail(LM_BAD_ARGUMENT, error))?;
        options.mine = optional_text(mine)?.map(String::from);
        let reader = Reader::with_options(items(bytes.cast(), size)?, &options)?;
        *handle = boxed(lm_reader { reader });
        Ok(())
    })
}

/// Hosted. The next board, which outlives the reader. It is LM_END after the last, and after an error.
/// Threads may not share the reader.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_reader_next(
    reader: *mut lm_reader,
    board: *mut *mut lm_board,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let handle = new_handle(board)?;
        let reader = &mut exclusive(reader)?.reader;
        let board = reader
            .read_board()?
            .ok_or_else(|| fail(LM_END, "there is no further board"))?;
        *handle = boxed(lm_board { board });
        Ok(())
    })
}

/// Hosted. Closes a reader, which no thread may still be using. It does nothing for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_reader_close(reader: *mut lm_reader) {
    // SAFETY: the header's contract.
    unsafe { release(reader) }
}

/// Hosted. The rows and the columns of a board, which threads may share.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_board_size(
    board: *const lm_board,
    height: *mut usize,
    width: *mut usize,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let (board, height, width) = (&shared(board)?.board, output(height)?, output(width)?);
        height.write(board.rows());
        width.write(board.cols());
        Ok(())
    })
}

/// Hosted. Whether a cell is a mine. None is off the board, or for NULL. Threads may share the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_board_is_mine(board: *const lm_board, row: usize, col: usize) -> bool {
    // SAFETY: the header's contract.
    unsafe { board.as_ref() }.is_some_and(|board| board.board.is_mine(row, col))
}

/// Hosted. The counts and the value of a board, and a winning click if it has up to 2^20 cells, with
/// each row rounded up to 64.
///
/// The limits are as for lm_analyzer_new(). The value gets the budget, and the winner and the click each
/// get three times that. Threads may share the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_board_answer(
    board: *const lm_board,
    budget: u64,
    memory: u64,
    answer: *mut lm_mines_answer,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let (board, place) = (&shared(board)?.board, output(answer)?);
        let report = Question::value()
            .suggest(true)
            .ask(board, &mut solver(budget, memory))?;
        let (grundy, click) = (report.grundy.transpose(), report.suggestion.transpose());
        let undecided = grundy.err().or(click.err());
        let answer = place.write(lm_mines_answer::new(
            report.stats,
            grundy.unwrap_or(None),
            click.unwrap_or(None),
            undecided,
        ));
        if let Some(Ok(winner)) = report.winner {
            answer.has_winner = true;
            answer.first_wins = winner == Winner::First;
        }
        undecided.map_or(Ok(()), |undecided| Err(undecided.into()))
    })
}

/// Hosted. Closes a board, which no thread may still be using. It does nothing for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_board_close(board: *mut lm_board) {
    // SAFETY: the header's contract.
    unsafe { release(board) }
}

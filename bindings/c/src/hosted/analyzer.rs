//! Boards of any size, a row at a time.

use lastmove::mines::{Analyzer, BoardError, Question, RowSink};

use super::support::{boxed, release, solver};
use crate::answer::lm_mines_answer;
use crate::pointers::{exclusive, items, new_handle, output};
use crate::status::lm_status::{self, LM_BAD_ARGUMENT};
use crate::status::{Outcome, boundary, fail};

/// Finds the value and the counts of a board while its rows stream by. Its memory follows the width,
/// not the height. It serves one call at a time.
pub struct lm_analyzer {
    /// `None` once it has finished.
    analyzer: Option<Analyzer>,
}

fn finished() -> lm_status {
    fail(LM_BAD_ARGUMENT, "the analyzer has finished")
}

unsafe fn running<'a>(handle: *mut lm_analyzer) -> Outcome<&'a mut Analyzer> {
    // SAFETY: the header's contract.
    unsafe { exclusive(handle) }?
        .analyzer
        .as_mut()
        .ok_or_else(finished)
}

/// Hosted. Starts a board of 1 to 16,777,216 columns. Any thread may call it.
///
/// The search for the value may take `budget` states. LM_DEFAULT is 15,000,000, a few seconds, and from
/// that budget up a board gets at least 15 states for each cell. It may take `memory` bytes, where
/// LM_DEFAULT is 256 MiB for each 15,000,000 states of `budget`, from one to 16 times that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_analyzer_new(
    width: usize,
    budget: u64,
    memory: u64,
    analyzer: *mut *mut lm_analyzer,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let handle = new_handle(analyzer)?;
        let analyzer = Some(Analyzer::new(
            width,
            Question::value(),
            solver(budget, memory),
        )?);
        *handle = boxed(lm_analyzer { analyzer });
        Ok(())
    })
}

/// Hosted. Takes the next row as (width + 63) / 64 words, with bit c % 64 of word c / 64 set for a mine in
/// column c. A refused row changes nothing. Threads may not share the analyzer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_analyzer_push_row(
    analyzer: *mut lm_analyzer,
    words: *const u64,
    count: usize,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe { Ok(running(analyzer)?.push_row(items(words, count)?)?) })
}

/// Hosted. Takes the next row as a byte for each cell, which is not 0 for a mine. A refused row changes
/// nothing. Threads may not share the analyzer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_analyzer_push_cells(
    analyzer: *mut lm_analyzer,
    cells: *const u8,
    width: usize,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let analyzer = running(analyzer)?;
        if analyzer.row_width() != Some(width) {
            return Err(BoardError::RowShape.into());
        }
        let word = |cells: &[u8]| {
            cells
                .iter()
                .rfold(0, |word, &cell| word << 1 | u64::from(cell != 0))
        };
        let mut words = Vec::new();
        words
            .try_reserve_exact(width.div_ceil(64))
            .map_err(|_| BoardError::OutOfMemory)?;
        words.extend(items(cells, width)?.chunks(64).map(word));
        Ok(analyzer.push_row(&words)?)
    })
}

/// Hosted. Takes `count` rows without mines, in constant time. Threads may not share the analyzer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_analyzer_push_empty_rows(
    analyzer: *mut lm_analyzer,
    count: u64,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe { Ok(running(analyzer)?.push_empty_rows(count)?) })
}

/// Hosted. Ends the board after its last row. The answer has no click, since the board was never held.
/// The analyzer can then only be closed. Threads may not share it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_analyzer_finish(
    analyzer: *mut lm_analyzer,
    answer: *mut lm_mines_answer,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let place = output(answer)?;
        let report = exclusive(analyzer)?
            .analyzer
            .take()
            .ok_or_else(finished)?
            .finish()?;
        let grundy = report.grundy.expect("the value was asked for");
        place.write(lm_mines_answer::new(
            report.stats,
            grundy.ok(),
            None,
            grundy.err(),
        ));
        grundy?;
        Ok(())
    })
}

/// Hosted. Closes an analyzer, which no thread may still be using. It does nothing for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_analyzer_close(analyzer: *mut lm_analyzer) {
    // SAFETY: the header's contract.
    unsafe { release(analyzer) }
}

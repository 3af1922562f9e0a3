//! Signs that the edge of a grid is no part of its board, where no digit can tell.

use super::choice::{InferredBoard, Support};
use super::frame::Unframed;
use super::text::{Context, Line, may_be_spoilers};
use crate::input::InputError;

/// Notes the doubt about a board, or refuses a board that is surely misread. `framed` are its lines
/// as they were written.
pub fn check(
    found: &mut InferredBoard,
    framed: &[Line],
    unframed: &Unframed,
    context: &Context,
) -> Result<(), InputError> {
    let first = framed[0];
    if context.is_literal || found.support == Support::Proven {
        return Ok(());
    }
    let is_contradicted = found.support == Support::Contradicted;
    let cause = if found.has_totals {
        // Two digits can be totals by chance.
        let is_telling = found.board.rows().min(found.board.cols()) > 2;
        if is_contradicted && is_telling && context.mine.is_none() {
            return Err(first.doubt("the digits at one edge are totals, which must go, or cells"));
        }
        "the digits at one edge may be totals, but were taken as cells"
    } else if is_contradicted && has_digits_only_below(&unframed.lines) {
        "only the last row has digits: they may be labels or totals, but were taken as cells"
    } else if unframed.is_boxed && !unframed.is_table && may_be_spoilers(framed) {
        "the bars may be empty spoilers, but were taken to part cells"
    } else if !context.spells_safe && has_margin(found, unframed) {
        "the blanks at the left may be a margin, but were taken as cells"
    } else if has_wall(found) {
        "the ring of # may be a border, but was taken as mines"
    } else {
        return Ok(());
    };
    found.doubt = Some(first.warning(cause));
    Ok(())
}

fn has_digits_only_below(lines: &[Line]) -> bool {
    let first = lines
        .iter()
        .position(|line| line.text.contains(|c: char| c.is_ascii_digit()));
    lines.len() > 1 && first == Some(lines.len() - 1)
}

/// Whether all rows have an indent of two, or the cells of a sheet start at B2 or beyond. Less than
/// that, or any margin beside a lone mine or row, is too common by chance.
fn has_margin(found: &InferredBoard, unframed: &Unframed) -> bool {
    let lines = &unframed.lines;
    if unframed.is_boxed || unframed.is_labelled || lines.len() != found.board.rows() {
        return false;
    }
    let left = found.board.mines().map(|(_, col)| col).min();
    let is_indented = left >= Some(2) && lines.iter().all(|line| line.text.starts_with("  "));
    let starts_empty = |line: &Line| line.text.starts_with([',', ';', '\t']);
    let is_off_corner = lines[0].is_void() && lines.iter().all(starts_empty);
    lines.len() > 1 && found.board.mines().count() > 1 && (is_indented || is_off_corner)
}

fn has_wall(found: &InferredBoard) -> bool {
    let board = &found.board;
    let (rows, cols) = (board.rows(), board.cols());
    found.mine == "#"
        && board.mines().count() < rows * cols
        && (0..rows).all(|row| board.is_mine(row, 0) && board.is_mine(row, cols - 1))
        && (0..cols).all(|col| board.is_mine(0, col) && board.is_mine(rows - 1, col))
}

//! Reads the lines of one block.

use std::{vec, vec::Vec};

use super::choice::{InferredBoard, Support};
use super::frame::{self, Unframed};
use super::symbols::{Meaning, atoms, canonical, is_cell, meaning};
use super::table::{TokenRow, TokenTable};
use super::text::{Context, Line, SEPARATORS, are_spoilers};
use super::{doubts, labels, spaces};
use crate::input::{InputError, InputErrorKind as Kind};

/// The board of some lines. There is none if they are a rule or blank, and there are several if
/// lines of spaces turn out to part them.
pub fn read(lines: &[Line], context: &Context) -> Result<Vec<InferredBoard>, InputError> {
    let mut unframed = frame::remove(labels::without_tens(lines))?;
    remove_bullets(&mut unframed.lines);
    if !context.is_literal {
        labels::remove_footer(&mut unframed.lines);
    }
    let mut boards = read_unframed(&mut unframed, context)?;
    if let [found] = &mut boards[..] {
        doubts::check(found, lines, &unframed, context)?;
    }
    Ok(boards)
}

fn read_unframed(
    unframed: &mut Unframed,
    context: &Context,
) -> Result<Vec<InferredBoard>, InputError> {
    let has_header = unframed.has_header;
    let is_blank = |line: &Line| line.text.chars().all(|c| c == '|' || c == ' ');
    // Markdown needs a header, which people leave empty.
    if has_header && unframed.lines.first().is_some_and(is_blank) {
        let header = unframed.lines.remove(0);
        unframed.has_header = false;
        if !context.spells_safe {
            return read_under_empty_header(header, unframed, context);
        }
    }
    let lines = &unframed.lines[..];
    if lines.is_empty() {
        return Ok(Vec::new());
    }
    let has_safe_symbol = if unframed.is_boxed || unframed.is_labelled {
        spell_safe(lines)
    } else {
        context.spells_safe
    };
    let has_labels = labels::is_label_line(lines[0]);
    if has_safe_symbol
        || has_labels
        || unframed.is_table
        || lines[0].is_listed
        || !spaces::may_be_cells(lines)
    {
        let has_fields =
            |line: &Line| line.is_listed || line.text.contains([',', ';', '\t', '|', '"', '\'']);
        if unframed.is_table || lines.iter().any(has_fields) {
            return Ok(vec![read_table(unframed, lines, context)?]);
        }
        return read_parts(unframed, context);
    }
    let as_words = read_parts(unframed, context);
    spaces::read(unframed, as_words, context)
}

/// Where safe cells are empty, only a mine in the first row of a solved board shows that the header
/// is no row: it would have digits.
fn read_under_empty_header(
    header: Line,
    unframed: &Unframed,
    context: &Context,
) -> Result<Vec<InferredBoard>, InputError> {
    if !unframed.lines.is_empty()
        && let Ok(found) = read_table(unframed, &unframed.lines, context)
        && found.support == Support::Proven
        && found.board.mines().any(|(row, _)| row == 0)
    {
        return Ok(vec![found]);
    }
    let cause = "the empty header of the table can be a row of safe cells or no row";
    Err(header.error(Kind::Ambiguous, cause))
}

/// A dash before each row is a bullet if safe cells are written another way.
fn remove_bullets(lines: &mut Vec<Line>) {
    let mut items = Vec::new();
    for line in lines.iter() {
        match line.text.trim_start().strip_prefix("- ") {
            Some(item) if !item.replace("-1", "").contains('-') => items.push(line.with(item)),
            _ => return,
        }
    }
    if spell_safe(&items) {
        *lines = items;
    }
}

/// Takes lines of spaces as the ends of boards.
fn read_parts(unframed: &Unframed, context: &Context) -> Result<Vec<InferredBoard>, InputError> {
    let parts = unframed.lines.split(|line| line.is_void());
    let parts = parts.filter(|part| !part.is_empty());
    parts
        .map(|part| read_table(unframed, part, context))
        .collect()
}

/// Dashes above and below, as in Python's `tabulate`, are rules if the board reads better so.
fn read_table(
    unframed: &Unframed,
    lines: &[Line],
    context: &Context,
) -> Result<InferredBoard, InputError> {
    let whole = read_bulleted(unframed, lines, context);
    let [top, inner @ .., bottom] = lines else {
        return whole;
    };
    let is_dashes = |line: &Line| line.text.trim_matches(['-', ' ']).is_empty();
    let support = whole.as_ref().ok().map(|board| board.support);
    let is_sound = support >= Some(Support::Conventional);
    if is_sound || inner.is_empty() || !is_dashes(top) || top.is_void() || top.text != bottom.text {
        return whole;
    }
    match read_cells(unframed, inner, context) {
        Ok(board) if board.support >= Support::Conventional => Ok(board),
        _ => whole,
    }
}

/// A mark that can be a cell too is a bullet or a comment sign if the digits need it gone. If no
/// digits tell, it is a cell, with a warning.
fn read_bulleted(
    unframed: &Unframed,
    lines: &[Line],
    context: &Context,
) -> Result<InferredBoard, InputError> {
    let whole = read_cells(unframed, lines, context);
    let support = whole.as_ref().ok().map(|board| board.support);
    let mark = lines[0].text.trim_start().get(..2).unwrap_or_default();
    if support == Some(Support::Proven) || lines.len() == 1 || !matches!(mark, "* " | "- " | "# ") {
        return whole;
    }
    let mut items = Vec::new();
    for line in lines {
        match line.text.trim_start().strip_prefix(mark) {
            Some(item) => items.push(line.with(item)),
            None => return whole,
        }
    }
    // A matrix of 0 and 1 has no digits to prove it, but is wrong as clues.
    let may_be_bits = support == Some(Support::Contradicted) && lines.len() > 2;
    let is_sound = support == Some(Support::Conventional);
    match read_cells(unframed, &items, context) {
        Ok(board) if board.support == Support::Proven && !is_sound => Ok(board),
        Ok(board) if board.support == Support::Conventional && may_be_bits => Ok(board),
        Ok(_) if !context.is_literal => {
            let cause = "the first mark of each row may be a bullet, but was taken as a cell";
            let doubt = Some(lines[0].warning(cause));
            whole.map(|whole| InferredBoard { doubt, ..whole })
        }
        _ => whole,
    }
}

fn read_cells(
    unframed: &Unframed,
    lines: &[Line],
    context: &Context,
) -> Result<InferredBoard, InputError> {
    let mut table = TokenTable::split(lines, unframed.is_table, context.mine)?;
    if context.spells_safe {
        table.trim_empty_columns();
    }
    if !context.is_literal {
        labels::remove_right_side(&mut table);
    }
    let board = labels::read(&table, unframed.has_header, context)?;
    let is_whole =
        board.board.rows() == table.rows.len() && board.board.cols() == table.rows[0].cells.len();
    let has_both_ends =
        unframed.is_boxed || lines[0].is_listed || are_spoilers(lines, unframed.is_table);
    if !is_whole || has_both_ends {
        return Ok(board);
    }
    // A separator after the last cell of each row looks like a column of empty cells.
    let only_last_is_empty = |row: &TokenRow| {
        let empty = row.cells.clone().position(|at| table.token(at).is_empty());
        row.cells.len() > 1 && empty == Some(row.cells.len() - 1)
    };
    if !table.rows.iter().all(only_last_is_empty) {
        if board.support == Support::Partial && !context.is_literal && has_margin(table, context) {
            return Err(lines[0].doubt("the digits show that some outer empty cells are a margin"));
        }
        return Ok(board);
    }
    table.trim_empty_columns();
    let trimmed = labels::read(&table, false, context)?;
    let is_contradicted = trimmed.support == Support::Proven && board.support != Support::Proven;
    let is_plain = lines.iter().all(|line| line.is_plain()) && trimmed.is_plain();
    if is_contradicted || is_plain || context.is_literal {
        return Ok(trimmed);
    }
    Err(lines[0].doubt("the last separator can end the row or stand before an empty cell"))
}

/// Whether the digits are all there once the empty rows and columns around them are gone. How much
/// of that is board, nothing tells.
fn has_margin(mut table: TokenTable, context: &Context) -> bool {
    table.trim_empty_columns();
    let has_cells = |row: &TokenRow| !row.line.is_void();
    let first = table.rows.iter().position(has_cells);
    let last = table.rows.iter().rposition(has_cells);
    first.zip(last).is_some_and(|(first, last)| {
        let inner = table.choose(&table.rows[first..=last], context.mine);
        inner.is_ok_and(|inner| inner.support == Support::Proven)
    })
}

/// Whether a cell is written with a symbol for a safe cell. Labels and borders have some of the
/// same characters.
pub fn spell_safe(lines: &[Line]) -> bool {
    let is_safe = |symbol: &str| {
        let meaning = meaning(&canonical(symbol));
        matches!(meaning, Meaning::Count(0) | Meaning::Safe | Meaning::Filler)
    };
    let starts_with =
        |line: Option<&Line>, label| line.and_then(|line| line.words().next()) == Some(label);
    for (index, &line) in lines.iter().enumerate() {
        let is_rule =
            line.text.contains("+-") || line.text.contains("|-") || line.text.contains(":-");
        if is_rule || (index == 0 && labels::is_label_line(line)) {
            continue;
        }
        let has_several = line.text.trim().contains(SEPARATORS) || line.text.contains('\t');
        let is_labelled =
            has_several && starts_with(Some(&line), "0") && starts_with(lines.get(index + 1), "1");
        let words = line.words().flat_map(|word| word.split('|'));
        for word in words.skip(is_labelled.into()) {
            let is_number = has_several && word.len() <= 3 && word.parse::<u32>().is_ok();
            let is_one_cell = is_number || is_cell(word);
            if (is_one_cell && is_safe(word)) || (!is_one_cell && atoms(word).any(is_safe)) {
                return true;
            }
        }
    }
    false
}

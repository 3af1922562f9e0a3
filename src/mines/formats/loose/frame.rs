//! Takes off the lines that are drawn around a board and between its rows.

use std::vec::Vec;

use super::line::Line;
use super::{Given, labels, sizes};
use crate::input::InputError;

fn is_box(c: char) -> bool {
    matches!(c, '\u{2500}'..='\u{257f}')
}

/// Whether a line has only what rules are drawn with. Dashes may be safe cells all the same.
pub fn is_drawn(line: Line) -> bool {
    let is_stroke = |c| matches!(c, '-' | '_' | '=' | '+') || is_box(c);
    let mut chars = line.text.chars();
    chars.all(|c| is_stroke(c) || matches!(c, ' ' | '\t' | '|' | ':'))
        && line.text.contains(is_stroke)
}

/// Whether a row has a `stroke` for a safe cell.
fn has_cell(line: Line, stroke: char) -> bool {
    let is_compact = line.words().nth(1).is_none();
    let is_cell = |word: &str| word.contains(stroke) && (is_compact || word.len() == 1);
    !is_drawn(line) && line.words().any(is_cell)
}

/// Whether a drawn line could be no row of dashes. `header` is the line above, if that is the first.
fn is_sure_rule(text: &str, header: Option<Line>) -> bool {
    let is_solid = text.contains("--");
    let is_under = |header: Line| {
        let is_unlike = labels::count(header).is_some() || text.len() != header.text.len();
        (is_solid && header.words().nth(1).is_some()) || (is_markdown(text, header) && is_unlike)
    };
    text.contains(|c| matches!(c, '+' | '=' | ':') || is_box(c))
        || (is_solid && text.matches('|').count() > 2)
        || header.is_some_and(is_under)
}

fn is_markdown(text: &str, header: Line) -> bool {
    text.contains('-') && text.contains('|') && !text.contains("||") && header.text.contains('|')
}

/// The lines that are no rules.
pub fn without_rules<'a>(lines: &[Line<'a>], given: Given) -> Result<Vec<Line<'a>>, InputError> {
    if !lines.iter().any(|&line| is_drawn(line)) {
        return Ok(lines.to_vec());
    }
    let has_size = sizes::is_size(lines[0]) && labels::count(lines[0]).is_none();
    let (size, lines) = lines.split_at(has_size.into());
    let mut others = lines.iter().filter(|&&line| !is_drawn(line));
    let width = others.clone().next().map(|row| row.text.chars().count());
    let is_cell = |&stroke: &char| match width {
        Some(_) => others.clone().any(|&line| has_cell(line, stroke)),
        None => lines.len() > 1,
    };
    let cells: Vec<char> = ['-', '_'].into_iter().filter(is_cell).collect();
    let is_spelled = others.any(|row| row.spells_safe());
    // Python's `tabulate` frames a table with a dash for each column, two spaces apart.
    let is_tabulated =
        lines[0].text.starts_with("-  -") && lines[0].text == lines[lines.len() - 1].text;

    let mut rows: Vec<Line> = Vec::new();
    // The rows below a rule that has at least two rows above it.
    let (mut inner, mut is_under_rule) = (Vec::new(), false);
    for (index, &line) in lines.iter().enumerate() {
        let header = (index == 1).then_some(lines[0]);
        let table = header.filter(|&header| is_markdown(line.text, header));
        let is_named = |mine: &str| !mine.is_empty() && line.text.contains(mine);
        let is_rule = if !is_drawn(line) || given.mine.is_some_and(is_named) {
            false
        } else if is_sure_rule(line.text, header) {
            true
        } else {
            let is_row = line.text.contains(&cells[..]);
            let fits = !is_spelled && table.is_none() && width == Some(line.text.chars().count());
            let is_doubtful = if is_tabulated {
                is_row
            } else {
                fits && !is_row
            };
            if is_doubtful {
                given.doubt(
                    line,
                    "the dashes can be a rule (then delete them), or safe cells",
                )?;
            }
            !is_row && !is_doubtful
        };
        if let Some(header) = table.filter(|header| is_rule && header.is_void() && !is_spelled) {
            given.doubt(
                header,
                "the empty header can be no row (then delete it and its rule), or safe cells",
            )?;
        }
        if !is_rule {
            inner.extend((is_under_rule && rows.len() > 1).then_some(line));
            rows.push(line);
        }
        is_under_rule = is_rule;
    }
    // A table has a rule between any two rows, or only under its header.
    if let Some(&line) = inner.first().filter(|_| inner.len() + 2 < rows.len()) {
        given.doubt(
            line,
            "the rule can part two boards (then put a blank line for it), or stand within one",
        )?;
    }
    Ok([size, &rows].concat())
}

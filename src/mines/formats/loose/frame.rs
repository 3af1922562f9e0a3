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

/// The lines that are no rules.
pub fn without_rules<'a>(lines: &[Line<'a>], given: Given) -> Result<Vec<Line<'a>>, InputError> {
    if !lines.iter().any(|&line| is_drawn(line)) {
        return Ok(lines.to_vec());
    }
    let has_size = sizes::is_size(lines[0]) && labels::count(lines[0]).is_none();
    let (size, lines) = lines.split_at(has_size.into());
    let sample = lines.iter().find(|&&line| !is_drawn(line));
    let is_cell = |&stroke: &char| {
        sample.map_or(lines.len() > 1, |_| {
            lines.iter().any(|&line| has_cell(line, stroke))
        })
    };
    let cells: Vec<char> = ['-', '_'].into_iter().filter(is_cell).collect();
    let header = lines[0];
    let is_framed = header.text == lines[lines.len() - 1].text;
    let mut rows: Vec<Line> = Vec::new();
    // The rows below a rule that has at least two rows above it.
    let (mut inner, mut is_under_rule) = (Vec::new(), false);
    for (index, &line) in lines.iter().enumerate() {
        let text = line.text;
        let is_markdown = index == 1
            && text.contains('-')
            && text.contains('|')
            && header.text.contains('|')
            && !text.contains("||");
        let is_sure = text.contains(|c| matches!(c, '+' | '=' | ':') || is_box(c))
            || (text.contains("--")
                && (text.matches('|').count() > 2
                    || (index == 1 && header.words().nth(1).is_some())))
            || (is_markdown
                && (labels::count(header).is_some() || text.len() != header.text.len()));
        let is_named = given
            .mine
            .is_some_and(|mine| !mine.is_empty() && text.contains(mine));
        let mut is_rule = is_drawn(line) && !is_named && (is_sure || !text.contains(&cells[..]));
        let is_as_wide = |row: &Line| row.text.chars().count() == text.chars().count();
        let is_frame = is_framed && (index == 0 || index == lines.len() - 1);
        // Python's `tabulate` frames a table with a dash for each column, two spaces apart.
        let is_tabulated = is_frame && !is_rule && is_drawn(line) && text.starts_with("-  -");
        if is_tabulated
            || (is_rule && !is_sure && !is_markdown && !is_frame && sample.is_some_and(is_as_wide))
        {
            given.doubt(line, "the dashes can be a rule, or safe cells")?;
            is_rule = false;
        }
        if is_rule
            && is_markdown
            && header.is_void()
            && !lines[2..].iter().any(|row| row.spells_safe())
        {
            given.doubt(
                header,
                "the empty header of the table can be no row, or safe cells",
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
            "the rule above can part two boards, or stand within one",
        )?;
    }
    Ok([size, &rows].concat())
}

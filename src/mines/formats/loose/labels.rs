//! Takes off the labels of rows and columns.
//!
//! A column that counts up or down is never right as clues, because the cell at either end has no
//! neighbour that the next cell lacks. So three or more labels are certain. One or two may be other
//! cells, such as bits, and are taken off only if the board reads better without them.

use std::{string::String, vec::Vec};

use super::choice::{InferredBoard, Support};
use super::symbols::{atoms, canonical};
use super::table::{TokenRow, TokenTable};
use super::text::{Context, Line};
use crate::input::{InputError, InputErrorKind as Kind};

/// From this many on, labels cannot be cells.
const CERTAIN: usize = 3;

/// A label's place in its sequence, and what stands around the number or the letters: `col7` is 7,
/// and `AB` is 28.
fn parse(label: &str) -> Option<(u64, String)> {
    let text = canonical(label);
    if let Some(start) = text.find(|c: char| c.is_ascii_digit()) {
        let rest = text[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        let number = text[start..text.len() - rest.len()].parse().ok()?;
        return (!text.starts_with('-')).then(|| (number, [&text[..start], "0", rest].concat()));
    }
    let letters = label.trim_end_matches([':', '.', ')']);
    if !(1..=3).contains(&letters.len()) || !letters.bytes().all(|byte| byte.is_ascii_alphabetic())
    {
        return None;
    }
    let place = |sum, letter: u8| 26 * sum + u64::from(letter.to_ascii_lowercase() - b'a' + 1);
    Some((letters.bytes().fold(0, place), "A".into()))
}

/// Whether labels count up from 0 or 1, perhaps with only their last digit, or down to there. Three
/// or more that count up may start anywhere, as in a part of a sheet.
pub fn is_sequence(labels: &[&str]) -> bool {
    let Some((first, shape)) = labels.first().and_then(|label| parse(label)) else {
        return false;
    };
    let len = labels.len() as u64;
    let follows = |place: &dyn Fn(u64) -> u64| {
        let mut places = labels.iter().zip(0..);
        places.all(|(label, step)| {
            parse(label).is_some_and(|found| found.0 == place(step) && found.1 == shape)
        })
    };
    let is_long = labels.len() >= CERTAIN;
    let counts_up = (first <= 1 || is_long) && follows(&|step| first.saturating_add(step));
    let wraps = first <= 1 && follows(&|step| (first + step) % 10);
    let counts_down = is_long && (len - 1..=len).contains(&first) && follows(&|step| first - step);
    counts_up || wraps || counts_down
}

/// The labels of a line, with or without spaces between them.
fn labels_of(line: Line<'_>) -> Vec<&str> {
    let words = line.words().flat_map(|word| word.split('|'));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    match words[..] {
        [word] => atoms(word).collect(),
        _ => words,
    }
}

/// Whether a line is surely column labels, perhaps after a title in the corner.
pub fn is_label_line(line: Line) -> bool {
    let labels = labels_of(line);
    let is_corner = |len: usize| len < 2 || labels[0] == "Unnamed:";
    let mut starts = (0..=2).filter(|&start| start + CERTAIN <= labels.len() && is_corner(start));
    starts.any(|start| {
        is_sequence(&labels[start..])
            && (start == 0 || parse(labels[start]).is_some_and(|first| first.0 <= 1))
    })
}

/// Whether a line can be column labels, or the tens above them.
pub fn is_numbering(line: Line) -> bool {
    is_sequence(&labels_of(line)) || is_tens(line)
}

fn is_tens(line: Line) -> bool {
    line.text.len() >= 10
        && line
            .text
            .bytes()
            .all(|byte| byte.is_ascii_digit() || b" |".contains(&byte))
}

/// The lines without the tens and hundreds that stand above the last digits of column labels.
pub fn without_tens<'a, 'b>(lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
    for above in [2, 1] {
        let Some(&units) = lines.get(above) else {
            continue;
        };
        let labels = labels_of(units);
        let has_last_digits = labels.len() >= 10 && labels.iter().all(|label| label.len() == 1);
        if has_last_digits
            && is_sequence(&labels)
            && lines[..above].iter().all(|&line| is_tens(line))
        {
            return &lines[above..];
        }
    }
    lines
}

/// Takes off column labels that stand only below the rows, as on a chess board.
pub fn remove_footer(lines: &mut Vec<Line>) {
    if let [first, .., last] = lines[..] {
        let labels = labels_of(last);
        if labels.len() >= CERTAIN
            && is_sequence(&labels)
            && !last.is_listed
            && !is_label_line(first)
        {
            lines.pop();
        }
    }
}

/// Takes off row labels that stand only at the right.
pub fn remove_right_side(table: &mut TokenTable) {
    let rows = &table.rows;
    if rows.len() < CERTAIN || rows.iter().any(|row| row.cells.len() < 2) {
        return;
    }
    let counts = |place: fn(&TokenRow) -> usize| {
        let column: Vec<&str> = rows.iter().map(|row| table.token(place(row))).collect();
        is_sequence(&column)
    };
    // The last label of a header may go on in the cells below it.
    let has_header = is_sequence(&labels_of(rows[0].line)) || is_label_line(rows[0].line);
    if counts(|row| row.cells.end - 1) && !counts(|row| row.cells.start) && !has_header {
        for row in &mut table.rows {
            row.cells.end -= 1;
        }
    }
}

/// One way to read a table.
struct Cut<'a> {
    rows: Vec<TokenRow<'a>>,
    /// The length of the longer run of labels that was taken off.
    longest: usize,
    /// Whether the labels can be nothing else.
    is_certain: bool,
    /// Whether the labels are plain digits, and the cells are written as `1.0`, `1️⃣` or `true`.
    differs_in_style: bool,
}

fn cut<'a>(table: &TokenTable<'a>, has_top: bool, has_side: bool) -> Option<Cut<'a>> {
    let mut rows = table.rows.get(usize::from(has_top)..)?.to_vec();
    let width = rows.first()?.cells.len();
    let mut top_len = 0;
    let mut side_len = 0;
    let mut has_digit_corner = false;
    let mut is_certain = false;
    let is_digit = |label: &&str| matches!(canonical(label).as_bytes(), [b'0'..=b'9']);
    // A letter that comes again is a cell, as in `ab` above `bb`.
    let is_letters = |labels: &[&str]| {
        !labels.iter().all(is_digit) && labels.iter().all(|label| !table.repeats(label))
    };
    if has_top {
        let header = table.tokens(table.rows[0].cells.clone());
        let cols = width.checked_sub(usize::from(has_side))?;
        let labels = top_labels(&header, cols, has_side)?;
        let last = rows
            .last()
            .filter(|_| rows.len() > 1 && labels.len() >= CERTAIN);
        if last.is_some_and(|row| table.tokens(row.cells.clone()) == header) {
            rows.pop();
        }
        // Under labels in line with their cells, a last column of spaces has left no words.
        let is_corner_a_label = labels.len() < header.len() && is_sequence(&header);
        let starts_with =
            |row: &TokenRow, label| table.tokens(row.cells.clone()).starts_with(&[label]);
        let counts_rows_too = header[0] == "0" && starts_with(&rows[0], "1");
        let has_sure_side = table.is_delimited && rows.len() >= CERTAIN;
        if is_corner_a_label && !counts_rows_too && !has_sure_side {
            return None;
        }
        top_len = labels.len();
        has_digit_corner = has_side && header.len() == width && is_digit(&header[0]);
        let has_no_corner = header.len() < width || header[0].is_empty();
        is_certain = (top_len < CERTAIN && is_letters(labels))
            || (has_side && has_no_corner && !table.is_delimited);
    }
    if has_side {
        if rows.iter().any(|row| row.cells.len() < 2) {
            return None;
        }
        let firsts: Vec<&str> = rows
            .iter()
            .map(|row| table.token(row.cells.start))
            .collect();
        if !is_sequence(&firsts) {
            return None;
        }
        let lasts = rows.iter().map(|row| table.token(row.cells.end - 1));
        let has_both_sides =
            firsts.len() >= CERTAIN && width > 2 && lasts.eq(firsts.iter().copied());
        for row in &mut rows {
            row.cells.start += 1;
            row.cells.end -= usize::from(has_both_sides);
        }
        side_len = firsts.len();
        is_certain |= table.has_word_before_cells || (side_len < CERTAIN && is_letters(&firsts));
    }
    // A digit in the corner is the first label of one side, unless both are sure.
    if has_digit_corner && top_len.min(side_len) < CERTAIN {
        return None;
    }
    let longest = top_len.max(side_len);
    let is_plain_digit = |token: &str| matches!(token.as_bytes(), [b'0'..=b'9']);
    let is_styled = |token: &str| {
        token.len() > 1 && matches!(&canonical(token)[..], "0" | "1" | "true" | "false")
    };
    let cells = || {
        rows.iter()
            .flat_map(|row| row.cells.clone())
            .map(|at| table.token(at))
    };
    let last_label = match has_top {
        true => table.token(table.rows[0].cells.end - 1),
        false => table.token(table.rows[0].cells.start),
    };
    let differs_in_style = longest < CERTAIN
        && is_plain_digit(last_label)
        && !cells().any(is_plain_digit)
        && cells().any(is_styled);
    Some(Cut {
        rows,
        longest,
        is_certain: is_certain || differs_in_style || longest >= CERTAIN,
        differs_in_style,
    })
}

/// The labels in a header over `cols` columns. Beside row labels it may have a corner, and may be
/// one short, for row labels on the right.
fn top_labels<'a, 'b>(header: &'b [&'a str], cols: usize, has_side: bool) -> Option<&'b [&'a str]> {
    let most_corners = usize::from(has_side);
    for count in [cols, cols.saturating_sub(most_corners)] {
        let corners = header
            .len()
            .checked_sub(count)
            .filter(|&corners| corners <= most_corners);
        let labels = corners.map(|corners| &header[corners..]);
        if labels.is_some_and(|labels| is_sequence(labels) && (count == cols || count >= CERTAIN)) {
            return labels;
        }
    }
    None
}

/// Reads a table, without its labels if it has any. `has_header` says that a rule stood under its
/// first row.
pub fn read(
    table: &TokenTable,
    has_header: bool,
    context: &Context,
) -> Result<InferredBoard, InputError> {
    let first = table.rows[0].line;
    let whole = table.choose(&table.rows, context.mine);
    if table.has_word_before_cells && cut(table, false, true).or(cut(table, true, true)).is_none() {
        let cause =
            "only some cells have a separator: a cell is one character, and a space is not a cell";
        return Err(first.error(Kind::Syntax, cause));
    }
    let support = whole.as_ref().ok().map(|whole| whole.support);
    let is_proven = support == Some(Support::Proven) && !table.has_word_before_cells;
    let mut fault = None;
    for (has_top, has_side) in [(true, true), (true, false), (false, true)] {
        let Some(cut) = cut(table, has_top, has_side) else {
            continue;
        };
        let is_header = has_header && has_top;
        if is_proven && !cut.differs_in_style && !is_header {
            continue;
        }
        let labelled = table.choose(&cut.rows, context.mine);
        let has_corner = has_top && has_side && !table.token(table.rows[0].cells.start).is_empty();
        // Markdown needs a header, so a short one is labels only if the board reads better so.
        if is_header && !cut.is_certain && support.is_some() {
            let without = labelled.as_ref().ok().map(|labelled| labelled.support);
            let are_both_sound = !has_corner && without.min(support) >= Some(Support::Conventional);
            if without < support && !are_both_sound {
                continue;
            }
            if without <= support || (has_corner && cut.longest == 1) {
                return either(whole, first, context);
            }
        }
        if cut.is_certain || is_header {
            let is_no_better = labelled
                .as_ref()
                .is_ok_and(|it| it.support == Support::Contradicted);
            if is_no_better && !table.has_word_before_cells {
                return either(whole, first, context);
            }
            return labelled;
        }
        match labelled {
            Ok(labelled) if Some(labelled.support) > support => {
                let is_corner_empty = has_top && has_side && !has_corner;
                if is_corner_empty || (cut.longest > 1 && !table.is_compact) {
                    return Ok(labelled);
                }
                let has_safe_cell =
                    labelled.board.mines().count() < labelled.board.rows() * labelled.board.cols();
                if support.is_some() && has_safe_cell && !table.is_compact {
                    return either(whole, first, context);
                }
            }
            Err(error) if error.kind() == Kind::Ambiguous => fault = fault.or(Some(error)),
            _ => {}
        }
    }
    match whole {
        Err(error) if error.kind() == Kind::Mismatch => Err(fault.unwrap_or(error)),
        whole => whole,
    }
}

/// The doubt between labels and cells, which a named format settles.
fn either(
    whole: Result<InferredBoard, InputError>,
    line: Line,
    context: &Context,
) -> Result<InferredBoard, InputError> {
    if context.is_literal {
        return whole;
    }
    Err(line.doubt("the first digits can be a heading, which must go, or cells"))
}

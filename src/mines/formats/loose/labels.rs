//! Takes off the labels of rows and columns, which count up from 0, 1 or A.

use std::vec::Vec;

use super::choice::{Found, Support};
use super::line::{Line, is_separator};
use super::symbols::atoms;
use super::{Given, cells};
use crate::input::InputError;

/// Fewer digits than this count up by chance.
const SURE: usize = 3;

/// The board of some rows. Digits that count their mines are cells, however much they count up.
pub fn read(lines: &[Line], given: Given) -> Result<Found, InputError> {
    let whole = cells::read(lines, given);
    let support = whole.as_ref().ok().map(|found| found.support);
    let first = lines[0];
    if support >= Some(Support::Conventional) {
        // This is how pandas and Markdown head a matrix of 0 and 1 with two columns.
        let is_delimited = first.text.contains([',', ';', '\t', '|']) && !first.text.contains('[');
        if support == Some(Support::Conventional) && is_delimited && first.words().eq(["0", "1"]) {
            given.doubt(first, "the line can be labels (then delete it), or a row")?;
        }
        return whole;
    }
    let (mut complaint, mut has_failed) = (None, false);
    for Unlabelled { rows, cols, labels } in candidates(lines) {
        match cells::read(
            &rows,
            Given {
                cols: cols.or(given.cols),
                ..given
            },
        ) {
            // Wrong digits may be the labels that the last candidate failed to take off.
            Ok(found) if found.support == Support::Contradicted && has_failed => {}
            Ok(found)
                if cols.is_none_or(|cols| cols == found.board.cols())
                    && Some(found.support) >= support =>
            {
                if labels < SURE && support == Some(Support::Partial) {
                    given.doubt(
                        first,
                        "the first digits can be labels (then delete them), or cells",
                    )?;
                    return whole;
                }
                return Ok(found);
            }
            Err(error) if labels >= SURE => complaint = complaint.or(Some(error)),
            _ => {}
        }
        has_failed = true;
    }
    match complaint {
        Some(error) if support <= Some(Support::Contradicted) => Err(error),
        _ => whole,
    }
}

struct Unlabelled<'a> {
    rows: Vec<Line<'a>>,
    /// The columns that a header names.
    cols: Option<usize>,
    /// How many labels have gone.
    labels: usize,
}

/// The rows without both kinds of label, without the header, and without the labels of the rows.
fn candidates<'a>(lines: &[Line<'a>]) -> Vec<Unlabelled<'a>> {
    let mut found = Vec::new();
    let mut add = |rows: Option<Vec<Line<'a>>>, cols: Option<usize>, has_row_labels: bool| {
        found.extend(rows.map(|rows| Unlabelled {
            labels: cols.unwrap_or(0) + if has_row_labels { rows.len() } else { 0 },
            rows,
            cols,
        }));
    };
    if let ([header, below @ ..], cols @ Some(_)) = (lines, count(lines[0])) {
        let below = match below {
            [rows @ .., footer] if footer.text == header.text => rows,
            _ => below,
        };
        if !below.is_empty() {
            add(without_row_labels(below), cols, true);
            add(Some(below.to_vec()), cols, false);
        }
    }
    if lines.len() > 1 {
        add(without_row_labels(lines), None, true);
    }
    found
}

/// The place of `7`, `V7` or `G` in its count. Letters count as spreadsheets count them.
fn ordinal(label: &str) -> Option<usize> {
    if label.len() <= 3 && label.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        let letters = label
            .bytes()
            .map(|byte| usize::from(byte.to_ascii_lowercase() - b'a') + 1);
        return letters.reduce(|value, letter| 26 * value + letter);
    }
    let digits = label.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
    digits
        .trim_end_matches('\u{20e3}')
        .trim_end_matches('\u{fe0f}')
        .parse()
        .ok()
}

/// How many columns a line labels, if it does. Its corner may have anything but a number.
pub fn count(line: Line) -> Option<usize> {
    fn counted<'a>(labels: impl Iterator<Item = &'a str>) -> Option<usize> {
        let mut ordinals = labels.map(ordinal);
        let first = ordinals.next()?.filter(|&first| first <= 1)?;
        // Where there is room for only one digit, 9 is followed by 0.
        ordinals.try_fold(1, |count, ordinal| {
            [first + count, (first + count) % 10]
                .contains(&ordinal?)
                .then_some(count + 1)
        })
    }
    // A corner of words, such as pandas' `Unnamed: 0`, is a whole field.
    let text = line.text.trim_start_matches(is_separator);
    if let Some((corner, rest)) = text.split_once([',', ';', '\t', '|'])
        && corner.trim_end().contains(' ')
        && line.with(corner).is_prose(None)
    {
        return counted(line.with(rest).words()).filter(|&count| count > 1);
    }
    let words = line.words();
    let first = words.clone().next()?;
    if words.clone().nth(1).is_some() {
        let is_corner = first.parse::<u64>().is_err();
        let cornered = counted(words.clone().skip(1)).filter(|&count| is_corner && count > 1);
        return counted(words).or(cornered);
    }
    let is_apart = line.text.starts_with(is_separator) || first.eq_ignore_ascii_case("a");
    let joined = counted(atoms(first)).filter(|&count| count >= SURE || is_apart);
    joined.or_else(|| counted(words).filter(|_| is_apart))
}

/// The rows, if each starts with a label, and those count up, or down as on a chessboard.
fn without_row_labels<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let count = lines.len();
    let strip = |is_joined: bool| {
        let (first, _) = split_label(lines[0].text, is_joined)?;
        let is_upward = first <= 1;
        if !is_upward && (is_joined || !(count - 1..=count).contains(&first)) {
            return None;
        }
        let rows = lines.iter().enumerate().map(|(index, line)| {
            let (label, rest) = split_label(line.text, is_joined)?;
            let wanted = if is_upward {
                first + index
            } else {
                first.checked_sub(index)?
            };
            [wanted, wanted % 10]
                .contains(&label)
                .then_some(line.with(rest))
        });
        rows.collect::<Option<Vec<Line>>>()
    };
    let rows = strip(false).or_else(|| strip(true).filter(|_| count >= SURE))?;
    Some(without_right_labels(lines, &rows).unwrap_or(rows))
}

/// The `rows` without the labels that start the `lines`, where those end them too.
fn without_right_labels<'a>(lines: &[Line], rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let strip = |(line, row): (&Line, &Line<'a>)| {
        let rest = row.text.trim_end().strip_suffix(line.words().next()?)?;
        let rest = rest.trim_end_matches(' ');
        (rest.len() + 1 < row.text.trim_end().len()).then_some(row.with(rest))
    };
    lines
        .iter()
        .zip(rows)
        .map(strip)
        .collect::<Option<Vec<_>>>()
        .filter(|rows| rows.len() >= SURE)
}

/// The ordinal of the label that starts a row, and the rest. A joined label is one digit.
fn split_label(text: &str, is_joined: bool) -> Option<(usize, &str)> {
    if is_joined {
        let (digit, rest) = text.split_at_checked(1)?;
        return Some((digit.parse().ok()?, rest)).filter(|_| !rest.trim().contains(is_separator));
    }
    let text = text.trim_start_matches([' ', '|', '"', '[', '*']);
    let text = ["Row ", "row "]
        .iter()
        .find_map(|word| text.strip_prefix(word))
        .unwrap_or(text);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let ordinal = ordinal(&text[..text.len() - rest.len()])?;
    let marks = [",]", "**", "\"", "]", ":", ")", "."];
    let rest = marks
        .iter()
        .find_map(|mark| rest.strip_prefix(mark))
        .unwrap_or(rest);
    let field = rest.trim_start_matches(' ');
    let row = match field.chars().next().unwrap_or(' ') {
        // It is one half of the row's border.
        '|' if field.trim_end().len() > 1 && field.trim_end().ends_with('|') => field,
        '|' | ',' | ';' | '\t' => &field[1..],
        _ => rest.strip_prefix(' ')?,
    };
    Some((ordinal, row))
}

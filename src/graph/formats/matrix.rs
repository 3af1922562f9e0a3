//! Adjacency matrices, spaced or packed, each perhaps under its order or a title of `showg`.
//!
//! Under its order, a matrix may be only the triangle above its diagonal, as `showg -t` writes it.

use std::vec::Vec;

use super::draft::{self, Arc, Draft, Listing};
use super::text::{Line, SEPARATORS, Text, is_number, number, quoted};
use crate::input::{InputError, InputErrorKind as Kind, Setting};

/// Without the brackets that numpy and Python print.
fn cells(line: Line<'_>) -> impl Iterator<Item = &str> + Clone {
    let cells = line.cells().map(|cell| cell.trim_matches(['[', ']']));
    cells.filter(|cell| !cell.is_empty())
}

fn rows(text: Text<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    text.rows().filter(|&row| cells(row).next().is_some())
}

/// The cells of a row, or the digits of a packed one.
fn entries(line: Line<'_>) -> impl Iterator<Item = &str> {
    let is_bits = |cell: &str| cell.bytes().all(|byte| b"01".contains(&byte));
    let is_packed = cells(line).nth(1).is_none() && cells(line).all(is_bits);
    cells(line).flat_map(move |cell| cell.split_inclusive(move |_| is_packed))
}

fn width(line: Line) -> u64 {
    entries(line).count() as u64
}

/// A line of one number. Packed rows such as `10` look the same.
fn count(line: Line) -> Option<u64> {
    let [count] = line.wholes()?;
    (!line.text.trim_start().starts_with('0')).then_some(count)
}

/// Whether the rows are of 0 and 1, and too wide for edges. A square of other numbers with zeros on
/// its diagonal is no edge list either.
pub fn has_shape(text: Text) -> bool {
    let is_bit = |entry: &str| matches!(number(entry), Some(0.0 | 1.0));
    // In `0,0 0,1` the commas are in names.
    let is_edge = |row: Line| {
        let is_name = |word: &str| word.trim_matches(SEPARATORS).contains(SEPARATORS);
        row.words().nth(1).is_some() && row.words().any(is_name)
    };
    let is_bits = |&row: &Line| entries(row).all(is_bit) && !is_edge(row);
    let is_header = |row: Line| row.order().or(count(row)).is_some();
    let order = rows(text).next().map_or(0, width);
    let is_square = || {
        order > 2 && rows(text).all(|row| width(row) == order) && rows(text).count() as u64 == order
    };
    if rows(text).all(|row| is_bits(&row) || is_header(row)) {
        // Numbers such as 100 and 101, each on its line, are as likely vertices.
        let is_telling =
            |row: Line| (width(row) > 2 && count(row).is_none()) || row.only_word() == Some("01");
        return rows(text).any(|row| row.order().is_some())
            || rows(text).filter(is_bits).any(is_telling)
            || is_square();
    }
    let has_zero =
        |(row, place): (Line, usize)| entries(row).nth(place).and_then(number) == Some(0.0);
    rows(text).zip(0..).all(has_zero) && is_square() && rows(text).flat_map(entries).all(is_number)
}

/// Reads a row from the column `start` on.
fn read_row(
    line: Line,
    (row, start): Arc,
    draft: &mut Draft,
    simple: bool,
) -> Result<(), InputError> {
    let (needed, found) = (draft.vertices - start, width(line));
    if found != u64::from(needed) {
        let cause = format_args!("the row has {found} entries, where its matrix needs {needed}");
        return Err(line.error(Kind::Mismatch, cause));
    }
    for (entry, column) in entries(line).zip(start..) {
        match number(entry) {
            Some(0.0) => {}
            Some(value) if value == 1.0 || simple => draft.add((row, column))?,
            Some(_) => {
                let entry = quoted(entry);
                let cause = format_args!("the entry {entry} may be a weight, or a count of edges");
                return Err(line
                    .error(Kind::Ambiguous, cause)
                    .settled_by(Setting::Simple));
            }
            None => {
                let entry = quoted(entry);
                let cause = format_args!("the entry {entry} is not 0 or 1");
                return Err(line.error(Kind::Syntax, cause));
            }
        }
    }
    Ok(())
}

pub fn read(text: Text, simple: bool, drafts: &mut Vec<Draft>) -> Result<(), InputError> {
    let mut rows = rows(text).peekable();
    while let Some(first) = rows.next() {
        let next_width = rows
            .peek()
            .filter(|row| row.order().is_none())
            .map_or(0, |&row| width(row));
        // A lone `1` or `10` is a row, unless the next line fits under it.
        let is_order = |&count: &u64| {
            count == next_width || (count > 1 && (count == next_width + 1 || width(first) == 1))
        };
        let declared = first.order().or(count(first).filter(is_order));
        let is_triangle = declared == Some(next_width + 1);
        let mut top = declared.is_none().then_some(first);
        let mut draft = Draft::numbered(first, declared.unwrap_or(width(first)), 0)?;
        for row in 0..draft.vertices - u32::from(is_triangle) {
            let Some(line) = top.take().or_else(|| rows.next()) else {
                let cause = format_args!(
                    "an adjacency matrix is square, and this has {row} rows of {}. If it is a \
                     Minesweeper board, convert it to edges first",
                    draft.vertices
                );
                return Err(first.error(Kind::Mismatch, cause));
            };
            let start = if is_triangle { row + 1 } else { 0 };
            read_row(line, (row, start), &mut draft, simple)?;
        }
        if !simple && !is_triangle {
            // A square of 0 and 1 that is not symmetric is as likely a board.
            if draft.listing()? == Listing::OneWay {
                let arc = draft.arcs.iter().find(|(a, b)| a != b);
                return Err(draft.directed(*arc.expect("an arc is listed one way")));
            }
            draft.pair_up()?;
        }
        draft::push(drafts, draft)?;
    }
    Ok(())
}

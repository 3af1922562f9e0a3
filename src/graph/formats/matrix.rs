//! Adjacency matrices, spaced or packed, each perhaps under its order or a title of `showg`.
//!
//! Under its order, a matrix may be only the triangle above its diagonal, as `showg -t` writes it.

use super::draft::{Arc, Draft, Listing};
use super::reading::{Reading, note};
use super::text::{Line, Text, number, quoted};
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

fn width(line: Line) -> u32 {
    entries(line).count() as u32
}

/// A line of one number. Packed rows such as `10` look the same.
fn count(line: Line) -> Option<u64> {
    let [count] = line.wholes()?;
    (!line.text.starts_with('0')).then_some(count)
}

fn is_bit(entry: &str) -> bool {
    matches!(number(entry), Some(0.0 | 1.0))
}

/// Whether a square stands under a row of labels, and perhaps beside a column of them.
pub fn has_labels(text: Text) -> bool {
    let order = rows(text).skip(1).count();
    let labels = |row| cells(row).count().checked_sub(order).filter(|&it| it < 2);
    // A small square of other numbers is as likely edges with weights.
    let is_entry = |cell| is_bit(cell) || (order > 4 && number(cell).is_some());
    let is_row = |row| labels(row).is_some_and(|labels| cells(row).skip(labels).all(is_entry));
    let is_header = |row| labels(row).is_some() && !cells(row).all(is_bit);
    order > 2 && rows(text).take(1).all(is_header) && rows(text).skip(1).all(is_row)
}

/// Whether one of the top rows has only 0 and 1, and is too wide for an edge.
pub fn resembles(text: Text) -> bool {
    rows(text)
        .take(2)
        .any(|row| width(row) > 2 && entries(row).all(is_bit))
}

/// Whether the top rows are pairs, and not of 0 and 1. Any list of numbered edges is a series of
/// weighted 2×2 matrices, so this spares a pass over it.
pub fn is_ruled_out(text: Text) -> bool {
    let pairs = rows(text).take(100).map_while(Line::wholes::<2>);
    pairs.flatten().any(|entry| entry > 1)
}

/// Reads a row from the column `start` on.
fn read_row(
    line: Line,
    (row, start): Arc,
    draft: &mut Draft,
    reading: &mut Reading,
) -> Result<(), InputError> {
    let (needed, found) = (draft.vertices - start, width(line));
    if found != needed {
        let cause = format_args!("the row has {found} entries, where its matrix needs {needed}");
        return Err(line.error(Kind::Mismatch, cause));
    }
    for (entry, column) in entries(line).zip(start..) {
        let Some(value) = number(entry) else {
            let cause = std::format!("the entry {} is not 0 or 1", quoted(entry));
            return Err(line.error(Kind::Syntax, cause));
        };
        if value != 0.0 {
            draft.add((row, column))?;
        }
        if value != 0.0 && value != 1.0 && reading.not_simple.is_none() {
            let entry = quoted(entry);
            let cause = format_args!("the entry {entry} may be a weight, or a count of edges");
            reading.not_simple = Some(line.doubt(cause).settled_by(Setting::Simple));
        }
    }
    Ok(())
}

pub fn read(text: Text<'_>) -> Result<Reading<'_>, InputError> {
    let mut reading = Reading::default();
    let mut rows = rows(text).peekable();
    while let Some(first) = rows.next() {
        let next = rows.peek().filter(|row| row.order().is_none());
        let next_width = next.map_or(0, |&row| u64::from(width(row)));
        // A lone `1` or `10` is a row, unless the next line fits under it.
        let is_order = |&count: &u64| {
            count == next_width || (count > 1 && (count == next_width + 1 || width(first) == 1))
        };
        let declared = first.order().or(count(first).filter(is_order));
        let is_triangle = declared == Some(next_width + 1);
        let mut top = declared.is_none().then_some(first);
        let order = declared.map_or(width(first), |order| order.min(u32::MAX.into()) as u32);
        let mut draft = Draft::numbered(first, order, 0);
        for row in 0..order - u32::from(is_triangle) {
            let Some(line) = top.take().or_else(|| rows.next()) else {
                let cause = format_args!(
                    "an adjacency matrix is square, and this has {row} rows of {order}. If it is \
                     a Minesweeper board, convert it to edges first"
                );
                return Err(first.error(Kind::Mismatch, cause));
            };
            let start = if is_triangle { row + 1 } else { 0 };
            read_row(line, (row, start), &mut draft, &mut reading)?;
        }
        // A square of 0 and 1 that is not symmetric is as likely a board.
        let directed = match draft.arcs.iter().find(|(a, b)| a != b) {
            Some(&arc) if !is_triangle && draft.listing()? == Listing::OneWay => {
                Some(draft.directed(arc))
            }
            _ => draft.pair_up()?,
        };
        note(&mut reading.not_simple, directed);
        // Any few edges with weights are a square of numbers.
        if reading.not_simple.is_some() && (order < 3 || draft.arcs.iter().any(|(a, b)| a == b)) {
            let cause = "this square is not symmetric, or has entries other than 0 and 1";
            reading.unlikely.get_or_insert_with(|| first.doubt(cause));
        }
        reading.push(draft)?;
    }
    Ok(reading)
}

//! The slips of sheets that would add a vertex: comments, totals, missing values, and a name spelled twice.

use std::collections::HashMap;
use std::{format, string::String};

use super::Table;
use super::sheet::Row;
use crate::graph::formats::doubts::refuse_comments;
use crate::graph::formats::draft::Draft;
use crate::graph::formats::header::folded;
use crate::graph::formats::text::{is_number, number, quoted, whole};
use crate::input::InputError;
use crate::util::memory::{self, OutOfMemory};

/// Longer names are not compared.
const LONGEST_NAME: usize = 100;

fn doubt(row: Row, name: &str, cause: &str) -> InputError {
    let name = quoted(name);
    let cause = format_args!("{name} may be a vertex, or {cause}");
    row.line.doubt(&["csv"], cause)
}

/// What is left of a name without its case, a full stop, or the way a whole number is written.
fn spelling(name: &str) -> String {
    match number(name) {
        _ if whole(name).is_some() || name.len() == 1 => name.into(),
        Some(number) if number == number as i64 as f64 => format!("{}", number as i64),
        _ => name.trim_end_matches('.').to_lowercase(),
    }
}

fn refuse_second_spellings(table: &Table, draft: &Draft) -> Result<(), InputError> {
    let mut names = HashMap::new();
    names
        .try_reserve(draft.vertices as usize)
        .map_err(OutOfMemory::from)?;
    memory::ensure(draft.vertices as usize * LONGEST_NAME)?;
    for &row in table.rows {
        for name in table
            .pair(row)
            .into_iter()
            .filter(|name| (1..=LONGEST_NAME).contains(&name.len()))
        {
            let first = *names.entry(spelling(name)).or_insert(name);
            if first != name {
                return Err(doubt(
                    row,
                    name,
                    &format!("another spelling of {}", quoted(first)),
                ));
            }
        }
    }
    Ok(())
}

pub fn refuse(table: &Table, draft: &Draft) -> Result<(), InputError> {
    let Some((&last, above)) = table.rows.split_last() else {
        return Ok(());
    };
    if draft.arcs.is_empty() {
        return Err(last.line.doubt(&["csv"], "no row has both ends of an edge"));
    }
    let mut edges = table.rows.iter().map(|&row| (row.line, table.pair(row)));
    for mark in ['#', '%'] {
        refuse_comments(edges.clone(), mark, &["csv"])?;
    }
    if let Some((line, [_, name])) = edges.find(|(_, ends)| ends[1].contains(" # ")) {
        let name = quoted(name);
        let cause = format_args!("{name} may be a vertex, or end in a comment");
        return Err(line.doubt(&["csv"], cause));
    }
    let label = last.cell(0);
    let is_total = ["total", "totals", "sum"].contains(&&*folded(label));
    if is_total && !above.iter().any(|row| row.cells.contains(&label)) {
        return Err(doubt(last, label, "the label of a row of totals"));
    }
    let word_in = |row| {
        table
            .pair(row)
            .into_iter()
            .position(|name| !name.is_empty() && !is_number(name))
    };
    let mut with_words = table
        .rows
        .iter()
        .filter_map(|&row| Some((row, word_in(row)?)));
    if let Some((row, end)) = with_words.next()
        && 4 * (1 + with_words.count()) < table.rows.len()
    {
        let cause = "a missing value or a label, since most rows have only numbers";
        return Err(doubt(row, table.pair(row)[end], cause));
    }
    refuse_second_spellings(table, draft)
}

//! Finds the delimiter, and whether a text is a sheet at all.

use crate::graph::formats::edges;
use crate::graph::formats::header::{TOP_ROWS, named_ends, stand_apart};
use crate::graph::formats::text::{Line, Text, has_separator, is_number};

fn count_unquoted(line: Line, delimiter: char) -> usize {
    let unquoted = line.text.split('"').step_by(2);
    unquoted.map(|part| part.matches(delimiter).count()).sum()
}

/// What Excel's first line `sep=;` names.
fn declared_delimiter(text: Text) -> Option<char> {
    let rest = text
        .lines()
        .next()?
        .text
        .trim_start()
        .strip_prefix("sep=")?;
    rest.chars().next().filter(char::is_ascii)
}

/// The delimiter that most of the first lines have, if it is in more than half.
pub fn delimiter(text: Text) -> Option<char> {
    let lines = text.lines().take(1000);
    let lines_with = |&delimiter: &char| {
        let has_it = |&line: &Line| count_unquoted(line, delimiter) > 0;
        lines.clone().filter(has_it).count()
    };
    // The last wins a tie. Where commas are in numbers, semicolons part the cells.
    let best = [',', ';', '\t'].into_iter().max_by_key(lines_with);
    let is_in_header = |&delimiter: &char| {
        let mut top = text.lines().take(TOP_ROWS);
        top.any(|line| named_ends(line.text.split(delimiter)).is_some())
    };
    let is_common = |best: &char| 2 * lines_with(best) > lines.clone().count();
    declared_delimiter(text).or(best.filter(|best| is_common(best) || is_in_header(best)))
}

/// Whether the first of some pairs is a header beyond doubt. It takes two of three signs: it names
/// the ends, it has a tab, and there are only numbers below.
fn pairs_have_header(text: Text, first: Line) -> bool {
    let mut words = first.words();
    let Some(names) = words.next().zip(words.next()).map(<[&str; 2]>::from) else {
        return false;
    };
    let below = text.lines().skip(1);
    let others = below.clone().flat_map(|line| line.words().take(2));
    let is_named = named_ends(first.words()).is_some();
    let has_tab = first.text.trim().contains('\t');
    let is_above_numbers = || {
        let least_rows = if is_named { 1 } else { 2 };
        below.clone().nth(least_rows - 1).is_some() && others.clone().all(is_number)
    };
    names[0] != names[1]
        && !names.into_iter().any(is_number)
        && ((is_named && has_tab) || ((is_named || has_tab) && is_above_numbers()))
        && stand_apart(names, others)
}

/// Whether the delimiters in some pairs are within names, as in `0,0 0,1`, or may be.
fn is_within_names(text: Text, delimiter: char) -> bool {
    let is_cell = |word: &str| {
        let is_quoted = word.contains('"') && word.contains(delimiter);
        word.starts_with(delimiter) || word.ends_with(delimiter) || is_quoted || word.contains("{'")
    };
    let is_header = |line: Line| named_ends(line.text.split(delimiter)).is_some();
    if text.lines().take(TOP_ROWS).any(is_header)
        || text.lines().any(|line| edges::columns(line).any(is_cell))
    {
        return false;
    }
    let count = |line: Line| count_unquoted(line, delimiter);
    let is_row = |&line: &Line| line.only_word().is_some_and(has_separator) && count(line) > 0;
    let Some(row) = text.lines().find(is_row) else {
        return true;
    };
    let mut pairs = text.lines().filter(|line| line.only_word().is_none());
    pairs.any(|line| count(line) != count(row))
}

/// Whether a text is better read as a sheet than as an edge list.
pub fn has_shape(text: Text) -> bool {
    let Some(first) = text.lines().next().filter(|_| !text.is_numbers) else {
        return false;
    };
    // Damaged sparse6 may hold anything.
    if first.text.trim_start().starts_with([':', '&', '>']) {
        return false;
    }
    let is_pairs = edges::is_pairs(text);
    match delimiter(text) {
        Some('\t') | None if is_pairs => pairs_have_header(text, first),
        Some('\t') => !edges::has_weights(text),
        None => named_ends(first.words()).is_some() && first.words().nth(2).is_some(),
        Some(delimiter) => !is_pairs || !is_within_names(text, delimiter),
    }
}

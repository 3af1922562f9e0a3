//! An edge list: `u v` for an edge and `u` for a vertex, with any words as names.

use super::draft::Draft;
use super::text::{Line, ONE_EDGE_A_LINE, Text, is_number, number, quoted, whole};
use super::{doubts, foreign};
use crate::input::{InputError, InputErrorKind as Kind};

/// The words of a line without what may follow an edge: networkx's attributes, or a `%` comment.
pub fn columns(line: Line<'_>) -> impl Iterator<Item = &str> {
    let words = line.words().enumerate();
    let words = words.take_while(|(place, word)| *place < 2 || !word.starts_with(['{', '%']));
    words.map(|(_, word)| word)
}

/// Whether no line has more than the two ends of an edge.
pub fn is_pairs(text: Text) -> bool {
    text.lines().all(|line| columns(line).nth(2).is_none())
}

/// The first comment of a file of the KONECT collection names its kind, such as `% sym positive`.
pub fn konect_kind(text: Text<'_>) -> Option<&str> {
    let comment = text.preamble().next()?.text.trim().strip_prefix('%')?;
    let kind = comment.split_ascii_whitespace().next()?;
    ["sym", "asym", "bip"].contains(&kind).then_some(kind)
}

pub fn is_konect(text: Text) -> bool {
    konect_kind(text).is_some()
}

/// The lines with an edge.
fn edge_lines(text: Text<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().filter(|&line| columns(line).nth(1).is_some())
}

/// Whether every edge is followed by as many numbers.
fn has_columns_of_numbers(text: Text) -> bool {
    let width = edge_lines(text).next().map(|line| columns(line).count());
    edge_lines(text)
        .all(|line| Some(columns(line).count()) == width && columns(line).skip(2).all(is_number))
}

/// Whether every edge is followed by numbers that cannot be its first end's further neighbours.
pub fn has_weights(text: Text) -> bool {
    let names = || edge_lines(text).flat_map(|line| columns(line).take(2));
    let mut weights = edge_lines(text).flat_map(|line| columns(line).skip(2));
    let is_word = |name: &str| !is_number(name) && name.contains(char::is_alphanumeric);
    let is_whole = |name: &str| whole(name).is_some();
    has_columns_of_numbers(text)
        && (names().all(is_word)
            || (names().all(|name| is_whole(name) || is_word(name)) && !weights.all(is_whole)))
}

/// Whether a first line like `n n m` or `n m k` counts the lines under it.
fn starts_with_three_counts(text: Text) -> bool {
    let mut lines = text.lines();
    let Some([vertices, counts @ ..]) = lines.next().and_then(Line::wholes::<3>) else {
        return false;
    };
    let is_vertex = |word| number(word).is_some_and(|number| number <= vertices as f64);
    counts.contains(&(lines.clone().count() as u64))
        && lines.all(|line| line.words().take(2).all(is_vertex))
}

fn refuse_third_words(text: Text, is_detected: bool) -> Result<(), InputError> {
    let third = |line| Some((line, columns(line).nth(2)?));
    let Some((line, word)) = text.lines().find_map(third) else {
        return Ok(());
    };
    line.words().try_for_each(|word| line.expect_text(word))?;
    let word = quoted(word);
    if is_konect(text) {
        return Ok(());
    }
    let is_arrow = |word: &str| !word.contains(char::is_alphanumeric);
    if edge_lines(text).all(|line| line.words().nth(1).is_some_and(is_arrow)) {
        let shown = line.quoted();
        let cause = format_args!("{shown} has a mark between its ends: {ONE_EDGE_A_LINE}");
        return Err(line.error(Kind::Ambiguous, cause));
    }
    if has_columns_of_numbers(text) {
        if is_detected && starts_with_three_counts(text) {
            let shown = line.quoted();
            let cause = format_args!("{shown} may be a weighted edge, or counts");
            return Err(line.doubt(&["edges", "mtx"], cause));
        }
        if !is_detected || has_weights(text) {
            return Ok(());
        }
        let cause = format_args!("the third word, {word}, may be a weight, or another neighbour");
        return Err(line.doubt(&["edges", "lists"], cause));
    }
    let cause = format_args!("{word} is a third word, and an edge has two ends");
    if !is_detected {
        return Err(line.error(Kind::Syntax, cause));
    }
    let cause = format_args!(
        "{cause}. The lines may be adjacency lists, or columns, or edges under their counts, which must be only `n m`"
    );
    let error = line.error(Kind::Syntax, cause);
    Err(error.read_by(&["lists", "counted", "csv"]))
}

pub fn read(text: Text, is_detected: bool) -> Result<Draft, InputError> {
    foreign::refuse_konect_bipartite(text)?;
    refuse_third_words(text, is_detected)?;
    let mut draft = Draft::named(text.lines().next().map_or(1, |line| line.number));
    for line in text.lines() {
        let mut words = line.words();
        if let Some(first) = words.next() {
            draft.add_named(line, first, words.next())?;
        }
    }
    if is_detected {
        foreign::refuse_digits(text)?;
        doubts::refuse(text, &draft)?;
    }
    Ok(draft)
}

//! Almost any text reads as an edge list. This refuses those that hardly mean one.

use std::collections::HashSet;
use std::vec::Vec;

use super::draft::Draft;
use super::header::{TOP_ROWS, named_ends, stand_apart};
use super::nauty;
use super::text::{
    Line, ONE_EDGE_A_LINE, SEPARATORS, Text, has_separator, is_number, is_unbalanced, quoted, whole,
};
use crate::input::{InputError, InputErrorKind as Kind};
use crate::util::memory::OutOfMemory;

/// Refuses a text that was taken for an edge list only because no other format fits.
pub fn refuse(text: Text, draft: &Draft) -> Result<(), InputError> {
    if text.is_numbers && !draft.arcs.is_empty() {
        return Ok(());
    }
    for line in text.lines() {
        refuse_marks(line)?;
    }
    let ends = |line| {
        Some((
            line,
            [names(line).next()?, names(line).nth(1).unwrap_or("")],
        ))
    };
    refuse_comments(text.lines().filter_map(ends), '%', &["edges"])?;
    refuse_heading(text)?;
    if draft.arcs.is_empty() {
        refuse_lone_names(text)?;
    }
    refuse_joined_names(text)
}

/// Refuses a first end that starts with the `mark` of a comment, unless that is usual in names: all
/// first ends start with it, or a second end does.
pub fn refuse_comments<'t>(
    mut edges: impl Iterator<Item = (Line<'t>, [&'t str; 2])> + Clone,
    mark: char,
    formats: &'static [&'static str],
) -> Result<(), InputError> {
    if let Some((line, [name, _])) = edges.clone().find(|(_, ends)| ends[0].starts_with(mark))
        && !edges.clone().all(|(_, ends)| ends[0].starts_with(mark))
        && !edges.any(|(_, ends)| ends[1].starts_with(mark))
    {
        let name = quoted(name);
        let cause = format_args!("{name} may be a vertex, or a comment with no space after {mark}");
        return Err(line.doubt(formats, cause));
    }
    Ok(())
}

/// In `1, 2` the comma would become part of a name, and `1,` and `1` two vertices.
fn refuse_marks(line: Line) -> Result<(), InputError> {
    let is_cell = |word: &&str| word.starts_with(SEPARATORS) || word.ends_with(SEPARATORS);
    let mut words = line.words();
    let (first, second) = (words.next(), words.next());
    let is_bracketed = first.zip(second).is_some_and(|(first, second)| {
        first.starts_with(['(', '[', '{', '"'])
            && second.ends_with([')', ']', '}', '"'])
            && [first, second]
                .iter()
                .all(|word| word.len() > 1 && is_unbalanced(word))
    });
    if line.is_fence() {
        let cause = "a fence of Markdown is skipped only around the whole text";
        return Err(line.doubt(&["edges"], cause));
    }
    match first
        .filter(|_| is_bracketed)
        .or(first.into_iter().chain(second).find(is_cell))
    {
        Some(word) => Err(odd_name(line, word, "a name")),
        None => Ok(()),
    }
}

/// Whether a line is words, or a label and its number as in `Nodes: 5`.
fn is_heading(line: &Line) -> bool {
    const LABELS: [&str; 7] = [
        "graph", "case", "test", "example", "vertices", "nodes", "edges",
    ];
    let first = line.words().next().unwrap_or_default();
    let is_label = LABELS.iter().any(|label| first.eq_ignore_ascii_case(label));
    is_label || first.ends_with([':', '=']) || !line.words().any(is_number)
}

/// The names on a line.
fn names(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.words().take(2)
}

/// Whether a line has two names that no other line has.
fn stands_apart(text: Text, line: Line) -> bool {
    let others = text.lines().filter(|other| other.number != line.number);
    let mut own = names(line);
    own.next()
        .zip(own.next())
        .is_some_and(|pair| stand_apart(pair.into(), others.flat_map(names)))
}

/// Whether a few lines of words stand above more lines that have only numbers.
fn has_words_above_numbers(text: Text) -> bool {
    let headings: Vec<Line> = text.lines().take(TOP_ROWS).take_while(is_heading).collect();
    let words = || headings.iter().flat_map(|&line| names(line));
    let recurs =
        |word: &str| !is_number(word) && words().filter(|&other| other == word).count() > 1;
    let body = text.lines().skip(headings.len());
    let mut edges = body.clone().filter(|line| line.only_word().is_none());
    !headings.is_empty()
        && !words().any(recurs)
        && edges.nth(headings.len()).is_some()
        && body.flat_map(names).all(is_number)
}

/// Refuses a title or a header: words at the top that are unlike the names below.
fn refuse_heading(text: Text) -> Result<(), InputError> {
    let mut lines = text.lines();
    let (Some(first), Some(_)) = (lines.next(), lines.clone().next()) else {
        return Ok(());
    };
    let is_header = |&line: &Line| named_ends(names(line)).is_some() && stands_apart(text, line);
    let above_others = text.lines().zip(lines.clone()).map(|(line, _)| line);
    if let Some(line) = above_others.take(TOP_ROWS).find(is_header) {
        let shown = line.quoted();
        let cause = format_args!("{shown} may be an edge, or a header");
        return Err(line.doubt(&["edges", "csv"], cause));
    }
    // A sheet has tabs between its cells, and none within its title.
    let has_tab = |line: Line| line.text.trim().contains('\t');
    let is_above_sheet =
        !has_tab(first) && is_heading(&first) && lines.all(has_tab) && stands_apart(text, first);
    if is_above_sheet || has_words_above_numbers(text) {
        let shown = first.quoted();
        let cause = format_args!(
            "{shown} may be part of the graph, or a title or a header, which a # before it would skip"
        );
        return Err(first.doubt(&["edges"], cause));
    }
    Ok(())
}

fn is_punctuation(c: char) -> bool {
    !c.is_alphanumeric()
}

/// Any text of single words is a list of lone vertices, so one without edges must look it.
fn refuse_lone_names(text: Text) -> Result<(), InputError> {
    let names = text
        .lines()
        .filter_map(|line| Some((line, line.only_word()?)));
    let Some((first_line, first)) = names.clone().next() else {
        return Ok(());
    };
    if nauty::resembles(first) {
        nauty::read(first_line)?;
    }
    let is_row = |(_, name): &(Line, &str)| name.contains('*') || name.chars().all(is_punctuation);
    if let Some((_, row)) = names.clone().find(is_row) {
        let row = quoted(row);
        let cause = format_args!(
            "{row} looks like a row of a Minesweeper board: convert the board to edges first"
        );
        return Err(first_line.error(Kind::Ambiguous, cause));
    }
    let mut rows = names.clone().map(|(_, name)| name).skip(1);
    if let Some(row) = rows.next()
        && row.len() > 2
        && rows.clone().next().is_some()
        && ["01", "YN"].iter().any(|bits| {
            rows.clone()
                .chain([row])
                .all(|other| other.len() == row.len() && other.chars().all(|c| bits.contains(c)))
        })
    {
        let row = quoted(row);
        let cause =
            format_args!("{row} may be a vertex, or a row of bits in no format that is read");
        return Err(first_line.doubt(&["edges"], cause));
    }
    // A count or a lone vertex may stand among joined pairs.
    let mut words = names.filter(|(_, name)| whole(name).is_none());
    let Some((line, name)) = words.next() else {
        return Ok(());
    };
    let is_alone = words.clone().next().is_none();
    let is_shared = |mark: char| words.clone().all(|(_, other)| other.contains(mark));
    // One name may well be `a-b`, `v_1` or `{1}`, but hardly `1-2` or `a->b`.
    let is_plain = |mark: char| {
        let is_in_word = "-_.:'".contains(mark) && name.contains(char::is_alphabetic);
        is_alone && (is_in_word || parts(name).nth(1).is_none())
    };
    let mut marks = name.chars().filter(|&c| is_punctuation(c)).take(16);
    if marks.any(|mark| is_shared(mark) && !is_plain(mark)) {
        return Err(odd_name(line, name, "one vertex"));
    }
    Ok(())
}

fn odd_name(line: Line, name: &str, what: &str) -> InputError {
    let name = quoted(name);
    let cause =
        format_args!("{name} would be {what}, as only format edges takes it: {ONE_EDGE_A_LINE}");
    line.error(Kind::Ambiguous, cause)
}

fn parts(name: &str) -> impl Iterator<Item = &str> {
    name.split(is_punctuation).filter(|part| !part.is_empty())
}

/// The two parts of a name such as `a->b`.
fn halves(name: &str) -> Option<(&str, &str)> {
    let mut parts = parts(name);
    let halves = (parts.next()?, parts.next()?);
    parts.next().is_none().then_some(halves)
}

/// Refuses names that are edges themselves, though some other line has two words.
fn refuse_joined_names(text: Text) -> Result<(), InputError> {
    let pairs = text.lines().filter(|line| line.only_word().is_none());
    let marked = |line: Line, is_marked: fn(&str) -> bool| {
        line.words().take(2).filter(|word| is_marked(word)).count()
    };
    if let Some(line) = pairs.clone().next()
        && text.lines().all(|line| marked(line, has_separator) == 1)
    {
        let shown = line.quoted();
        let cause = format_args!(
            "the ends of {shown} may be parted by the space, or by the comma or semicolon"
        );
        return Err(line.doubt(&["edges", "csv"], cause));
    }
    let lone = text
        .lines()
        .filter_map(|line| Some((line, line.only_word()?)));
    if let Some((line, name)) = lone.clone().find(|(_, name)| has_separator(name))
        && !pairs.clone().any(|line| marked(line, has_separator) > 0)
    {
        return Err(odd_name(line, name, "one vertex"));
    }
    // In `a-b` and `b-c`, one ends as the other starts.
    let mut starts = HashSet::new();
    for (start, _) in lone.clone().filter_map(|(_, name)| halves(name)) {
        starts.try_reserve(1).map_err(OutOfMemory::from)?;
        starts.insert(start);
    }
    let is_chained = |(_, name): &(Line, &str)| {
        !is_number(name)
            && halves(name).is_some_and(|(start, end)| start != end && starts.contains(end))
    };
    match lone.clone().find(is_chained) {
        Some((line, name))
            if !pairs
                .clone()
                .any(|line| marked(line, |name| name.contains(is_punctuation)) > 1) =>
        {
            Err(odd_name(line, name, "one vertex"))
        }
        _ => Ok(()),
    }
}

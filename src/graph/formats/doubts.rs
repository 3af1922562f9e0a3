//! Almost any text reads as an edge list. These are the signs that it was not meant as one.

use std::collections::HashSet;
use std::{format, vec::Vec};

use super::csv::header::{TOP_ROWS, named_ends, stand_apart};
use super::draft::{Draft, Listing};
use super::options::{Format, ReadOptions};
use super::text::{Line, SEPARATORS, Text, is_number, is_unbalanced, quoted, whole};
use super::{counted, edges, nauty};
use crate::input::{InputError, InputErrorKind as Kind, ReadWarning, Setting};
use crate::util::memory::OutOfMemory;

pub const ONE_EDGE_A_LINE: &str =
    "write an edge a line, with only a space or a comma between its ends";

/// Refuses a text that was taken for an edge list only because no other format fits.
pub fn refuse(text: Text, draft: &Draft) -> Result<(), InputError> {
    for line in text.lines() {
        refuse_marks(line)?;
    }
    refuse_heading(text)?;
    if draft.arcs.is_empty() {
        refuse_lone_names(text)?;
    }
    refuse_joined_names(text)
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

/// Refuses a title or a header: words at the top that are unlike the names below.
fn refuse_heading(text: Text) -> Result<(), InputError> {
    let top: Vec<Line> = text.lines().take(TOP_ROWS).collect();
    let names = |line| edges::columns(line).take(2);
    for (place, &line) in top.iter().enumerate() {
        let words: Vec<_> = names(line).collect();
        let others = text.lines().filter(|other| other.number != line.number);
        if let [a, b] = words[..]
            && named_ends(names(line)).is_some()
            && place + 1 < top.len()
            && stand_apart([a, b], others.flat_map(names))
        {
            let cause = format_args!("{} may be an edge, or a header", line.quoted());
            return Err(line.doubt(&["edges", "csv"], cause));
        }
    }
    let headings = top.iter().copied().take_while(is_heading).count();
    let mut words: Vec<_> = top[..headings]
        .iter()
        .flat_map(|&line| names(line))
        .collect();
    words.retain(|word| !is_number(word));
    let is_single = |word: &&str| words.iter().filter(|other| *other == word).count() == 1;
    let body = text.lines().skip(headings);
    let is_numbered = body.clone().flat_map(names).all(is_number)
        && body
            .clone()
            .filter(|line| line.only_word().is_none())
            .nth(headings)
            .is_some();
    // A sheet pads its title with tabs, and puts none within it.
    let is_padded = |line: &Line| line.text.ends_with('\t') && !line.text.trim().contains('\t');
    let has_tab = |line: Line| line.text.trim().contains('\t');
    let is_above_sheet = top
        .first()
        .is_some_and(|line| is_padded(line) && line.only_word().is_none())
        && text.lines().skip(1).any(has_tab);
    if (headings > 0 && is_numbered && words.iter().all(is_single)) || is_above_sheet {
        let cause = format_args!(
            "{} may be part of the graph, or a title or a header, which a # before it would skip",
            top[0].quoted()
        );
        return Err(top[0].doubt(&["edges"], cause));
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
        let cause = format_args!(
            "{} looks like a row of a Minesweeper board: convert the board to edges first",
            quoted(row)
        );
        return Err(first_line.error(Kind::Ambiguous, cause));
    }
    // A count or a lone vertex may stand among joined pairs.
    let mut words = names.filter(|(_, name)| whole(name).is_none());
    let Some((line, name)) = words.next() else {
        return Ok(());
    };
    let is_alone = words.clone().next().is_none();
    let is_shared = |&mark: &char| words.clone().all(|(_, other)| other.contains(mark));
    // One name may well be `a-b` or `v_1`, but hardly `1-2` or `a->b`.
    let is_plain =
        |&mark: &char| is_alone && "-_.'".contains(mark) && name.contains(char::is_alphabetic);
    let marks: HashSet<char> = name
        .chars()
        .filter(|&c| is_punctuation(c))
        .take(64)
        .collect();
    if marks.iter().any(|mark| is_shared(mark) && !is_plain(mark)) && !is_number(name) {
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

/// The two parts of a name such as `a->b`.
fn halves(name: &str) -> Option<(&str, &str)> {
    let mut parts = name.split(is_punctuation).filter(|part| !part.is_empty());
    let halves = (parts.next()?, parts.next()?);
    parts.next().is_none().then_some(halves)
}

/// Refuses names that are edges themselves, though some other line has two words.
fn refuse_joined_names(text: Text) -> Result<(), InputError> {
    let pairs = text.lines().filter(|line| line.only_word().is_none());
    let marked = |line: Line, marks: &dyn Fn(char) -> bool| {
        line.words()
            .take(2)
            .filter(|word| word.contains(marks))
            .count()
    };
    let is_separator = |c| SEPARATORS.contains(&c);
    if let Some(line) = pairs.clone().next()
        && text.lines().all(|line| marked(line, &is_separator) == 1)
    {
        let cause = format_args!(
            "the ends of {} may be parted by the space, or by the comma or semicolon",
            line.quoted()
        );
        return Err(line.doubt(&["edges", "csv"], cause));
    }
    let lone = text
        .lines()
        .filter_map(|line| Some((line, line.only_word()?)));
    if let Some((line, name)) = lone.clone().find(|(_, name)| name.contains(SEPARATORS))
        && !pairs.clone().any(|line| marked(line, &is_separator) > 0)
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
        Some((line, name)) if !pairs.clone().any(|line| marked(line, &is_punctuation) > 1) => {
            Err(odd_name(line, name, "one vertex"))
        }
        _ => Ok(()),
    }
}

/// Adds the warnings of the formats that list edges one by one.
pub fn warn(
    text: Text,
    format: Format,
    options: &ReadOptions,
    drafts: &mut [Draft],
) -> Result<(), InputError> {
    let lists_edges = matches!(format, Format::Edges | Format::Csv | Format::Counted);
    if !lists_edges || options.format == Some(Format::Edges) {
        return Ok(());
    }
    for draft in drafts {
        if options.format.is_none() && format != Format::Counted {
            warn_of_counts(text, format, draft)?;
            warn_of_lost_vertices(text, draft);
        }
        if !options.simple {
            warn_of_directions(text, format, draft)?;
        }
    }
    Ok(())
}

/// Warns of a first line that fits as counts too, if that makes another graph.
fn warn_of_counts(text: Text, format: Format, draft: &mut Draft) -> Result<(), InputError> {
    let size = |draft: &Draft| (draft.vertices, draft.arcs.len());
    // This is how a `Graph` displays.
    let own_header = format!("# {} vertices, {} edges", draft.vertices, draft.arcs.len());
    let Some(first) = text.rows().next() else {
        return Ok(());
    };
    if text.preamble().any(|line| line.text == own_header) || edges::is_konect(text) {
        return Ok(());
    }
    let counts = match counted::fit(text)?.as_deref() {
        None if counted::fits_before_queries(text) => "its queries, which must go".into(),
        None => return Ok(()),
        Some([only]) if size(only) == size(draft) => return Ok(()),
        Some([only]) => format!("{} vertices and {} edges", only.vertices, only.arcs.len()),
        Some(several) => format!("{} graphs", several.len()),
    };
    let read_as = if first.wholes::<1>().is_some() {
        "a vertex"
    } else {
        "an edge"
    };
    let cause = format_args!(
        "{} was read as {read_as}, but it also fits as the start of a contest's input, with {counts}",
        first.quoted()
    );
    let formats: &[&str] = match format {
        Format::Csv => &["csv", "counted"],
        _ => &["edges", "counted"],
    };
    draft
        .warnings
        .push(ReadWarning::new(first.number, cause).read_by(formats));
    Ok(())
}

/// The number of vertices in a comment of SNAP, `# Nodes: 7 Edges: 9`, or KONECT, `% 9 7 7`.
fn declared_vertices(text: Text, line: Line) -> Option<u64> {
    let words: Vec<_> = line.text.split_ascii_whitespace().take(5).collect();
    match words[..] {
        ["#", "Nodes:", count, ..] => whole(count),
        ["%", edges, count, _] if edges::is_konect(text) => whole(edges).and(whole(count)),
        _ => None,
    }
}

/// Warns of vertices that a comment counts and no line names.
fn warn_of_lost_vertices(text: Text, draft: &mut Draft) {
    let found = draft.vertices;
    let mut counts = text
        .preamble()
        .filter_map(|line| Some((line, declared_vertices(text, line)?)));
    if let Some((line, count)) = counts.find(|&(_, count)| count > found.into()) {
        let cause = format_args!(
            "this comment counts {count} vertices, but only the {found} that are named were read: \
             give each other one a line"
        );
        draft.warnings.push(ReadWarning::new(line.number, cause));
    }
}

/// Warns of edges that are listed in both directions, since parallel edges cancel.
fn warn_of_directions(text: Text, format: Format, draft: &mut Draft) -> Result<(), InputError> {
    let is_directed = || {
        let says_so = |line: Line| line.text.starts_with("# Directed graph");
        edges::konect_kind(text) == Some("asym") || text.preamble().any(says_so)
    };
    let which = match draft.listing()? {
        Listing::BothWays => "every edge is",
        Listing::Mixed(_) if is_directed() => "some edges of this directed graph are",
        _ => return Ok(()),
    };
    let cause = format_args!(
        "{which} listed in both directions, and each such pair was read as two parallel edges, \
         though it may mean one"
    );
    let formats: &[&str] = if format == Format::Edges {
        &["edges"]
    } else {
        &[]
    };
    let warning = ReadWarning::new(draft.line, cause).read_by(formats);
    draft.warnings.push(warning.settled_by(Setting::Simple));
    Ok(())
}

//! The doubts about a list of edges that is read all the same, since it may be just that.

use std::{format, vec::Vec};

use super::draft::{Draft, Listing};
use super::options::{Format, ReadOptions};
use super::text::{Line, Text, whole};
use super::{counted, edges};
use crate::input::{InputError, ReadWarning, Setting};

/// Adds the warnings of the formats that list edges one by one.
pub fn add(
    text: Text,
    format: Format,
    options: &ReadOptions,
    drafts: &mut [Draft],
) -> Result<(), InputError> {
    let lists_edges = matches!(format, Format::Edges | Format::Csv | Format::Counted);
    if !lists_edges || options.format == Some(Format::Edges) {
        return Ok(());
    }
    let says_directed = |line: Line| line.text.starts_with("# Directed graph");
    let is_directed =
        edges::konect_kind(text) == Some("asym") || text.preamble().any(says_directed);
    for draft in drafts {
        if options.format.is_none() && format != Format::Counted {
            warn_of_counts(text, format, draft)?;
            warn_of_lost_vertices(text, draft);
        }
        if !options.simple {
            warn_of_directions(format, is_directed, draft)?;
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
        None if counted::fits_among_other_lines(text) => {
            "queries, labels or names, which must go".into()
        }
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
fn warn_of_directions(
    format: Format,
    is_directed: bool,
    draft: &mut Draft,
) -> Result<(), InputError> {
    let which = match draft.listing()? {
        Listing::BothWays => "every edge is",
        Listing::Mixed(_) if is_directed => "some edges of this directed graph are",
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

//! An edge list: `u v` for an edge and `u` for a vertex, with any words as names.
//!
//! Weights may follow each edge, or networkx's attributes. The comments at the top can say more.

use std::vec::Vec;

use super::doubts::{self, Layout};
use super::draft::{Draft, Name, merge_repeats};
use super::reading::{Reading, note};
use super::text::{Line, Text, is_mark, is_number, quoted, whole};
use crate::input::{InputError, InputErrorKind as Kind, Setting};

/// What the comments of SNAP, of KONECT or of a displayed `Graph` say.
#[derive(Default)]
pub struct Preamble<'t> {
    /// The line that counts the vertices, and their number.
    vertices: Option<(Line<'t>, u64)>,
    /// KONECT's `sym`, `asym` or `bip`.
    konect: Option<&'t str>,
    is_simple: bool,
    /// Whether it is that of a `Graph`, and counts the lines with an edge.
    counts_edges: bool,
}

impl<'t> Preamble<'t> {
    pub fn of(text: Text<'t>) -> Self {
        let mut said = Self::default();
        for line in text.all_lines().take_while(|line| line.is_comment()) {
            let words: Vec<_> = line.text.split_ascii_whitespace().take(6).collect();
            let count = match words[..] {
                ["%", kind @ ("sym" | "asym" | "bip"), ref weights @ ..] => {
                    said.konect = Some(kind);
                    said.is_simple = !weights.iter().any(|kind| {
                        kind.starts_with("multi") || ["positive", "dynamic"].contains(kind)
                    });
                    continue;
                }
                ["%", edges, count, _] if said.konect.is_some() => whole(edges).and(whole(count)),
                ["#", "Nodes:", count, "Edges:", ..] => {
                    said.is_simple = true;
                    whole(count)
                }
                ["#", "FromNodeId", "ToNodeId", ..] => {
                    said.is_simple = true;
                    continue;
                }
                ["#", count, "vertices,", edges, "edges"] if said.vertices.is_none() => {
                    let found = text
                        .lines()
                        .filter(|line| line.only_word().is_none())
                        .count();
                    said.counts_edges = whole(edges) == Some(found as u64);
                    whole(count)
                }
                _ => continue,
            };
            said.vertices = count.map(|count| (line, count)).or(said.vertices);
        }
        said
    }

    /// Whether it shows that the text is an edge list.
    pub fn is_signature(&self) -> bool {
        self.is_simple || self.konect.is_some() || self.counts_edges
    }
}

/// The words of a line without what may follow an edge: networkx's attributes, or a `%` comment.
fn columns(line: Line<'_>) -> impl Iterator<Item = &str> + Clone {
    let words = line.words().enumerate();
    let words = words.take_while(|(place, word)| *place < 2 || !word.starts_with(['{', '%']));
    words.map(|(_, word)| word)
}

/// Checks that the words after an edge are numbers, and returns how many they are.
fn count_weights<'t>(
    line: Line,
    words: impl Iterator<Item = &'t str>,
) -> Result<usize, InputError> {
    let mut count = 0;
    for word in words {
        if count == 0 && line.words().take(2).any(is_mark) {
            let shown = quoted(line.text);
            let cause = format_args!("{shown} has a mark beside its ends: leave only a space");
            return Err(line.error(Kind::Syntax, cause));
        }
        if !is_number(word) {
            line.expect_text(word)?;
            let cause = std::format!("{} is no weight, and an edge has two ends", quoted(word));
            return Err(line.error(Kind::Syntax, cause));
        }
        count += 1;
    }
    Ok(count)
}

/// A name that may be part of a comment, or of a row of CSV.
fn odd_name(draft: &Draft) -> Option<InputError> {
    let has_comma = |name: &Name| name.text.contains([',', ';']);
    let are_tuples = draft.names.iter().all(has_comma);
    draft.names.iter().find_map(|name| {
        if name
            .text
            .strip_prefix('%')
            .is_some_and(|rest| whole(rest).is_none())
        {
            return Some(doubts::about(name, "may start a comment, or be a name"));
        }
        let is_cells = has_comma(name) && !are_tuples && !name.text.starts_with(['(', '[', '{']);
        is_cells.then(|| doubts::about(name, "may be two cells, or one name").read_by(&["csv"]))
    })
}

pub fn read(text: Text<'_>) -> Result<Reading<'_>, InputError> {
    let said = Preamble::of(text);
    if said.konect == Some("bip") {
        let cause = "KONECT's bipartite form numbers each side from 1: give the sides other \
                     names, and delete the comments";
        return Err(text.first().error(Kind::Unsupported, cause));
    }
    let mut draft = Draft::named(text.first());
    let mut layout = Layout::default();
    let mut width = None;
    for line in text.lines() {
        let mut words = columns(line);
        let (Some(a), b) = (words.next(), words.next()) else {
            continue;
        };
        layout.row(line.number, words.clone().next(), &draft);
        let a = draft.vertex(line, a.into())?;
        let Some(b) = b else { continue };
        let b = draft.vertex(line, b.into())?;
        let weights = count_weights(line, words)?;
        if *width.get_or_insert(weights) != weights && said.konect.is_none() {
            let cause = "this line and the first edge have different numbers of columns";
            return Err(line.error(Kind::Mismatch, cause));
        }
        draft.add((a, b))?;
    }

    let mut reading = Reading::default();
    let is_counted = said
        .vertices
        .is_some_and(|(_, count)| count == u64::from(draft.vertices));
    if said.is_simple || said.konect.is_some() {
        let word = draft.names.iter().find(|name| whole(&name.text).is_none());
        let cause = "is no number, as the vertices of SNAP and KONECT are. It may be a name";
        reading.unlikely = word.map(|name| doubts::about(name, cause));
        reading.doubt = doubts::lost_column(&draft, &layout);
    } else if !(said.counts_edges && is_counted) {
        reading.unlikely = doubts::unlikely(&draft, &layout)?;
        reading.doubt = doubts::whole_edges(&draft)?.or_else(|| odd_name(&draft));
        note(&mut reading.doubt, doubts::doubt(&draft, &layout)?);
        // LGL has `# vertex` above the neighbours of each.
        let comments = || text.lines_where(|line| line.is_comment());
        let is_vertex = |line: Line| {
            line.text
                .strip_prefix("# ")
                .is_some_and(|it| draft.has_name(it))
        };
        if comments().any(is_vertex) || (draft.arcs.is_empty() && comments().next().is_some()) {
            let cause = "the lines with # may be part of a board or of the format LGL, or comments";
            note(&mut reading.doubt, Some(draft.line.doubt(cause)));
        }
        if width > Some(2) || (width > Some(0) && draft.line.wholes::<1>().is_some()) {
            let cause = "these rows of numbers may be a matrix, a contest's input, or edges";
            note(&mut reading.unlikely, Some(draft.line.doubt(cause)));
        }
    }
    if let Some((line, count)) = said
        .vertices
        .filter(|&(_, count)| count > u64::from(draft.vertices))
    {
        reading.doubt = Some(line.doubt(format_args!(
            "this counts {count} vertices, and the list names {}: give each other one a line, \
             unless the count is wrong",
            draft.vertices
        )));
    }
    if said.is_simple {
        merge_repeats(&mut draft.arcs)?;
    } else if said.konect.is_some() && draft.has_repeats()? {
        let cause = "some pairs are listed more than once, and may be parallel edges or one edge";
        reading.repeats = Some(draft.line.doubt(cause).settled_by(Setting::Simple));
    }
    reading.push_listed(draft)?;
    Ok(reading)
}

//! graph6 and sparse6, the formats of nauty. Each character from `?` to `~` holds six bits.

use std::format;
use std::ops::RangeInclusive;
use std::string::{String, ToString};

use super::draft::Draft;
use super::reading::Reading;
use super::text::{Line, Lines, Text};
use crate::graph::model::multigraph::{Graph, GraphError};
use crate::input::{InputError, InputErrorKind as Kind};

type Fault = (Kind, String);

const ALPHABET: RangeInclusive<char> = '?'..='~';
const HEADERS: [&str; 2] = [">>graph6<<", ">>sparse6<<"];

/// The endings of files that are known to be in these formats even when they are empty.
pub const ENDINGS: [&str; 4] = ["g6", "s6", "graph6", "sparse6"];

/// Whether a word that does not decode is more likely a damaged graph than a name.
pub fn resembles(word: &str) -> bool {
    let in_alphabet = word.chars().all(|c| ALPHABET.contains(&c));
    let is_lower_case = word.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    word.starts_with([':', ';', '&', '>']) || (in_alphabet && !is_lower_case)
}

fn without_header(word: &str) -> &str {
    let rest = HEADERS.iter().find_map(|header| word.strip_prefix(header));
    rest.unwrap_or(word)
}

/// The graph of a line and its code, or `None` for a header alone.
pub fn read(line: Line<'_>) -> Result<Option<(Graph, &str)>, InputError> {
    let spaced = || line.error(Kind::Syntax, "a line of graph6 or sparse6 has no spaces");
    match without_header(line.only_word().ok_or_else(spaced)?) {
        "" => Ok(None),
        word => match decode(word) {
            Ok(graph) => Ok(Some((graph, word))),
            Err((kind, cause)) => line.expect_text(word).and(Err(line.error(kind, cause))),
        },
    }
}

fn lines(text: Text<'_>) -> Lines<'_> {
    text.lines_where(|line| !line.is_comment() && !line.is_fence())
}

pub fn has_signature(text: Text) -> bool {
    lines(text).next().is_some_and(|line| read(line).is_ok())
}

/// The graphs of a text that is held, to compare them with another reading of it.
pub fn read_all(text: Text<'_>) -> Result<Reading<'_>, InputError> {
    let mut reading = Reading::default();
    for line in lines(text) {
        if let Some((graph, _)) = read(line)? {
            let mut draft = Draft::numbered(line, graph.vertex_count(), 0);
            graph.edges().iter().try_for_each(|&edge| draft.add(edge))?;
            reading.push(draft)?;
        }
    }
    Ok(reading)
}

fn decode(word: &str) -> Result<Graph, Fault> {
    if word.starts_with(['&', ';']) || word.starts_with(">>") {
        let cause = "only graph6 and sparse6 can be read, not digraph6 or incremental sparse6";
        return Err((Kind::Unsupported, cause.into()));
    }
    let sparse = word.strip_prefix(':');
    let groups = sparse.unwrap_or(word);
    if let Some(c) = groups.chars().find(|c| !ALPHABET.contains(c)) {
        let cause = format!("{c:?} is no character of graph6 or sparse6");
        return Err((Kind::Syntax, cause));
    }
    let (vertices, body) = split_size(groups.as_bytes())?;
    match sparse {
        Some(_) => sparse6(vertices, body),
        None => graph6(vertices, body),
    }
}

/// The number of vertices takes one, three or six groups.
fn split_size(groups: &[u8]) -> Result<(u32, &[u8]), Fault> {
    let parts = match groups {
        [b'~', b'~', rest @ ..] => rest.split_at_checked(6),
        [b'~', rest @ ..] => rest.split_at_checked(3),
        _ => groups.split_at_checked(1),
    };
    let cut = || {
        (
            Kind::Truncated,
            "the line ends within its number of vertices".into(),
        )
    };
    let (size, body) = parts.ok_or_else(cut)?;
    let size = size
        .iter()
        .fold(0, |size, &group| size << 6 | u64::from(group - b'?'));
    let too_many = |_| {
        (
            Kind::Range,
            format!("{size} vertices are too many: the limit is {}", u32::MAX),
        )
    };
    Ok((size.try_into().map_err(too_many)?, body))
}

fn bits(groups: &[u8]) -> impl Iterator<Item = bool> {
    groups
        .iter()
        .flat_map(|group| (0..6).rev().map(move |bit| (group - b'?') >> bit & 1 == 1))
}

fn add_edge(graph: &mut Graph, a: u32, b: u32) -> Result<(), Fault> {
    graph.add_edge(a, b).map_err(refused)
}

fn refused(error: GraphError) -> Fault {
    match error {
        GraphError::OutOfMemory => (Kind::Io, error.to_string()),
        _ => (Kind::Range, error.to_string()),
    }
}

/// A bit for each pair of vertices, by the higher one and then the lower.
fn graph6(vertices: u32, body: &[u8]) -> Result<Graph, Fault> {
    let pairs = u64::from(vertices) * u64::from(vertices.saturating_sub(1)) / 2;
    let needed = pairs.div_ceil(6);
    if body.len() as u64 != needed {
        let found = body.len();
        let cause = format!(
            "in graph6, {vertices} vertices need a length of {needed} after the size, not {found}"
        );
        return Err((Kind::Mismatch, cause));
    }
    let mut graph = Graph::new(vertices);
    let ones = body
        .iter()
        .map(|group| (group - b'?').count_ones() as usize);
    graph.reserve(ones.sum()).map_err(refused)?;
    let mut bits = bits(body);
    for b in 0..vertices {
        for a in 0..b {
            if bits.next() == Some(true) {
                add_edge(&mut graph, a, b)?;
            }
        }
    }
    if bits.any(|bit| bit) {
        return Err((
            Kind::Syntax,
            "in graph6, the bits after the last pair are 0".into(),
        ));
    }
    Ok(graph)
}

/// Steps of a flag, which moves on to the next vertex, and a number. A number above the current
/// vertex jumps there, and any other is an edge to it.
fn sparse6(vertices: u32, body: &[u8]) -> Result<Graph, Fault> {
    let width = (u32::BITS - vertices.saturating_sub(1).leading_zeros()) as usize;
    let mut graph = Graph::new(vertices);
    let mut bits = bits(body);
    let mut left = 6 * body.len();
    let mut current = 0u64;
    while left > width {
        current += u64::from(bits.next() == Some(true));
        let other = bits
            .by_ref()
            .take(width)
            .fold(0, |number, bit| number << 1 | u64::from(bit));
        if current.max(other) >= vertices.into() {
            break;
        }
        left -= width + 1;
        if other > current {
            current = other;
        } else {
            add_edge(&mut graph, other as u32, current as u32)?;
        }
    }
    // Only the filling of the last character may be left.
    if left >= 6 {
        let cause = format!("in sparse6, an edge is cut short or leaves the {vertices} vertices");
        return Err((Kind::Mismatch, cause));
    }
    Ok(graph)
}

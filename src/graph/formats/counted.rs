//! A contest's input: `n m` on one line or two, or `n` alone, and then the edges.
//!
//! There may be several graphs, with or without their number first. nauty's `showg -e` writes this
//! too, with titles, and with several edges to a line.

use std::iter::Peekable;
use std::vec::Vec;

use super::draft::Draft;
use super::reading::Reading;
use super::text::{Line, Lines, Text, quoted, whole};
use crate::input::{InputError, InputErrorKind as Kind};
use crate::util::memory;

/// The graphs of a text, with the ends of their edges as written.
struct Cases<'t> {
    text: Text<'t>,
    rows: Peekable<Lines<'t>>,
    drafts: Vec<Draft<'t>>,
    /// Whether any edge has further columns.
    has_weights: bool,
    /// Whether any graph comes without the number of its edges.
    lacks_count: bool,
}

/// The edges of a line. `showg` puts two spaces between them. Any other line has one, and perhaps
/// its weights.
fn edges_of(line: Line<'_>) -> impl Iterator<Item = Line<'_>> {
    let pieces = line.text.split("  ");
    let pieces = pieces.map(move |text| Line { text, ..line });
    let are_pairs = pieces.clone().all(|piece| piece.wholes::<2>().is_some());
    let whole_line = (!are_pairs).then_some(line);
    pieces.filter(move |_| are_pairs).chain(whole_line)
}

fn has_vertex(draft: &Draft, number: u32) -> bool {
    draft.arcs.iter().any(|&(a, b)| a == number || b == number)
}

impl<'t> Cases<'t> {
    fn next_row(&mut self, what: &str) -> Result<Line<'t>, InputError> {
        self.rows.next().ok_or_else(|| self.text.ended(what))
    }

    /// Takes a line that is one number.
    fn lone_number(&mut self) -> Option<u64> {
        let [number] = self.rows.peek()?.wholes()?;
        self.rows.next();
        Some(number)
    }

    /// Reads one graph. Among several, a second lone number starts the next graph and is no `m`.
    fn read_case(&mut self, is_alone: bool) -> Result<(), InputError> {
        let mut header = self.next_row("the number of vertices")?;
        let order = header.order();
        if order.is_some() {
            header = self.next_row("the number of vertices")?;
        }
        let mut cells = header.cells();
        let vertices = header.whole(cells.next(), "the number of vertices")?;
        let edges = match cells.next() {
            None if is_alone => self.lone_number(),
            None => None,
            word => Some(header.whole(word, "the number of edges")?.into()),
        };
        if cells.next().is_some() || order.is_some_and(|order| order != u64::from(vertices)) {
            let cause = "is not the number of vertices, and perhaps that of the edges";
            return Err(header.error(
                Kind::Syntax,
                format_args!("{} {cause}", quoted(header.text)),
            ));
        }
        let mut draft = Draft::numbered(header, vertices, 0);
        self.lacks_count |= edges.is_none();
        self.read_edges(&mut draft, edges)?;
        memory::reserve(&mut self.drafts, 1)?;
        self.drafts.push(draft);
        Ok(())
    }

    /// Without a `count`, the edges end at a lone number.
    fn read_edges(&mut self, draft: &mut Draft, count: Option<u64>) -> Result<(), InputError> {
        let (vertices, header) = (draft.vertices, draft.line.number);
        let mut width = None;
        let (mut has_zero, mut has_last) = (false, false);
        while count.is_none_or(|count| (draft.arcs.len() as u64) < count) {
            let is_edge = |row: &Line| count.is_some() || row.cells().nth(1).is_some();
            let Some(row) = self.rows.next_if(is_edge) else {
                break;
            };
            for edge in edges_of(row) {
                let mut cells = edge.cells();
                let mut end = || edge.whole(cells.next(), "an end of the edge");
                let (a, b) = (end()?, end()?);
                let weights = cells.count();
                if *width.get_or_insert(weights) != weights {
                    let cause = "this edge and the first have different numbers of columns";
                    return Err(edge.error(Kind::Mismatch, cause));
                }
                self.has_weights |= weights > 0;
                has_zero |= a.min(b) == 0;
                has_last |= a.max(b) == vertices;
                if a.max(b) > vertices || (has_zero && has_last) {
                    let cause = format_args!(
                        "the edge {a} {b} leaves the {vertices} vertices of line {header}, \
                         whether they are numbered from 0 or from 1"
                    );
                    return Err(edge.error(Kind::Range, cause));
                }
                draft.add((a, b))?;
            }
        }
        match (count, draft.arcs.len()) {
            (Some(count), found) if count != found as u64 => {
                let cause = format_args!("this counts {count} edges, but there are {found}");
                Err(InputError::new(Kind::Mismatch, Some(header), cause))
            }
            _ => Ok(()),
        }
    }

    /// Reads the number of graphs and then the graphs. Returns whether that is the whole text.
    fn read_tests(&mut self) -> Result<bool, InputError> {
        let count = self.lone_number().unwrap_or(0);
        for _ in 0..count {
            self.read_case(false)?;
        }
        let has_vertices = self.drafts.iter().all(|draft| draft.vertices > 0);
        Ok(count > 0 && has_vertices && self.rows.peek().is_none())
    }

    /// Reads one graph, and any more that start with `n m` or a title, up to a closing `0 0`.
    fn read_series(&mut self) -> Result<(), InputError> {
        self.read_case(true)?;
        while let Some(&row) = self.rows.peek() {
            let counts = row.wholes::<2>();
            if counts == Some([0, 0]) && self.rows.clone().nth(1).is_none() {
                break;
            }
            if row.order().is_some() {
                self.read_case(false)?;
            } else if counts.is_none() || unless_unfit(self.read_case(false))?.is_none() {
                let header = self.drafts.last().map_or(0, |draft| draft.line.number);
                let cause = format_args!(
                    "the input goes on after the edges that line {header} counts, and not with \
                     another whole graph"
                );
                return Err(row.error(Kind::Mismatch, cause));
            }
        }
        Ok(())
    }

    /// A graph with neither vertex 0 nor vertex `n` is numbered as the others are, or else from 1.
    fn renumbered(mut self) -> Vec<Draft<'t>> {
        let has_title = self.text.rows().next().and_then(Line::order).is_some();
        let any_from_0 = self.drafts.iter().any(|draft| has_vertex(draft, 0));
        let has_last = |draft: &Draft| has_vertex(draft, draft.vertices);
        let from_0 = any_from_0 || (has_title && !self.drafts.iter().any(has_last));
        for draft in self
            .drafts
            .iter_mut()
            .filter(|draft| !from_0 || has_last(draft))
        {
            draft.first_number = 1;
            draft
                .arcs
                .iter_mut()
                .for_each(|arc| *arc = (arc.0 - 1, arc.1 - 1));
        }
        self.drafts
    }
}

/// `None` for a text that does not fit. A lack of memory must not choose another reading.
fn unless_unfit<T>(result: Result<T, InputError>) -> Result<Option<T>, InputError> {
    match result {
        Err(error) if error.kind() == Kind::Io => Err(error),
        result => Ok(result.ok()),
    }
}

pub fn read(text: Text<'_>) -> Result<Reading<'_>, InputError> {
    let start = || Cases {
        text,
        rows: text.rows().peekable(),
        drafts: Vec::new(),
        has_weights: false,
        lacks_count: false,
    };
    let mut cases = start();
    let is_tests = unless_unfit(cases.read_tests())? == Some(true);
    if !is_tests {
        cases = start();
        cases.read_series()?;
    }
    let mut reading = Reading::default();
    let (first, drafts) = (text.first(), &cases.drafts);
    let mut arcs = drafts.iter().flat_map(|draft| &draft.arcs);
    let is_bare = arcs.clone().next().is_none() && first.order().is_none();
    let is_tree = |draft: &Draft| draft.arcs.len() + 1 == draft.vertices as usize;
    if is_bare && drafts.len() > 1 && (cases.lacks_count || !is_tests) {
        let cause = "each line may count a graph with no edge, or be something else";
        reading.unlikely = Some(first.doubt(cause));
    } else if cases.has_weights
        && drafts[0].vertices > 2
        && arcs.clone().nth(2).is_some()
        && arcs.all(|&(a, b)| a.max(b) < 2)
    {
        let cause = "the rows of 0 and 1 may be a matrix, a board, or edges with weights";
        reading.unlikely = Some(first.doubt(cause));
    } else if cases.lacks_count && (is_bare || (cases.has_weights && !drafts.iter().all(is_tree))) {
        let cause = "this may count vertices, but what follows may be something other than edges";
        reading.doubt = Some(first.doubt(cause));
    } else if cases.lacks_count
        && drafts[0].arcs.len() == drafts[0].vertices as usize
        && !has_vertex(&drafts[0], drafts[0].vertices)
    {
        reading.doubt = Some(first.doubt("this may count the edges, or the vertices"));
    } else if first.text.contains([',', ';']) && first.order().is_none() {
        reading.doubt = Some(first.doubt("this may be a row of CSV, or counts"));
    } else if let [_, .., last] = &drafts[..]
        && last.arcs.is_empty()
        && cases.has_weights
        && !is_tests
    {
        let cause = "this may count a graph with no edge, or be a query";
        reading.doubt = Some(last.line.doubt(cause));
    }
    for draft in cases.renumbered() {
        reading.push_listed(draft)?;
    }
    Ok(reading)
}

/// Whether the first line may be counts, in a text that this format does not quite read: the count
/// is off, or there are queries, labels or names.
pub fn resembles(text: Text) -> bool {
    let mut rows = text.rows();
    let counts = rows
        .next()
        .and_then(|row| row.cells().take(5).map(whole).collect());
    let (n, others): (u64, &[u64]) = match Option::<Vec<u64>>::as_deref(&counts) {
        // A list of vertices counts up.
        Some(&[n]) => {
            return n > 0 && rows.next().and_then(Line::wholes) != Some([n.saturating_add(1)]);
        }
        Some([n @ 2..=0xffff_ffff, others @ ..]) => (*n, others),
        _ => return false,
    };
    let is_lone = |row: Line| row.cells().nth(1).is_none();
    let within = |vertices| {
        let is_within = |&row: &Line| {
            is_lone(row)
                || row
                    .cells()
                    .take(2)
                    .filter_map(whole)
                    .all(|end| end <= vertices)
        };
        rows.clone().take_while(is_within).count() as u64
    };
    let (below, leading) = (rows.clone().count() as u64, within(n));
    let total = others.iter().copied().fold(0, u64::saturating_add);
    let fits = |&m: &u64| {
        let is_near = below.abs_diff(m) < 2 || below == total || (m > n && others.len() == 1);
        let is_swapped = below == n && within(m) == below;
        is_swapped || (m > 1 && leading >= m.min(below) && (is_near || rows.clone().any(is_lone)))
    };
    // A tree needs no count of its edges.
    below > 1 && (others.iter().any(fits) || (leading == below && below + 1 == n))
}

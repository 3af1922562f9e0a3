//! A contest's input: `n m` on one line or two, or `n` alone, and then the edges.
//!
//! There may be several graphs, with or without their number first. nauty's `showg -e` writes this
//! too, with titles, and with several edges to a line.

use std::iter::Peekable;
use std::vec::Vec;

use super::draft::{self, Draft};
use super::edges;
use super::text::{Line, Lines, Text, is_number};
use crate::input::{InputError, InputErrorKind as Kind};

/// The graphs of a text, with the ends of their edges as written.
struct Cases<'t> {
    text: Text<'t>,
    rows: Peekable<Lines<'t>>,
    drafts: Vec<Draft>,
}

/// The edges of a line. `showg` puts two spaces between them. Any other line has one, and perhaps
/// its weights.
fn edges_of(line: Line<'_>) -> impl Iterator<Item = Line<'_>> {
    let pieces = line.text.trim().split("  ");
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
            word => Some(header.whole(word, "the number of edges")?),
        };
        if cells.next().is_some() || order.is_some_and(|order| order != vertices) {
            let cause = "is not the number of vertices, and perhaps that of the edges";
            return Err(header.error(Kind::Syntax, format_args!("{} {cause}", header.quoted())));
        }
        let mut draft = Draft::numbered(header, vertices, 0)?;
        self.read_edges(&mut draft, edges)?;
        draft::push(&mut self.drafts, draft)
    }

    /// Without a `count`, the edges end at a lone number.
    fn read_edges(&mut self, draft: &mut Draft, count: Option<u64>) -> Result<(), InputError> {
        let (vertices, header) = (draft.vertices, draft.line);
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
                let (a, b) = (end()? as u32, end()? as u32);
                let weights = cells.count();
                if *width.get_or_insert(weights) != weights {
                    let cause = "this edge and the first have different numbers of columns";
                    return Err(edge.error(Kind::Mismatch, cause));
                }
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
                let header = self.drafts.last().map_or(0, |draft| draft.line);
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
    fn renumbered(mut self) -> Vec<Draft> {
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

/// All the graphs or none, since a wrong count shows only later.
pub fn read(text: Text) -> Result<Vec<Draft>, InputError> {
    let start = || Cases {
        text,
        rows: text.rows().peekable(),
        drafts: Vec::new(),
    };
    let mut cases = start();
    if unless_unfit(cases.read_tests())? != Some(true) {
        cases = start();
        cases.read_series()?;
    }
    Ok(cases.renumbered())
}

/// The graphs of a text that fits this format by more than chance.
pub fn fit(text: Text) -> Result<Option<Vec<Draft>>, InputError> {
    let starts_with_pair = text.rows().next().and_then(Line::wholes::<2>).is_some();
    // Each line of the star `1 0`, `2 0`, `3 0` would be a graph.
    let is_telling = |drafts: &Vec<Draft>| match &drafts[..] {
        [only] => only.vertices > 0,
        // A last line such as `3 0` is as likely a query.
        [.., last] if starts_with_pair => {
            let has_edges = |draft: &Draft| draft.arcs.len() > 1;
            !last.arcs.is_empty() && (drafts.iter().all(has_edges) || !edges::is_pairs(text))
        }
        _ => drafts.iter().any(|draft| !draft.arcs.is_empty()) || !edges::is_pairs(text),
    };
    Ok(unless_unfit(read(text))?.filter(is_telling))
}

/// Under `n n`, the rows of a matrix or of a board would fit as weighted edges between 0 and 1.
fn refuse_square_of_bits(text: Text) -> Result<(), InputError> {
    let mut rows = text.rows();
    let is_bits = |row: Line| row.cells().all(|cell| ["0", "1"].contains(&cell));
    if let Some(header) = rows.next()
        && let Some([height @ 3..=u64::MAX, width]) = header.wholes()
        && height == width
        && rows.all(is_bits)
    {
        let cause = "the rows of 0 and 1 may be weighted edges, a Minesweeper board, or an \
                     adjacency matrix, which is read with only its order above it";
        return Err(header.doubt(&["counted"], cause));
    }
    Ok(())
}

/// Whether it fits, with weights, titles or several edges to a line, which an edge list has not.
pub fn fits_as_no_edge_list(text: Text) -> Result<bool, InputError> {
    let is_wide = |row: Line| {
        row.cells()
            .nth(2)
            .is_some_and(|cell| !cell.starts_with(['{', '%']))
    };
    let Some(drafts) = fit(text)?.filter(|_| text.rows().any(is_wide)) else {
        return Ok(false);
    };
    refuse_square_of_bits(text)?;
    // Under `n` alone, wide rows are as likely lists of neighbours, unless they make a tree.
    let mut rows = text.rows();
    let has_n_alone =
        rows.next().and_then(Line::wholes::<1>).is_some() && rows.next().is_some_and(is_wide);
    Ok(!has_n_alone || drafts[0].arcs.len() + 1 == drafts[0].vertices as usize)
}

/// Whether the first line fits as counts, though the text has more than this format reads.
pub fn fits_among_other_lines(text: Text) -> bool {
    let mut rows = text.rows();
    let Some(first) = rows.next() else {
        return false;
    };
    let below = rows.clone().count() as u64;
    let is_edge = |row: Line, vertices| row.wholes().is_some_and(|[a, b]| a.max(b) <= vertices);
    let has_edges = |skipped, edges: u64, vertices| {
        let mut rows = rows.clone().skip(skipped);
        edges > 1 && (0..edges).all(|_| rows.next().is_some_and(|row| is_edge(row, vertices)))
    };
    if let Some([vertices]) = first.wholes() {
        // A tree, and then anything.
        return has_edges(0, vertices.saturating_sub(1), vertices);
    }
    let Some([vertices, edges]) = first.wholes() else {
        return false;
    };
    let after = below.saturating_sub(edges);
    let counts_queries = |row: Line| row.wholes().is_some_and(|[count]| count == after - 1);
    let has_queries = has_edges(0, edges, vertices)
        && (after == 1 || rows.clone().nth(edges as usize).is_some_and(counts_queries));
    let has_labels = after == 1 && has_edges(1, edges, vertices);
    // `n k` above a tree. A cycle may well start with `n 1`.
    let is_tree = edges > 1 && below + 1 == vertices && has_edges(0, below, vertices);
    let is_named = |row: Line| row.cells().count() == 2 && !row.cells().any(is_number);
    has_queries || has_labels || is_tree || (below == edges && edges > 1 && rows.all(is_named))
}

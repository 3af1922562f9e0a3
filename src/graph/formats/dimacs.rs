//! DIMACS and PACE: `c` comments, `p edge n m`, and then `e u v` or `u v`, numbered from 1.

use std::vec::Vec;

use super::draft::{Draft, merge_repeats};
use super::reading::Reading;
use super::text::{Line, Lines, Text, is_number, quoted};
use crate::input::{InputError, InputErrorKind as Kind};

/// The problems of DIMACS, in which a repeated edge is one edge.
const SIMPLE: [&str; 10] = [
    "edge", "edges", "col", "clq", "graph", "sp", "max", "min", "asn", "mat",
];
/// The problems of PACE, in which it is a parallel one.
const PARALLEL: [&str; 8] = ["tw", "td", "tdp", "ocr", "ds", "cep", "tww", "vc"];

fn lines(text: Text<'_>) -> Lines<'_> {
    text.lines_where(|line| !line.text.starts_with(['c', '#', '%']))
}

fn is_problem(line: &Line) -> bool {
    line.words().next() == Some("p")
}

pub fn has_problem_line(text: Text) -> bool {
    lines(text).next().is_some_and(|line| {
        let words: Vec<_> = line.words().take(4).collect();
        matches!(words[..], ["p", kind, n, m] if !is_number(kind) && is_number(n) && is_number(m))
    })
}

/// The graph without its edges, their number, and the kind of problem.
fn read_problem(line: Line<'_>) -> Result<(Draft<'_>, usize, &str), InputError> {
    let mut words = line.words();
    let (Some("p"), Some(kind)) = (words.next(), words.next()) else {
        let cause = "DIMACS starts with a line such as `p edge 5 4`";
        return Err(line.error(Kind::Syntax, cause));
    };
    if !SIMPLE
        .iter()
        .chain(&PARALLEL)
        .any(|known| kind.eq_ignore_ascii_case(known))
    {
        let kind = quoted(kind);
        let cause = format_args!("a problem of the kind {kind} is no graph, as `p edge` is");
        return Err(line.error(Kind::Unsupported, cause));
    }
    let mut vertices = line.whole(words.next(), "the number of vertices")?;
    // PACE's crossing problem counts the two sides of its graph apart.
    if kind == "ocr" {
        let free = line.whole(words.next(), "the number of free vertices")?;
        let too_many = || line.error(Kind::Range, "there are too many vertices");
        vertices = vertices.checked_add(free).ok_or_else(too_many)?;
    }
    let edges = line.whole(words.next(), "the number of edges")?;
    Ok((Draft::numbered(line, vertices, 1), edges as usize, kind))
}

fn read_edge(line: Line, draft: &mut Draft) -> Result<(), InputError> {
    let mut words = line.words().peekable();
    match words.next_if(|word| !is_number(word)) {
        None | Some("e" | "a") => {}
        // The weights, places and parameters of vertices.
        Some("n" | "v" | "d" | "x") => return Ok(()),
        Some(word) => {
            let word = quoted(word);
            let cause = format_args!("no line of DIMACS starts with {word}");
            return Err(line.error(Kind::Syntax, cause));
        }
    }
    let a = draft.vertex_at(line, words.next())?;
    let b = draft.vertex_at(line, words.next())?;
    draft.add((a, b))
}

pub fn read(text: Text<'_>) -> Result<Reading<'_>, InputError> {
    let mut reading = Reading::default();
    let mut lines = lines(text).peekable();
    while let Some(problem) = lines.next() {
        let (mut draft, count, kind) = read_problem(problem)?;
        // With a cutwidth, the crossing problem lists an order of its vertices before the edges.
        while lines
            .next_if(|line| kind == "ocr" && line.wholes::<1>().is_some())
            .is_some()
        {}
        while let Some(line) = lines.next_if(|line| !is_problem(line)) {
            read_edge(line, &mut draft)?;
        }
        let listed = draft.arcs.len();
        let is_simple = SIMPLE.iter().any(|known| kind.eq_ignore_ascii_case(known));
        if is_simple {
            merge_repeats(&mut draft.arcs)?;
        }
        if count != listed && count != draft.arcs.len() {
            let cause = format_args!("this counts {count} edges, but there are {listed}");
            if count != 2 * listed || !is_simple {
                return Err(problem.error(Kind::Mismatch, cause));
            }
            let cause = format_args!("{cause}: half may be missing, or it may count each twice");
            reading.doubt.get_or_insert_with(|| problem.doubt(cause));
        }
        reading.push(draft)?;
    }
    Ok(reading)
}

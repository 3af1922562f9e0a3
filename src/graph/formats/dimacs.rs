//! DIMACS and PACE: `c` comments, `p edge n m`, and then `e u v` or `u v`, numbered from 1.

use std::vec::Vec;

use super::draft::{self, Draft, merge_repeats};
use super::text::{Line, Text, is_number, quoted};
use crate::input::{InputError, InputErrorKind as Kind, ReadWarning};

/// Problems whose lines are clauses or sets, and only look like edges.
const NO_GRAPHS: [&str; 5] = ["cnf", "wcnf", "sat", "hs", "htd"];

fn lines(text: Text<'_>) -> impl Iterator<Item = Line<'_>> {
    let lines = text.lines();
    lines.filter(|line| !line.text.trim_start().starts_with('c'))
}

fn is_problem(line: &Line) -> bool {
    line.words().next() == Some("p")
}

pub fn has_problem_line(text: Text) -> bool {
    lines(text).next().filter(is_problem).is_some_and(|line| {
        let words: Vec<_> = line.words().take(4).collect();
        matches!(words[..], [_, kind, n, m] if !is_number(kind) && is_number(n) && is_number(m))
    })
}

/// The graph without its edges, and their number.
fn read_problem(line: Line) -> Result<(Draft, u64), InputError> {
    let mut words = line.words();
    let (Some("p"), Some(kind)) = (words.next(), words.next()) else {
        let cause = "DIMACS starts with a line such as `p edge 5 4`";
        return Err(line.error(Kind::Syntax, cause));
    };
    if NO_GRAPHS.contains(&kind) {
        let cause = format_args!("a problem of the kind {kind} is no graph");
        return Err(line.error(Kind::Unsupported, cause));
    }
    let mut vertices = line.whole(words.next(), "the number of vertices")?;
    // PACE's crossing problem counts the two sides of its graph apart.
    if kind == "ocr" {
        vertices += line.whole(words.next(), "the number of free vertices")?;
    }
    let edges = line.whole(words.next(), "the number of edges")?;
    Ok((Draft::numbered(line, vertices, 1)?, edges))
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

pub fn read(text: Text, drafts: &mut Vec<Draft>) -> Result<(), InputError> {
    let mut lines = lines(text).peekable();
    while let Some(problem) = lines.next() {
        let (mut draft, count) = read_problem(problem)?;
        while let Some(line) = lines.next_if(|line| !is_problem(line)) {
            read_edge(line, &mut draft)?;
        }
        let listed = draft.arcs.len() as u64;
        merge_repeats(&mut draft.arcs)?;
        if count != listed && count != draft.arcs.len() as u64 {
            let cause = format_args!("this counts {count} edges, but there are {listed}");
            if count != 2 * listed {
                return Err(problem.error(Kind::Mismatch, cause));
            }
            let cause = format_args!("{cause}: it counts each twice, or half are missing");
            draft.warnings.push(ReadWarning::new(problem.number, cause));
        }
        draft::push(drafts, draft)?;
    }
    Ok(())
}

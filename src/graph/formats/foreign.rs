//! Formats that cannot be read, by their signatures and file endings.

use std::collections::HashSet;
use std::vec::Vec;

use super::draft::{Draft, Listing};
use super::text::{Line, Text, is_number, whole};
use super::{boards, counted, csv, edges, matrix};
use crate::input::{InputError, InputErrorKind as Kind};
use crate::util::memory::OutOfMemory;

const BOARD: &str = "a Minesweeper board";
const GZIP: &str = "compressed with gzip";
const WORKBOOK: &str = "a workbook or a zip archive";

/// `.net` and `.graph` are not here, since edge lists have them too.
const ENDINGS: [(&[&str], &str); 12] = [
    (&["dot", "gv"], "DOT"),
    (&["gml"], "GML"),
    (&["graphml"], "GraphML"),
    (&["gexf"], "GEXF"),
    (&["paj", "pajek"], "Pajek"),
    (&["lgl"], "LGL"),
    (&["metis"], "METIS"),
    (&["tgf"], "TGF"),
    (&["sif"], "SIF"),
    (&["gz"], GZIP),
    (&["xlsx", "xls", "ods", "zip"], WORKBOOK),
    (
        &[
            "avf", "evf", "evfs", "mvf", "rmv", "mbf", "rawvf", "pbm", "mine", "board", "hdu",
        ],
        BOARD,
    ),
];

fn refusal(line: Option<u64>, sign: &str, name: &str) -> InputError {
    let remedy = match name {
        BOARD => "convert the board to edges first",
        GZIP => "unpack it first",
        WORKBOOK => "save the sheet as CSV, or unpack it",
        _ => "convert it first",
    };
    let cause = format_args!(
        "{sign} {name}, which is not read as a graph: {remedy}, as docs/graph.md shows"
    );
    // The rows of a board could be names too.
    let kind = if name == BOARD {
        Kind::Ambiguous
    } else {
        Kind::Unsupported
    };
    InputError::new(kind, line, cause)
}

pub fn refuse_ending(ending: &str) -> Result<(), InputError> {
    match ENDINGS
        .iter()
        .find(|(endings, _)| endings.contains(&ending))
    {
        Some((_, name)) => Err(refusal(None, "by its ending, this file is", name)),
        None => Ok(()),
    }
}

/// `start` is the first few bytes.
pub fn refuse_binary(start: &[u8]) -> Result<(), InputError> {
    match start {
        [0x1f, 0x8b, ..] => Err(refusal(None, "this is", GZIP)),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Err(refusal(None, "this is", WORKBOOK))
        }
        _ => Ok(()),
    }
}

/// The name of a format whose first words show it, whatever lines they are on.
fn by_first_words(text: Text) -> Option<&'static str> {
    const DOT_COMMENTS: [&str; 4] = ["//", "/*", "* ", "*/"];
    let is_comment = |line: &Line| {
        DOT_COMMENTS
            .iter()
            .any(|start| line.text.trim_start().starts_with(start))
    };
    let top = text.lines().take(40).filter(|line| !is_comment(line));
    let words = top.flat_map(Line::words).take(40);
    let first = words.clone().next()?;
    let starts_with = |keywords: &[&str]| {
        let keyword = first.split(['{', '[']).next().unwrap_or_default();
        keywords
            .iter()
            .any(|known| keyword.eq_ignore_ascii_case(known))
    };
    let has_tag = |tag| first.starts_with('<') && words.clone().any(|word| word.contains(tag));
    let opens_list =
        |(word, next): (&str, &str)| word == "graph[" || (word, next) == ("graph", "[");
    // networkx's attributes have braces too.
    let opens_block = |word: &str| word.contains('{') && !word.starts_with("{'") && word != "{}";
    let before_blocks = words.clone().take_while(|word| !opens_block(word));
    let is_alone = text.lines().next()?.only_word().is_some();
    Some(if has_tag("<graphml") {
        "GraphML"
    } else if has_tag("<gexf") {
        "GEXF"
    } else if starts_with(&["<?xml"]) {
        "XML"
    } else if starts_with(&["graph", "creator", "version"])
        && before_blocks.zip(words.clone().skip(1)).any(opens_list)
    {
        "GML"
    } else if starts_with(&["graph", "digraph", "strict"])
        && words.clone().take(12).any(opens_block)
    {
        "DOT"
    } else if starts_with(&["*vertices", "*network"]) {
        "Pajek"
    } else if starts_with(&["leda.graph"]) {
        "LEDA"
    } else if first.starts_with(";n") && text.body.trim_end().ends_with('.') {
        "the compact form of dreadnaut"
    } else if is_alone && first.starts_with("b'") && first.ends_with('\'') {
        "bytes as Python prints them"
    } else {
        return None;
    })
}

/// networkx's other adjacency list has `vertex degree`, and then `neighbour {attributes}` lines.
fn is_multiline_list(text: Text) -> bool {
    let is_neighbour = |line: Line| {
        let mut words = line.cells();
        words.next().is_some_and(|name| !name.starts_with('{'))
            && words
                .next()
                .is_some_and(|word| word == "{}" || word.starts_with("{'"))
    };
    let has_degree = |line: Line| line.cells().nth(1).and_then(whole).is_some();
    text.lines().next().is_some_and(has_degree)
        && text
            .lines()
            .all(|line| has_degree(line) || is_neighbour(line))
        && text.lines().any(is_neighbour)
}

/// LGL has `# vertex`, and then a line for each neighbour, perhaps with a weight.
fn is_lgl(text: Text) -> Result<bool, InputError> {
    let mut heads = HashSet::new();
    let mut head = None;
    let mut has_weights = false;
    for line in text.all_lines() {
        let words: Vec<_> = line.text.split_ascii_whitespace().take(3).collect();
        match words[..] {
            [] => {}
            ["#", name] => {
                head = Some(name);
                heads.try_reserve(1).map_err(OutOfMemory::from)?;
                heads.insert(name);
            }
            [name] if head.is_some() && !name.starts_with('#') => {}
            [name, weight] if head.is_some_and(|head| head != name) && is_number(weight) => {
                has_weights = true
            }
            _ => return Ok(false),
        }
    }
    // A comment of one word above some edges looks the same, but names no vertex.
    let mut names = text.lines().filter_map(|line| line.words().next());
    Ok(match has_weights {
        true => heads.len() > 1 && names.any(|name| heads.contains(name)),
        false => names
            .next()
            .is_some_and(|name| heads.len() > 1 || head.map(is_number) == Some(is_number(name))),
    })
}

/// METIS has `n m`, and then a line for each vertex with its neighbours, numbered from 1.
fn is_metis(text: Text, ending: &str) -> Result<bool, InputError> {
    let mut lines = text.all_lines().filter(|&line| !text.is_comment(line));
    let Some(header) = lines.find(|line| line.words().next().is_some()) else {
        return Ok(false);
    };
    let counts: Option<Vec<u64>> = header.words().take(5).map(whole).collect();
    let Some([vertices, edges @ 1..=u64::MAX, weights @ ..]) = counts.as_deref() else {
        return Ok(false);
    };
    let filled = text.lines().count() as u64 - 1;
    if filled > *vertices || (lines.clone().count() as u64) + 1 < *vertices {
        return Ok(false);
    }
    if weights.iter().any(|&code| code > 0) {
        return Ok(ending == "graph" && text.lines().any(|line| line.words().nth(3).is_some()));
    }
    let mut draft = Draft::named(header.number);
    for (line, vertex) in lines.zip(1..) {
        for word in line.words() {
            match word.parse() {
                Ok(neighbour) if neighbour != vertex => draft.add((vertex, neighbour))?,
                _ => return Ok(false),
            }
        }
    }
    // A contest's cycle can be both.
    Ok(draft.arcs.len() as u64 == edges.saturating_mul(2)
        && draft.listing()? == Listing::BothWays
        && (ending == "graph" || counted::fit(text)?.is_none()))
}

/// Refuses a text that has the signature of another format.
pub fn refuse_text(text: Text, ending: &str) -> Result<(), InputError> {
    let name = if let Some(name) = by_first_words(text) {
        name
    } else if boards::has_header(text) || boards::has_cells(text) {
        BOARD
    } else if is_lgl(text)? && !matrix::has_shape(text) && !csv::has_shape(text) {
        "LGL"
    } else if is_metis(text, ending)? {
        "METIS"
    } else if is_multiline_list(text) {
        "a multiline adjacency list of networkx"
    } else {
        return refuse_konect_bipartite(text);
    };
    Err(looks_like(text, name))
}

/// KONECT numbers each side of a bipartite graph from 1, so `1 1` is no loop.
pub fn refuse_konect_bipartite(text: Text) -> Result<(), InputError> {
    if edges::konect_kind(text) == Some("bip") {
        return Err(looks_like(text, "KONECT's bipartite form"));
    }
    Ok(())
}

/// Refuses the boards of digits alone, once they are known to be no matrix and no contest's input.
pub fn refuse_digits(text: Text) -> Result<(), InputError> {
    if boards::has_digits(text) || boards::is_list_of_mines(text) {
        return Err(looks_like(text, BOARD));
    }
    Ok(())
}

fn looks_like(text: Text, name: &str) -> InputError {
    let line = text.lines().next().map_or(text.start, |line| line.number);
    refusal(Some(line), "this looks like", name)
}

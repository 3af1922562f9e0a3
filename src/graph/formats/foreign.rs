//! Formats that cannot be read, by their signatures and file endings.

use super::text::{Line, Text};
use crate::input::{InputError, InputErrorKind as Kind};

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
    let cause = format_args!("{sign} {name}, which is not read as a graph: {remedy}");
    InputError::new(Kind::Unsupported, line, cause)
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

/// The name of a format whose first line shows it.
fn by_signature(text: Text) -> Option<&'static str> {
    // DOT has the comments of C.
    let is_code = |line: Line| {
        !line.is_comment()
            && !["//", "/*", "* ", "*/"]
                .iter()
                .any(|it| line.text.starts_with(it))
    };
    let mut lines = text.lines_where(is_code);
    let first = lines.next()?.text;
    let word = first.split([' ', '\t', '{', '[']).next()?;
    let is = |keywords: &[&str]| {
        keywords
            .iter()
            .any(|known| word.eq_ignore_ascii_case(known))
    };
    let top = || {
        [first]
            .into_iter()
            .chain(lines.clone().take(3).map(|line| line.text))
    };
    let opens = |bracket| top().any(|line| line.ends_with(bracket));
    let is_cells =
        |line: Line| line.text.len() > 2 && line.text.bytes().all(|byte| b"*.".contains(&byte));
    Some(if is(&["<?xml", "<graphml", "<graphml>", "<gexf"]) {
        "XML, such as GraphML or GEXF"
    } else if is(&["graph", "creator", "version"]) && opens('[') {
        "GML"
    } else if is(&["graph", "digraph", "strict"])
        && (opens('{') || first.contains("{ ") || first.contains("--") || first.contains("->"))
    {
        "DOT"
    } else if is(&["*vertices", "*network"]) {
        "Pajek"
    } else if is(&["leda.graph"]) {
        "LEDA"
    } else if first.starts_with("b'") && first.ends_with('\'') && word == first {
        "bytes as Python prints them"
    } else if text.lines().take(3).any(is_cells) {
        BOARD
    } else {
        return None;
    })
}

pub fn refuse_text(text: Text) -> Result<(), InputError> {
    let line = Some(text.first().number);
    by_signature(text).map_or(Ok(()), |name| Err(refusal(line, "this looks like", name)))
}

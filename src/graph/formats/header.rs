//! What tells a header from an edge.

use std::{string::String, vec::Vec};

use super::text::is_number;

/// What headers call the two ends of an edge, alone or as in `source_id` and `FromNodeId`.
const ENDS: [[&str; 2]; 22] = [
    ["source", "target"],
    ["from", "to"],
    ["source", "destination"],
    ["source", "dest"],
    ["src", "dst"],
    ["src", "dest"],
    ["src", "tgt"],
    ["src", "trg"],
    ["start", "end"],
    ["origin", "destination"],
    ["origin", "dest"],
    ["head", "tail"],
    ["parent", "child"],
    ["node1", "node2"],
    ["nodea", "nodeb"],
    ["nodeu", "nodev"],
    ["vertex1", "vertex2"],
    ["vertexa", "vertexb"],
    ["name1", "name2"],
    ["id1", "id2"],
    ["u", "v"],
    ["i", "j"],
];

/// The letters and digits of a cell, in lower case.
pub fn folded(cell: &str) -> String {
    let letters = cell.chars().take(64).filter(|c| c.is_alphanumeric());
    letters.map(|c| c.to_ascii_lowercase()).collect()
}

/// The places of the two ends, if the cells are a header that names them.
pub fn named_ends<'c>(cells: impl Iterator<Item = &'c str>) -> Option<[usize; 2]> {
    let names: Vec<String> = cells.take(64).map(folded).collect();
    let extras = ["", "id", "node", "nodeid", "vertex", "name", "label"];
    let place = |end: &str, extra: &str| {
        let is_end = |name: &String| {
            name.strip_prefix(end) == Some(extra) || name.strip_suffix(end) == Some(extra)
        };
        names.iter().position(is_end)
    };
    let in_words = |extra| {
        let places = |[a, b]: &[&str; 2]| Some([place(a, extra)?, place(b, extra)?]);
        ENDS.iter().find_map(places)
    };
    extras.into_iter().find_map(in_words)
}

/// Whether two names are of one family: the same but for a number at the end, or both one letter.
pub fn are_alike(a: &str, b: &str) -> bool {
    // One name is compared with all the others, so its length must not count each time.
    if a.len().max(b.len()) > 64 {
        return a == b || [a, b].iter().all(|name| name.len() > 32);
    }
    let [a_stem, b_stem] = [a, b].map(|name| name.trim_end_matches(|c: char| c.is_ascii_digit()));
    let is_letter = |name: &str| name.chars().count() == 1 && !is_number(name);
    a_stem == b_stem || (is_letter(a) && is_letter(b)) || (is_number(a) && is_number(b))
}

/// Whether these two are a header even where vertices have the same names.
pub fn is_usual(names: [&str; 2]) -> bool {
    ENDS[..2].iter().any(|usual| *usual == names.map(folded))
}

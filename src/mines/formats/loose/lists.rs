//! Nested lists, as Python, numpy, JSON, C and their kin print them.

use std::vec::Vec;

use super::symbols::{atoms, is_cell, is_word};
use super::text::{Line, QUOTES, SEPARATORS};
use crate::input::{InputError, InputErrorKind as Kind};

pub const OPENERS: [char; 3] = ['[', '{', '('];
const DEEPEST: usize = 8;
/// A key is looked at again for each matrix under it, so only this much of it counts.
const LONGEST_KEY: usize = 128;

/// The text between a pair of brackets.
struct List<'a> {
    inside: Line<'a>,
    /// Whether it has keys, as JSON's objects and Python's dictionaries do.
    is_object: bool,
    /// The text between the list or the bracket before it, and this one.
    before: &'a str,
    children: Vec<List<'a>>,
    /// The text after its last child.
    after_children: &'a str,
}

/// The matrices in a list.
struct Matrices<'a> {
    rows: Vec<Vec<Line<'a>>>,
    /// The name under which the first one stands.
    key: &'a str,
}

pub fn elided(line: Line) -> InputError {
    let cause = "\"...\" stands for cells that were left out when this was printed";
    line.error(Kind::Truncated, cause)
}

/// Takes a list from the start of `line`, which runs to the end of the text, and gives the rows of
/// each matrix in it. `None` if the list is not closed.
pub fn read<'a>(
    line: &mut Line<'a>,
    before: &'a str,
) -> Result<Option<Vec<Vec<Line<'a>>>>, InputError> {
    let start = *line;
    let Some(list) = parse(line, before, 0) else {
        let inside = start.text[1..].trim_start();
        if inside.starts_with(['[', '{', '"']) {
            return Err(start.error(Kind::Truncated, "the list that starts here has no end"));
        }
        return Ok(None);
    };
    let mut matrices = Matrices {
        rows: Vec::new(),
        key: "",
    };
    matrices.collect(&list, "")?;
    if matrices.rows.is_empty() && list.children.iter().chain([&list]).any(|it| it.is_object) {
        let cause = "this object holds no list of rows, and its keys could be rows or columns";
        return Err(start.error(Kind::Unsupported, cause));
    }
    Ok(Some(matrices.rows))
}

/// Takes a list from the start of `rest`.
fn parse<'a>(rest: &mut Line<'a>, before: &'a str, depth: usize) -> Option<List<'a>> {
    let closer = match rest.text.as_bytes()[0] {
        b'[' => b']',
        b'{' => b'}',
        _ => b')',
    };
    rest.text = &rest.text[1..];
    let inside = *rest;
    let mut children = Vec::new();
    loop {
        let (between, next) = up_to_bracket(rest.text)?;
        rest.number += between.matches('\n').count() as u64;
        rest.text = &rest.text[between.len()..];
        if next == closer {
            let len = inside.text.len() - rest.text.len();
            rest.text = &rest.text[1..];
            let text = &inside.text[..len];
            return Some(List {
                inside: inside.with(text),
                is_object: closer == b'}'
                    && ["\":", "':", ": ["]
                        .iter()
                        .any(|key_end| text.contains(key_end)),
                before,
                children,
                after_children: between,
            });
        }
        if !OPENERS.contains(&next.into()) || depth == DEEPEST {
            return None;
        }
        children.push(parse(rest, between, depth + 1)?);
    }
}

/// The text before the next bracket, and that bracket. Those in strings and in `np.int64(1)` do not
/// count.
fn up_to_bracket(text: &str) -> Option<(&str, u8)> {
    let bytes = text.as_bytes();
    let mut at = 0;
    loop {
        match *bytes.get(at)? {
            b'"' => at += 1 + text[at + 1..].find('"')?,
            b'(' if is_scalar_call(&text[..at]) => at += text[at..].find(')')?,
            bracket @ (b'[' | b']' | b'{' | b'}' | b'(' | b')') => {
                return Some((&text[..at], bracket));
            }
            _ => {}
        }
        at += 1;
    }
}

fn is_scalar_call(before: &str) -> bool {
    let module = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    module.ends_with("np.") && !before.ends_with("array")
}

impl<'a> List<'a> {
    /// The name before it, as in `"board": [`.
    fn key(&self) -> Option<&'a str> {
        let name = self.before.trim_end().strip_suffix([':', '='])?;
        let name = name.trim_end().trim_end_matches(QUOTES);
        let key = name
            .rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_')
            .next()?;
        Some(&key[..key.len().min(LONGEST_KEY)])
    }

    /// Its cells, if it is a flat list or a call such as `array([0, 1])` around one.
    fn row(&self) -> Option<Line<'a>> {
        match &self.children[..] {
            [] if !self.is_object => Some(Line {
                // A comma may follow the last item.
                text: self.inside.text.trim_end().trim_end_matches(','),
                is_listed: true,
                ..self.inside
            }),
            [only] if self.before.ends_with(|c: char| c.is_ascii_alphabetic()) => {
                only.row().filter(|_| only.children.is_empty())
            }
            _ => None,
        }
    }

    /// Its rows, if it is a list of flat lists, of strings, or of rows between semicolons.
    fn rows(&self) -> Result<Option<Vec<Line<'a>>>, InputError> {
        if self.children.is_empty() {
            return Ok(self.row().and_then(rows_within));
        }
        let mut rows = Vec::new();
        for child in &self.children {
            match child.row() {
                Some(row) if child.key().is_none() => rows.push(row),
                _ => return Ok(None),
            }
        }
        if rows.iter().all(|&row| rows_within(row).is_some()) {
            return Ok(None);
        }
        let between = self
            .children
            .iter()
            .map(|child| (child.inside, child.before));
        for (line, text) in between.chain([(self.inside, self.after_children)]) {
            check_between_rows(line.with(text))?;
        }
        Ok(Some(rows))
    }
}

/// Between rows there may be separators, names such as `dtype=int8`, and comments.
fn check_between_rows(between: Line) -> Result<(), InputError> {
    for text in between.text.split('\n') {
        let code = text.split(['#', '/']).next().unwrap_or_default();
        for word in between.with(code).words() {
            if word.starts_with("...") || word.starts_with('…') {
                return Err(elided(between));
            }
            if is_cell(word) || !word.starts_with(|c: char| c.is_ascii_alphabetic()) {
                let cause = format_args!("{word:?} stands between the rows of the list");
                return Err(between.error(Kind::Syntax, cause));
            }
        }
    }
    Ok(())
}

/// The rows of `"*..", "..*"` or of `1 0 0; 0 0 1`.
fn rows_within(list: Line) -> Option<Vec<Line>> {
    let text = list.text.trim_matches(SEPARATORS);
    let quote = text.chars().next().filter(|first| QUOTES.contains(first));
    let mut rows = Vec::new();
    let mut number = list.number;
    for (index, piece) in list.text.split(quote.unwrap_or(';')).enumerate() {
        let row = Line::new(number, piece);
        number += piece.matches('\n').count() as u64;
        match quote {
            Some(_) if index % 2 == 1 => rows.push(row),
            Some(_) if !row.is_void() => return None,
            None if !row.is_void() => rows.push(row.with(piece.trim())),
            _ => {}
        }
    }
    // Beside `"0"`, a string such as `"255"` is one cell too.
    let is_single = |row: &Line| atoms(row.text).nth(1).is_none();
    let is_several = |row: &Line| !is_cell(row.text) && !is_word(row.text);
    let is_matrix = match quote {
        Some(_) => rows.iter().any(is_several) && !rows.iter().any(is_single),
        None => rows.len() > 1,
    };
    is_matrix.then_some(rows)
}

impl<'a> Matrices<'a> {
    fn collect(&mut self, list: &List<'a>, outer_key: &'a str) -> Result<(), InputError> {
        let key = list.key().unwrap_or(outer_key);
        // The labels of a data frame.
        if matches!(key, "columns" | "index") {
            return Ok(());
        }
        let Some(rows) = list.rows()? else {
            for child in &list.children {
                if child.before.contains("...") {
                    return Err(elided(child.inside));
                }
                self.collect(child, key)?;
            }
            return Ok(());
        };
        let is_pairs = rows.iter().all(|row| row.words().count() == 2);
        if is_pairs && names_coordinates(key) {
            let cause =
                format_args!("{key:?} seems to be coordinates, and nothing tells their order");
            return Err(list.inside.error(Kind::Unsupported, cause));
        }
        if !self.rows.is_empty() && key != self.key {
            let cause = format_args!("either of {:?} and {key:?} could be the board", self.key);
            return Err(list.inside.error(Kind::Unsupported, cause));
        }
        self.key = key;
        self.rows.push(rows);
        Ok(())
    }
}

fn names_coordinates(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    ["coord", "pos", "loc", "mines", "bombs"]
        .iter()
        .any(|part| key.contains(part))
}

//! The rows and cells of CSV, as RFC 4180 has them, with any delimiter.
//!
//! People pad cells with spaces, and spaces inside quotes belong to the cell. The csv crate does
//! not tell the two apart, nor that a quote is never closed.

use std::borrow::Cow;
use std::vec::Vec;

use super::text::{Line, Text};
use crate::input::{InputError, InputErrorKind as Kind};
use crate::util::memory;

/// A row with a cell that is not empty, up to the last such cell.
pub struct Row<'t> {
    pub line: Line<'t>,
    pub cells: Vec<Cow<'t, str>>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(|cell| &**cell)
            .filter(|cell| !cell.is_empty())
    }
}

/// Excel's first line `sep=;`, and the text below it.
fn declared(text: Text<'_>) -> Option<(char, Text<'_>)> {
    let (first, body) = text.body.split_once('\n')?;
    let mut rest = first.trim_matches([' ', '"']).strip_prefix("sep=")?.chars();
    let delimiter = rest
        .next()
        .filter(|&c| c.is_ascii() && rest.all(|padding| padding == c))?;
    let start = text.start + 1;
    Some((delimiter, Text { body, start }))
}

/// Whether a line is the rule under the header of a table in Markdown.
fn is_rule(line: Line) -> bool {
    let is_drawn = line.text.bytes().all(|byte| b"|-: ".contains(&byte));
    is_drawn && line.text.contains('|') && line.text.contains('-')
}

pub fn is_markdown(text: Text) -> bool {
    text.lines().take(3).any(is_rule)
}

/// The delimiters that are in the most of the top rows, outside quotes. A tab leads, and then the
/// one that comes first.
fn commonest(text: Text) -> Vec<char> {
    let lines = match text.lines().next() {
        Some(_) => text.lines(),
        None => text.all_lines(),
    };
    let place = |line: Line, c| {
        line.text
            .split('"')
            .step_by(2)
            .flat_map(str::chars)
            .position(|it| it == c)
    };
    let places = |c| {
        lines
            .clone()
            .take(100)
            .filter_map(move |line| place(line, c))
    };
    let mut found = Vec::from(['\t', ',', ';']);
    if places(';').next() < places(',').next() {
        found.swap(1, 2);
    }
    let most = found.iter().map(|&c| places(c).count()).max();
    found.retain(|&c| Some(places(c).count()) == most && most > Some(0));
    found
}

#[derive(Clone)]
pub struct Rows<'t> {
    rest: Text<'t>,
    /// A space, if the text has no other. Then it may have comments.
    pub delimiter: char,
    /// Another delimiter, if it is in as many rows.
    pub rival: Option<char>,
}

impl<'t> Rows<'t> {
    pub fn new(text: Text<'t>) -> Self {
        let (found, rest) = match declared(text) {
            Some((delimiter, rest)) => (Vec::from([delimiter]), rest),
            None if is_markdown(text) => (Vec::from(['|']), text),
            None => (commonest(text), text),
        };
        let delimiter = found.first().copied().unwrap_or(' ');
        Self {
            rest,
            delimiter,
            rival: found.get(1).copied().filter(|_| delimiter != '\t'),
        }
    }

    /// Takes a cell, and stops before what ends it.
    fn cell(&mut self, line: Line) -> Result<Cow<'t, str>, InputError> {
        let delimiter = self.delimiter;
        let is_padding = |c| c == ' ' || (c == '\t' && delimiter != c);
        let rest = self.rest.body.trim_start_matches(is_padding);
        let Some(inner) = rest.strip_prefix('"') else {
            let cell;
            (cell, self.rest.body) =
                rest.split_at(rest.find([delimiter, '\n']).unwrap_or(rest.len()));
            return Ok(cell.trim_ascii_end().into());
        };
        let mut end = 0;
        loop {
            let unclosed = || line.error(Kind::Syntax, "a quote is not closed");
            end += inner[end..].find('"').ok_or_else(unclosed)?;
            if !inner[end + 1..].starts_with('"') {
                break;
            }
            end += 2;
        }
        let cell = &inner[..end];
        self.rest.start += cell.matches('\n').count() as u64;
        self.rest.body = inner[end + 1..].trim_start_matches(|c| c != delimiter && is_padding(c));
        if self.rest.body.starts_with(|c| c != delimiter && c != '\n') {
            return Err(line.error(Kind::Syntax, "a cell goes on after its closing quote"));
        }
        if !cell.contains('"') {
            return Ok(cell.into());
        }
        memory::ensure(cell.len().saturating_mul(4))?;
        Ok(cell.replace("\"\"", "\"").into())
    }

    pub fn next_row(&mut self) -> Result<Option<Row<'t>>, InputError> {
        while !self.rest.body.is_empty() {
            let Text { body, start } = self.rest;
            let (first, below) = body.split_once('\n').unwrap_or((body, ""));
            let line = Line {
                number: start,
                text: first.trim_ascii(),
            };
            self.rest.start += 1;
            if (self.delimiter == ' ' && line.is_comment())
                || (self.delimiter == '|' && is_rule(line))
            {
                self.rest.body = below;
                continue;
            }
            let mut cells = Vec::new();
            loop {
                memory::reserve(&mut cells, 1)?;
                cells.push(self.cell(line)?);
                let mut rest = self.rest.body.chars();
                let is_last = rest.next() != Some(self.delimiter);
                self.rest.body = rest.as_str();
                if is_last {
                    break;
                }
            }
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            if !cells.is_empty() {
                return Ok(Some(Row { line, cells }));
            }
        }
        Ok(None)
    }

    /// Whether any of the remaining rows is `wanted`.
    pub fn any(&self, wanted: &mut dyn FnMut(&Row) -> bool) -> Result<bool, InputError> {
        let mut rows = self.clone();
        while let Some(row) = rows.next_row()? {
            if wanted(&row) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

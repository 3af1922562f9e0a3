//! Splits rows into tokens.

use std::collections::BTreeMap;
use std::{ops::Range, vec, vec::Vec};

use super::frame::is_spoilers;
use super::lists::elided;
use super::text::{Line, QUOTES, SEPARATORS};
use crate::input::{InputError, InputErrorKind as Kind};
use crate::mines::formats::choice::{Choice, Symbols};
use crate::mines::formats::symbols::{atoms, canonical, is_cell, is_word, whole_number};

/// The tokens of some lines. The rows may differ in length, and may have labels.
#[derive(Default)]
pub struct Table<'a> {
    /// The distinct tokens.
    tokens: Vec<&'a str>,
    /// An index into `tokens` for each token, row by row.
    cells: Vec<u32>,
    pub rows: Vec<Row<'a>>,
    /// Whether each row was a word of cells after a word of another kind, which must be its label.
    pub has_word_before_cells: bool,
    /// Whether the cells had nothing between them.
    pub is_compact: bool,
    /// Whether an empty field stands between two commas, tabs or the like.
    pub is_delimited: bool,
    index: Index<'a>,
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Range<usize>,
}

/// Finds a token's place. Most are one byte, and need no search.
#[derive(Default)]
struct Index<'a> {
    single: Vec<Option<u32>>,
    longer: BTreeMap<&'a str, u32>,
}

/// What separates the fields of a line.
#[derive(Clone, Copy, PartialEq)]
enum Split {
    Spoilers,
    /// `[1][*]`
    Brackets,
    At(char),
    /// Any run of separators and bars.
    Words,
}

fn unquote(field: &str) -> &str {
    let field = field.trim_matches([' ', '\n', '\t']);
    match field
        .strip_prefix(QUOTES)
        .and_then(|rest| rest.strip_suffix(QUOTES))
    {
        Some(inside) => inside.trim_matches(' '),
        None => field.trim_matches('`'),
    }
}

impl Split {
    fn of(lines: &[Line], is_table: bool) -> Self {
        let any = |test: &dyn Fn(&str) -> bool| lines.iter().any(|line| test(line.text));
        let last = lines[lines.len() - 1].text.trim();
        if any(&is_spoilers) {
            return Self::Spoilers;
        }
        if last.ends_with(']') && (last.contains("][") || last.contains("] [")) {
            return Self::Brackets;
        }
        for delimiter in ['|', '\t', ';', ','] {
            let is_used = any(&|text| text.contains(delimiter)) || (is_table && delimiter == '|');
            let is_one_word = |field: &str| {
                let field = unquote(field);
                !field.contains(SEPARATORS) || whole_number(field).is_some()
            };
            // A header may have a title in its corner.
            let body = &lines[usize::from(lines.len() > 1)..];
            if is_used
                && body
                    .iter()
                    .all(|line| line.text.split(delimiter).all(is_one_word))
            {
                return Self::At(delimiter);
            }
        }
        Self::Words
    }

    fn fields<'a>(self, text: &'a str, fields: &mut Vec<&'a str>) {
        fields.clear();
        match self {
            Self::At(delimiter) => fields.extend(text.split(delimiter).map(unquote)),
            Self::Words => fields.extend(words(text)),
            Self::Brackets if !text.contains('[') => fields.extend(words(text)),
            Self::Brackets => {
                for piece in text.split(']') {
                    let (label, cell) = piece.split_once('[').unzip();
                    fields.extend(words(label.unwrap_or(piece)).chain(cell.map(unquote)));
                }
            }
            Self::Spoilers => {
                for (index, piece) in text.split("||").map(unquote).enumerate() {
                    let is_hidden = index % 2 == 1;
                    if is_hidden && (piece.is_empty() || is_cell(piece)) {
                        fields.push(piece);
                    } else {
                        fields.extend(atoms(piece).filter(|atom| *atom != " "));
                    }
                }
            }
        }
    }
}

/// The words of a line. A quoted space is one.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| SEPARATORS.contains(&c) || c == '|';
    core::iter::from_fn(move || {
        text = text.trim_start_matches(is_gap);
        let len = match text.as_bytes() {
            [] => return None,
            [b'\'', b' ', b'\'', ..] | [b'"', b' ', b'"', ..] => 3,
            // The labels of R, such as `[,1]` and `[1,]`.
            [b'[', ..] => text.find(' ').unwrap_or(text.len()),
            _ => text.find(is_gap).unwrap_or(text.len()),
        };
        let (word, rest) = text.split_at(len);
        text = rest;
        Some(unquote(word))
    })
}

/// Where the cells are among the fields of a compact row: alone, or after a label.
fn compact_word<'a>(fields: &[&'a str]) -> Option<&'a str> {
    let mut words = fields.iter().filter(|field| !field.is_empty());
    match (words.next(), words.next(), words.nth(1)) {
        (Some(word), None, _) | (_, Some(word), None) => Some(word),
        _ => None,
    }
}

impl<'a> Table<'a> {
    pub fn split(
        lines: &[Line<'a>],
        is_table: bool,
        mine: Option<&str>,
    ) -> Result<Self, InputError> {
        let split = Split::of(lines, is_table);
        let mut table = Self {
            is_compact: is_compact(lines, split, mine),
            is_delimited: matches!(split, Split::At(_)),
            ..Self::default()
        };
        let mut fields = Vec::new();
        for &line in lines {
            split.fields(line.text, &mut fields);
            if !table.is_compact {
                table.push_row(line, fields.iter().copied());
                continue;
            }
            fields.retain(|field| !field.is_empty());
            let word = compact_word(&fields).filter(|word| !is_cell(word) || fields.len() == 1);
            let at = usize::from(fields.len() > 1);
            match word {
                Some(word) => {
                    table.has_word_before_cells |= at == 1;
                    let before = fields[..at].iter().copied();
                    let after = fields[at + 1..].iter().copied();
                    table.push_row(line, before.chain(atoms(word)).chain(after));
                }
                None => table.push_row(line, fields.iter().copied()),
            }
        }
        table.check_tokens()?;
        Ok(table)
    }

    pub fn push_row(&mut self, line: Line<'a>, tokens: impl Iterator<Item = &'a str>) {
        let start = self.cells.len();
        self.index.single.resize(128, None);
        for token in tokens {
            let next = self.tokens.len() as u32;
            let id = match token.as_bytes() {
                &[byte] => *self.index.single[usize::from(byte)].get_or_insert(next),
                _ => *self.index.longer.entry(token).or_insert(next),
            };
            if id == next {
                self.tokens.push(token);
            }
            self.cells.push(id);
        }
        let cells = start..self.cells.len();
        self.rows.push(Row { line, cells });
    }

    /// Refuses what printing has shortened or wrapped.
    fn check_tokens(&self) -> Result<(), InputError> {
        let Some(id) = self
            .tokens
            .iter()
            .position(|token| ["...", "..", "…", "\\"].contains(token))
        else {
            return Ok(());
        };
        let has_it = |row: &&Row| self.cells[row.cells.clone()].contains(&(id as u32));
        let line = self.rows.iter().find(has_it).unwrap_or(&self.rows[0]).line;
        if self.tokens[id] == "\\" {
            return Err(line.error(
                Kind::Syntax,
                "the columns were wrapped when this was printed",
            ));
        }
        Err(elided(line))
    }

    pub fn token(&self, at: usize) -> &'a str {
        self.tokens[self.cells[at] as usize]
    }

    pub fn tokens(&self, cells: Range<usize>) -> Vec<&'a str> {
        cells.map(|at| self.token(at)).collect()
    }

    /// Takes off the columns at either side that are empty in every row.
    pub fn trim_empty_columns(&mut self) {
        let mut left = usize::MAX;
        let mut right = usize::MAX;
        for row in &self.rows {
            let is_empty = |&at: &usize| self.token(at).is_empty();
            left = left.min(row.cells.clone().take_while(is_empty).count());
            right = right.min(row.cells.clone().rev().take_while(is_empty).count());
        }
        for row in &mut self.rows {
            row.cells.start += left;
            row.cells.end = (row.cells.end - right).max(row.cells.start);
        }
    }

    /// Chooses the mines of some rows, which have no labels.
    pub fn choose(&self, rows: &[Row], mine: Option<&str>) -> Result<Choice, InputError> {
        let first = &rows[0];
        let mut symbols = Symbols {
            cols: first.cells.len(),
            cells: Vec::new(),
            names: Vec::new(),
            lines: rows.iter().map(|row| row.line.number).collect(),
        };
        if let Some(row) = rows.iter().find(|row| row.cells.len() != symbols.cols) {
            return Err(row.line.error(
                Kind::Mismatch,
                format_args!(
                    "the row has a width of {}, but the first row of its board has {}",
                    row.cells.len(),
                    symbols.cols
                ),
            ));
        }
        if symbols.cols == 0 {
            return Err(first.line.error(Kind::Syntax, "the row has no cells"));
        }
        let mut codes = vec![None; self.tokens.len()];
        for row in rows {
            for &id in &self.cells[row.cells.clone()] {
                let code = match codes[id as usize] {
                    Some(code) => code,
                    None => {
                        let code = symbols.code(canonical(self.tokens[id as usize]));
                        *codes[id as usize]
                            .insert(code.map_err(|error| error.on_line(Some(row.line.number)))?)
                    }
                };
                symbols.cells.push(code);
            }
        }
        symbols.choose(mine)
    }
}

/// Whether the rows are words of cells with nothing between them, such as `..*.` or `0010`.
fn is_compact(lines: &[Line], split: Split, mine: Option<&str>) -> bool {
    if matches!(split, Split::Spoilers | Split::Brackets) {
        return false;
    }
    let mut fields = Vec::new();
    let mut widths = Vec::new();
    let mut has_symbols = false;
    let mut has_label = false;
    for (index, line) in lines.iter().enumerate() {
        split.fields(line.text, &mut fields);
        let is_outer = lines.len() > 1 && (index == 0 || index + 1 == lines.len());
        match compact_word(&fields) {
            Some(word)
                if !is_cell(word)
                    && !is_word(word)
                    && !word.contains(SEPARATORS)
                    && mine != Some(word) =>
            {
                widths.push(atoms(word).count());
                has_symbols |=
                    word.len() > 3 || word.starts_with('0') || word.parse::<u32>().is_err();
                has_label |= fields.len() > 1;
            }
            // Column labels may have separators where the cells have none.
            _ if is_outer => {}
            // One row of `1.` or `-1` may be two cells like the others.
            Some(_) if fields.len() == 1 => {}
            _ => return false,
        }
    }
    // A short number after a label is a cell, such as 10 or 255, unless all the rows are as long.
    let is_even =
        widths.len() + 1 >= lines.len() && widths.windows(2).all(|pair| pair[0] == pair[1]);
    !widths.is_empty() && (has_symbols || !has_label || (is_even && lines.len() > 1))
}

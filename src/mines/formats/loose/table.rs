//! Splits rows into tokens.

use std::collections::BTreeMap;
use std::{ops::Range, vec, vec::Vec};

use super::choice::{InferredBoard, Symbols};
use super::lists::elided;
use super::symbols::{atoms, canonical, is_cell, is_word, whole_number};
use super::text::{Line, QUOTES, SEPARATORS, are_spoilers};
use crate::input::{InputError, InputErrorKind as Kind};

/// The tokens of some lines. The rows may differ in length, and may have labels.
#[derive(Default)]
pub struct TokenTable<'a> {
    /// The distinct tokens.
    tokens: Vec<&'a str>,
    /// An index into `tokens` for each token, row by row.
    cells: Vec<u32>,
    pub rows: Vec<TokenRow<'a>>,
    /// Whether each row was a word of cells after a word of another kind, which must be its label.
    pub has_word_before_cells: bool,
    /// Whether the cells had nothing between them.
    pub is_compact: bool,
    /// Whether commas, tabs or the like part the fields, so that one can be empty.
    pub is_delimited: bool,
    /// The place of each token in `tokens`.
    index: BTreeMap<&'a str, u32>,
}

#[derive(Clone)]
pub struct TokenRow<'a> {
    pub line: Line<'a>,
    pub cells: Range<usize>,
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
        if are_spoilers(lines, is_table) {
            return Self::Spoilers;
        }
        if last.ends_with(']') && (last.contains("][") || last.contains("] [")) {
            return Self::Brackets;
        }
        for delimiter in ['|', '\t', ';', ','] {
            let is_used = any(&|text| text.contains(delimiter)) || (is_table && delimiter == '|');
            // A header may have a title in its corner.
            let body = &lines[usize::from(lines.len() > 1)..];
            if is_used
                && body
                    .iter()
                    .all(|line| has_a_word_a_field(line.text, delimiter))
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
                    if is_hidden && (is_cell(piece) || whole_number(piece).is_some()) {
                        fields.push(piece);
                    } else {
                        fields.extend(atoms(piece).filter(|atom| *atom != " "));
                    }
                }
            }
        }
    }
}

fn has_a_word_a_field(text: &str, delimiter: char) -> bool {
    // `1,0` is a number only between other delimiters.
    let has_several = text.trim_matches(SEPARATORS).contains(delimiter);
    text.split(delimiter).map(unquote).all(|field| {
        let is_number = has_several && whole_number(field).is_some();
        !field.contains(SEPARATORS)
            || is_number
            || (field.starts_with("np.") && !field.contains([',', ';', '\t']))
    })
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
    match *fields {
        [word] | [_, word] | [_, word, _] => Some(word),
        _ => None,
    }
}

impl<'a> TokenTable<'a> {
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
        for token in tokens {
            let next = self.tokens.len() as u32;
            let id = *self.index.entry(token).or_insert(next);
            if id == next {
                self.tokens.push(token);
            }
            self.cells.push(id);
        }
        let cells = start..self.cells.len();
        self.rows.push(TokenRow { line, cells });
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
        let has_it = |row: &&TokenRow| self.cells[row.cells.clone()].contains(&(id as u32));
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

    /// Whether a token stands in more than one place.
    pub fn repeats(&self, token: &str) -> bool {
        let mut places = (0..self.cells.len()).filter(|&at| self.token(at) == token);
        places.nth(1).is_some()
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
    pub fn choose(
        &self,
        rows: &[TokenRow],
        mine: Option<&str>,
    ) -> Result<InferredBoard, InputError> {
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
    // With nothing else to go by, `0.` is two safe cells and no number.
    let is_blanks = |line: &Line| !line.is_listed && line.text.trim_matches(['0', '.']).is_empty();
    if lines.iter().all(is_blanks) {
        return true;
    }
    let is_several_cells = |word: &&str| {
        !is_cell(word) && !is_word(word) && !word.contains(SEPARATORS) && mine != Some(word)
    };
    let mut fields = Vec::new();
    let mut words = Vec::new();
    let mut has_label = false;
    for (index, line) in lines.iter().enumerate() {
        split.fields(line.text, &mut fields);
        fields.retain(|field| !field.is_empty());
        // Column labels may have separators where the cells have none.
        let is_outer = lines.len() > 1 && (index == 0 || index + 1 == lines.len());
        match compact_word(&fields).filter(is_several_cells) {
            Some(word) => {
                words.push(word);
                has_label |= fields.len() > 1;
            }
            // One row of `1.` or `-1` may be two cells like the others.
            None if is_outer || fields.len() == 1 => {}
            None => return false,
        }
    }
    // A short number that comes again and again, such as 10 or 255, is a cell among single digits.
    let Some(&first) = words.first() else {
        return false;
    };
    let is_number = first.len() <= 3 && !first.starts_with('0') && first.parse::<u8>().is_ok();
    let is_bits = first.bytes().all(|byte| byte <= b'1');
    let is_one_cell = is_number && words.iter().all(|&word| word == first);
    let is_among_cells = if is_bits {
        has_label && words.len() + 1 < lines.len()
    } else {
        has_label || words.len() < lines.len()
    };
    !(is_one_cell && is_among_cells)
}

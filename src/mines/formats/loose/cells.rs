//! Splits rows into cells, and decides whether their spaces and empty fields are cells too.

use std::{string::String, vec, vec::Vec};

use super::Given;
use super::choice::{Found, Support, Symbols};
use super::line::{Line, QUOTES, is_separator};
use super::lists;
use super::symbols::{atoms, canonical, is_cell};
use crate::input::{InputError, InputErrorKind as Kind};

/// This many mines with a space between any two columns are not so by chance.
const ALIGNED_MINES: usize = 8;

/// What parts the cells of a row.
#[derive(Clone, Copy, PartialEq)]
enum Split {
    Fields(char),
    Spaces,
    Quotes,
    /// Nothing: each character is a cell.
    Characters,
    /// Every other character is a cell, from this one on.
    Alternate(usize),
    /// Discord's `||cell||`, among which open cells may stand.
    Spoilers,
}

/// The board of some rows that have no labels.
pub fn read(lines: &[Line], given: Given) -> Result<Found, InputError> {
    if are_spoilers(lines) {
        return Table::split(lines, Split::Spoilers)?.choose(given);
    }
    let trimmed = read_trimmed(lines);
    if lines.iter().any(|line| line.spells_safe()) {
        return trimmed?.choose(given);
    }
    let trimmed = trimmed.and_then(|table| match table.gap {
        Some(line) => Err(InputError::new(Kind::Syntax, Some(line), "a cell is empty")),
        None => table.choose(given),
    });
    match trimmed {
        Ok(found) if given.cols == Some(found.board.cols()) => Ok(found),
        _ => read_with_gaps(lines, trimmed, given),
    }
}

/// The board of a nested list, whose rows have no margins.
pub fn read_list(lines: &[Line], given: Given) -> Result<Found, InputError> {
    let is_string = |line: &Line| lists::strings(line.text).count() == 1;
    let is_row = |line: &Line| lists::strings(line.text).any(lists::is_row);
    if lines.iter().all(is_string) && lines.iter().any(is_row) {
        return read(lines, given);
    }
    let rows: Vec<Line> = lines
        .iter()
        .map(|line| line.with(line.text.trim().trim_end_matches(',')))
        .collect();
    Table::split(&rows, separator(rows[0].text).unwrap_or(Split::Spaces))?.choose(given)
}

fn are_spoilers(lines: &[Line]) -> bool {
    let is_paired = |line: &Line| {
        let mut pieces = line.text.split("||");
        pieces.clone().count() % 2 == 1 && pieces.all(|piece| !piece.contains('|'))
    };
    lines.iter().any(|line| line.text.contains('|')) && lines.iter().all(is_paired)
}

/// What parts the cells of a row, unless that is spaces or nothing. A comma may be a decimal one.
fn separator(row: &str) -> Option<Split> {
    let delimiter = [';', '|', '\t', ','].into_iter().find(|&c| row.contains(c));
    let has_quotes = || lists::strings(row).nth(1).is_some();
    delimiter
        .map(Split::Fields)
        .or_else(|| has_quotes().then_some(Split::Quotes))
}

/// The cells of rows whose spaces only part them, and whose outer separators are a margin.
fn read_trimmed(lines: &[Line]) -> Result<Table, InputError> {
    let is_margin = |c| is_separator(c) || c == '(' || c == ')';
    let trim = |line: &Line<'_>| -> (usize, usize) {
        let start = line.text.len() - line.text.trim_start_matches(is_margin).len();
        (
            start,
            line.text.trim_end_matches(is_margin).len().max(start),
        )
    };
    let (start, end) = trim(&lines[0]);
    let split = separator(&lines[0].text[start..end]);
    // Rows that start in different fields have an empty cell.
    let fields = |margin: &str| {
        margin
            .chars()
            .filter(|&c| split == Some(Split::Fields(c)))
            .count()
    };
    let margin = fields(&lines[0].text[..start]);
    let mut rows = Vec::with_capacity(lines.len());
    for line in lines {
        let (start, end) = trim(line);
        if fields(&line.text[..start]) != margin {
            return Err(line.error(
                Kind::Syntax,
                "the row starts in another column than the first",
            ));
        }
        let text = &line.text[start..end];
        rows.push(line.with(if split.is_none() {
            unquoted(text).unwrap_or(text)
        } else {
            text
        }));
    }
    let split = split
        .or_else(|| separator(rows[0].text))
        .unwrap_or_else(|| {
            let is_column = rows
                .iter()
                .all(|row| is_cell(row.text) && !row.text.ends_with('.'));
            let has_spaces = rows.iter().any(|row| row.text.contains(' '));
            if is_column || has_spaces {
                Split::Spaces
            } else {
                Split::Characters
            }
        });
    Table::split(&rows, split)
}

/// What stands between the only two quotes of a text, which are its ends.
fn unquoted(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    (!inside.contains(QUOTES)).then_some(inside)
}

/// What stands between the bars, brackets or quotes around a row.
fn without_border(line: Line) -> Option<Line> {
    let text = line.text.trim().trim_end_matches(',');
    let between = |[left, right]: [char; 2]| text.strip_prefix(left)?.strip_suffix(right);
    let inside = [['|', '|'], ['[', ']'], ['(', ')']]
        .into_iter()
        .find_map(between);
    Some(line.with(inside.or_else(|| unquoted(text))?))
}

/// The board of rows with no symbol for a safe cell, where spaces and empty fields can be cells,
/// separators or a margin. `trimmed` is their reading as the last two.
fn read_with_gaps(
    lines: &[Line],
    trimmed: Result<Found, InputError>,
    given: Given,
) -> Result<Found, InputError> {
    let bordered: Option<Vec<Line>> = lines.iter().map(|&line| without_border(line)).collect();
    let rows = bordered.as_deref().unwrap_or(lines);
    let split = rows
        .iter()
        .find_map(|row| separator(row.text))
        .unwrap_or(Split::Characters);
    let gapped = Table::split(rows, split).and_then(|table| table.choose(given));
    let is_full =
        |found: &Found| found.board.mines().count() == found.board.rows() * found.board.cols();

    // Without digits to bear it out, taking the gaps away must leave the columns as they stand.
    let gaps = |line: &Line<'_>| line.text.chars().map(is_separator).collect::<Vec<bool>>();
    let is_rival = |found: &Found| match found.support {
        _ if is_full(found) && lines.len() == 1 => gapped.is_err(),
        Support::Conventional if !is_full(found) => true,
        Support::Partial | Support::Proven => true,
        Support::Contradicted if given.mine.is_some() => true,
        _ => lines
            .windows(2)
            .all(|pair| gaps(&pair[0]) == gaps(&pair[1])),
    };
    let (trimmed, complaint) = match trimmed {
        Ok(found) => (Some(found).filter(is_rival), None),
        Err(error) => (None, Some(error)),
    };
    let alternate = (0..=usize::from(bordered.is_some())).find_map(|first| {
        let is_spaced = |row: &Line| {
            atoms(row.text)
                .skip(1 - first)
                .step_by(2)
                .all(|atom| atom == " ")
        };
        let is_aligned = split == Split::Characters && rows.iter().all(is_spaced);
        let found = is_aligned
            .then(|| Table::split(rows, Split::Alternate(first))?.choose(given))?
            .ok()?;
        let is_telling = found.support == Support::Proven
            || found.board.mines().count() >= ALIGNED_MINES
            || (is_full(&found) && found.board.cols() > 1);
        is_telling.then_some(found)
    });

    let fits = |found: &Found| given.cols.is_none_or(|cols| cols == found.board.cols());
    let rival = match (trimmed.filter(fits), alternate.filter(fits)) {
        (Some(trimmed), Some(alternate)) if alternate.support <= trimmed.support => {
            if alternate.support == trimmed.support && alternate.board != trimmed.board {
                given.doubt(
                    lines[0],
                    "some spaces can be safe cells (then write . for them), or no cells",
                )?;
            }
            Some(trimmed)
        }
        (trimmed, alternate) => alternate.or(trimmed),
    };
    match (gapped, rival) {
        (Ok(gapped), Some(rival)) if rival.support >= gapped.support => {
            let is_tied = rival.support == gapped.support && rival.board != gapped.board;
            // A border shows where the rows begin and end.
            if is_tied
                && bordered.is_some()
                && !(split == Split::Characters && is_full(&rival) && rival.board.cols() > 1)
            {
                return Ok(gapped);
            }
            if is_tied {
                given.doubt(
                    lines[0],
                    "the spaces or empty fields can be safe cells (then write . for them), or no cells",
                )?;
            }
            Ok(rival)
        }
        (Ok(gapped), _) if gapped.support == Support::Partial && given.mine.is_none() => {
            given.doubt(
                lines[0],
                "some empty cells touch a mine, so they can be covered, a margin, or safe",
            )?;
            Ok(gapped)
        }
        (Ok(gapped), _) => Ok(gapped),
        (Err(_), Some(rival)) => Ok(rival),
        // A space in every row is more likely a separator.
        (Err(error), None) => {
            let is_spaced =
                split == Split::Characters && rows.iter().all(|row| row.text.trim().contains(' '));
            Err(complaint.filter(|_| is_spaced).unwrap_or(error))
        }
    }
}

/// Cells on their way into [`Symbols`].
struct Table {
    symbols: Symbols,
    /// The code of each spelling of one byte so far, and of the first longer spellings.
    codes: [u8; 256],
    spellings: Vec<(String, u8)>,
    /// The first line with an empty cell.
    gap: Option<u64>,
}

const UNCODED: u8 = u8::MAX;

impl Table {
    fn split(rows: &[Line], split: Split) -> Result<Self, InputError> {
        let mut table = Self {
            symbols: Symbols::default(),
            codes: [UNCODED; 256],
            spellings: Vec::new(),
            gap: None,
        };
        table.symbols.lines = rows.iter().map(|row| row.number).collect();
        let mut pattern = None;
        for (index, &row) in rows.iter().enumerate() {
            let before = table.symbols.cells.len();
            if index == 1 {
                pattern = table.pattern(rows[0].text);
                table
                    .symbols
                    .cells
                    .reserve(rows.iter().map(|row| row.text.len().min(before)).sum());
            }
            if !pattern
                .as_ref()
                .is_some_and(|first| table.push_like(row.text.as_bytes(), first))
            {
                table.push_row(row, split)?;
            }
            let cols = table.symbols.cells.len() - before;
            if index == 0 {
                table.symbols.cols = cols;
            }
            if cols == 0 || cols != table.symbols.cols {
                let first = table.symbols.cols;
                let cause = format_args!(
                    "the row has a width of {cols}, but the first row of its board has {first}"
                );
                return Err(if cols == first {
                    row.error(Kind::Syntax, "the row has no cells")
                } else {
                    row.error(Kind::Mismatch, cause)
                });
            }
        }
        Ok(table)
    }

    fn choose(&self, given: Given) -> Result<Found, InputError> {
        self.symbols.choose(given.mine)
    }

    fn push_row(&mut self, row: Line, split: Split) -> Result<(), InputError> {
        let text = row.text;
        let mut push = |token| self.push(token, row.number);
        match split {
            Split::Fields(delimiter) => text.split([delimiter]).try_for_each(push),
            Split::Spaces => text.split_ascii_whitespace().try_for_each(push),
            Split::Quotes => lists::strings(text).try_for_each(push),
            Split::Characters => atoms(text).try_for_each(push),
            Split::Alternate(first) => atoms(text).skip(first).step_by(2).try_for_each(push),
            Split::Spoilers => text.split("||").enumerate().try_for_each(|(index, piece)| {
                let is_open = |atom: &&str| !atom.trim_matches([' ', '\t', '`']).is_empty();
                if index % 2 == 1 {
                    push(piece)
                } else {
                    atoms(piece).filter(is_open).try_for_each(&mut push)
                }
            }),
        }
    }

    fn push(&mut self, token: &str, line: u64) -> Result<(), InputError> {
        let token = token.trim_matches(|c| matches!(c, ' ' | '\t' | ',' | '"' | '\'' | '`'));
        let known = match token.as_bytes() {
            &[byte] => Some(self.code(byte)).filter(|&code| code != UNCODED),
            _ => self
                .spellings
                .iter()
                .find(|known| known.0 == token)
                .map(|known| known.1),
        };
        let code = match known {
            Some(code) => code,
            None => self.learn(token, line)?,
        };
        self.symbols.cells.push(code);
        Ok(())
    }

    fn learn(&mut self, token: &str, line: u64) -> Result<u8, InputError> {
        if token.contains(char::REPLACEMENT_CHARACTER) {
            return Err(InputError::new(
                Kind::Syntax,
                Some(line),
                "a cell is not in UTF-8: save the text as that",
            ));
        }
        let code = self
            .symbols
            .code(canonical(token))
            .map_err(|error| error.on_line(Some(line)))?;
        self.gap = self.gap.or(token.is_empty().then_some(line));
        match token.as_bytes() {
            // A colon can start the name of an emoji.
            b":" => {}
            &[byte] => self.codes[usize::from(byte)] = code,
            _ if self.spellings.len() < 32 => self.spellings.push((token.into(), code)),
            _ => {}
        }
        Ok(code)
    }

    /// The layout of the first row, if each of its cells is one byte.
    fn pattern<'a>(&self, first: &'a str) -> Option<Pattern<'a>> {
        let text = first.as_bytes();
        let is_rest = |byte: u8| is_separator(byte.into()) || b"\"'`".contains(&byte);
        let mut pattern = Pattern {
            text,
            places: Vec::with_capacity(self.symbols.cols),
            rest: vec![0; text.len()],
        };
        for (at, &byte) in text.iter().enumerate() {
            match self.code(byte) {
                UNCODED if is_rest(byte) => pattern.rest[at] = u8::MAX,
                UNCODED => return None,
                _ => pattern.places.push(at),
            }
        }
        (self.spellings.is_empty() && pattern.places.len() == self.symbols.cols).then_some(pattern)
    }

    fn code(&self, byte: u8) -> u8 {
        self.codes[usize::from(byte)]
    }

    /// Takes a row at once if it differs from the `first` only by having other known cells. Most
    /// rows that programs write are such.
    fn push_like(&mut self, row: &[u8], first: &Pattern) -> bool {
        let bytes = row.iter().zip(first.text).zip(&first.rest);
        let changes = bytes.fold(0, |bits, ((a, b), rest)| bits | ((a ^ b) & rest));
        if row.len() != first.text.len() || changes != 0 {
            return false;
        }
        let (cells, codes) = (&mut self.symbols.cells, &self.codes);
        let before = cells.len();
        cells.extend(first.places.iter().map(|&at| codes[usize::from(row[at])]));
        let is_known = cells[before..].iter().fold(0, |bits, code| bits | code) != UNCODED;
        if !is_known {
            cells.truncate(before);
        }
        is_known
    }
}

/// A row whose cells are single bytes.
struct Pattern<'a> {
    text: &'a [u8],
    /// Where the cells stand.
    places: Vec<usize>,
    /// All ones for each other byte.
    rest: Vec<u8>,
}

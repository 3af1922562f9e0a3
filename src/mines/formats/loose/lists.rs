//! Nested lists, as JSON, Python, numpy, MATLAB and C write them. Each list of lists is a board.

use std::{string::String, vec::Vec};

use super::Given;
use super::held::{self, Held};
use super::line::{self, Line};
use super::symbols::{atoms, is_cell};
use crate::input::{AnyInput, InputError, InputErrorKind as Kind};
use crate::util::memory;

/// A list must start within this many bytes of its line.
pub const LONGEST_PREFIX: usize = 256;
const DEEPEST: usize = 64;

/// Where a nested list starts in the first bytes of a line. A list of single cells is only a row.
pub fn start(bytes: &[u8]) -> Option<usize> {
    let is_opener = |byte: u8| (byte == b'[') | (byte == b'{') | (byte == b'(');
    if !bytes.iter().fold(false, |any, &byte| any | is_opener(byte)) {
        return None;
    }
    (0..bytes.len()).find(|&at| {
        let before = bytes[..at].trim_ascii();
        let is_value = before.is_empty() || before.ends_with(b"=");
        match (bytes[at], bytes[at + 1..].trim_ascii()) {
            (b'{', _) if is_value => true,
            (b'[', rest) if is_value && has_rows(rest) => true,
            (b'(', [] | [b'(' | b'[', ..]) => is_value,
            (b'[' | b'{', [] | [b'[' | b'{' | b'(', ..]) => true,
            (b'[', [b'#' | b'/', b' ' | b'/', b'A'..=b'z' | b' ', ..]) => !before.is_empty(),
            (b'[', rest @ [b'"' | b'\'', ..]) => {
                let mut text = String::new();
                line::push_tidy(&mut text, rest);
                strings(&text).next().is_some_and(is_row)
            }
            (b'[', [b'a' | b't', ..]) => [&b"array(["[..], b"tensor(["]
                .iter()
                .any(|call| bytes[at + 1..].starts_with(call)),
            _ => false,
        }
    })
}

/// Whether a list goes on as MATLAB's `[0 1; 0 0]` does, with a semicolon between rows of cells.
fn has_rows(rest: &[u8]) -> bool {
    let text = str::from_utf8(rest).unwrap_or_default();
    text.split_once(';').is_some_and(|(text, next)| {
        let is_several = Line { number: 0, text }.words().nth(1).is_some() && !is_cell(text);
        is_several && !text.contains(['[', ']']) && !next.is_empty()
    })
}

/// What stands within each pair of quotes, if a text starts with one.
pub fn strings(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = text.trim_start();
    let quote = text.chars().next().filter(|c| line::QUOTES.contains(c));
    quote
        .into_iter()
        .flat_map(|quote| text.split(quote).skip(1).step_by(2))
}

/// Whether a string holds a row rather than a cell.
pub fn is_row(text: &str) -> bool {
    atoms(text).nth(1).is_some()
        && (text.contains(' ') || !is_cell(text))
        && !Line { number: 0, text }.is_prose(None)
}

/// A bracket that has not been closed.
#[derive(Default)]
struct Open {
    line: u64,
    closer: u8,
    is_object: bool,
    has_lists: bool,
    /// Whether the key of its latest value is a word for a board.
    names_board: bool,
    /// The open parentheses of calls in it, such as `array(` and `np.int64(`.
    calls: usize,
}

#[derive(Default)]
pub struct Lists {
    open: Vec<Open>,
    /// The bytes since the last bracket, on one line.
    raw: Vec<u8>,
    piece: String,
    pub rows: Held,
    /// The depth of the list whose rows those are.
    rows_depth: usize,
    has_board: bool,
    /// The depth of the open object that has a board for a value.
    object_depth: Option<usize>,
}

impl Lists {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Whether the latest board is a value of an object that goes on.
    pub fn is_in_object(&self) -> bool {
        self.object_depth.is_some()
    }

    /// Reads up to the next closing bracket, and tells whether that leaves a board in the rows.
    pub fn advance(&mut self, input: &mut AnyInput, given: Given) -> Result<bool, InputError> {
        let closer = loop {
            let bracket = self.take_piece(input)?;
            let depth = self.open.len();
            if let Some(open) = self.open.last_mut() {
                open.note(&self.piece, b"[{(".contains(&bracket), input)?;
            }
            let closer = match bracket {
                b'[' => b']',
                b'{' => b'}',
                b'(' => b')',
                _ => break bracket,
            };
            if depth == DEEPEST || (self.rows.rows() > 0 && depth > self.rows_depth) {
                return Err(input.error(Kind::Syntax, "the list is nested too deeply for a row"));
            }
            self.has_board &= depth > 0;
            let line = input.line;
            self.open.push(Open {
                line,
                closer,
                ..Open::default()
            });
        };
        let Some(closed) = self.open.pop().filter(|open| open.closer == closer) else {
            let cause = std::format!("the {:?} has no partner", char::from(closer));
            return Err(input.error(Kind::Syntax, cause));
        };
        let is_board = self.close(&closed, given)?;
        self.has_board |= is_board;
        let depth = self.open.len();
        let is_value = is_board && self.open.last().is_some_and(|open| open.is_object);
        self.object_depth = self
            .object_depth
            .filter(|&object| object <= depth)
            .or(is_value.then_some(depth));
        if !self.is_open() {
            if !self.has_board {
                let cause = "the brackets hold no list of rows";
                return Err(InputError::new(Kind::Syntax, Some(closed.line), cause));
            }
            // Such as `, dtype=int8)`. Another list may follow.
            if input.skip(|c| !matches!(c, '\n' | '[' | '{'))? == Some('\n') {
                input.take(|_| true)?;
            }
        }
        Ok(is_board)
    }

    /// Takes a list without lists in it as a row, or as the rows of a board if it has strings or
    /// semicolons.
    fn close(&mut self, closed: &Open, given: Given) -> Result<bool, InputError> {
        let line = Line {
            number: closed.line,
            text: &self.piece,
        };
        let parent = self.open.last();
        if closed.has_lists || closed.is_object {
            let is_board = self.rows.rows() > 0 && self.rows_depth > self.open.len();
            let is_pairs = || self.rows.line(0).words().count() == 2;
            if is_board
                && parent.is_some_and(|open| open.is_object && !open.names_board)
                && is_pairs()
            {
                given.doubt(line, "the pairs can be coordinates, or rows of two cells")?;
            }
            return Ok(is_board);
        }
        let is_listed = parent.is_some_and(|open| !open.is_object);
        let items = strings(line.text);
        let are_rows = items.clone().any(is_row) && items.clone().all(|item| item.len() > 1);
        if are_rows && self.rows.rows() == 0 && (!is_listed || items.clone().count() > 1) {
            for item in items {
                self.rows.push(line.with(&std::format!("\"{item}\"")))?;
            }
            return Ok(true);
        }
        let mut rows = line.text.split(';').filter(|row| !row.trim().is_empty());
        if parent.is_none() && closed.closer == b']' && rows.clone().count() > 1 {
            rows.try_for_each(|row| self.rows.push(line.with(row)))?;
            return Ok(true);
        }
        if is_listed {
            self.rows_depth = self.open.len();
            self.rows.push(line)?;
        }
        Ok(false)
    }

    /// Takes the text up to the next bracket, without its comments, and gives the bracket.
    fn take_piece(&mut self, input: &mut AnyInput) -> Result<u8, InputError> {
        self.raw.clear();
        let mut quote = None;
        let bracket = loop {
            input.bytes.peek(1)?;
            let (bytes, plain) = (input.bytes.at_hand(), line::plain_len(input));
            let rest = bytes[plain..].iter();
            let len = plain
                + rest
                    .take_while(|&&byte| !IS_SYNTAX[usize::from(byte)])
                    .count();
            let next = bytes.get(len).copied();
            memory::reserve(&mut self.raw, len + 2)?;
            self.raw.extend_from_slice(&bytes[..len]);
            input.bytes.consume(len);
            held::check_size(self.raw.len(), 1, input.line)?;
            let byte = match next {
                None if len > 0 => continue,
                None => return Err(self.unclosed()),
                Some(b'\n' | b'\r') if quote.is_some() => {
                    return Err(input.error(Kind::Syntax, "the quote has no partner"));
                }
                Some(b'\n' | b'\r') => {
                    input.take(|_| true)?;
                    self.raw.push(b' ');
                    continue;
                }
                Some(b'#' | b'/') if quote.is_none() && is_comment(input.bytes.peek_line(3)?) => {
                    input.skip(|c| c != '\n')?;
                    continue;
                }
                Some(byte) => byte,
            };
            input.bytes.consume(1);
            let is_call = self
                .raw
                .last()
                .is_some_and(|last| last.is_ascii_alphanumeric() || *last == b'_');
            match (byte, quote, self.open.last_mut()) {
                (b'\\', ..) if matches!(input.bytes.peek(1)?, [b'"' | b'\'' | b'\\', ..]) => {
                    input.bytes.consume(1);
                }
                (_, Some(open), _) => quote = quote.filter(|_| byte != open),
                (b'"' | b'\'', ..) => quote = Some(byte),
                (b'(', _, Some(open)) if is_call => open.calls += 1,
                (b')', _, Some(open)) if open.calls > 0 => open.calls -= 1,
                (b'[' | b']' | b'{' | b'}' | b'(' | b')', ..) => break byte,
                _ => {}
            }
            self.raw.push(byte);
        };
        self.piece.clear();
        memory::ensure(12 * self.raw.len())?;
        line::push_tidy(&mut self.piece, &self.raw);
        Ok(bracket)
    }

    fn unclosed(&self) -> InputError {
        let line = self.open.last().map(|open| open.line);
        InputError::new(
            Kind::Truncated,
            line,
            "the list that starts here has no end",
        )
    }
}

impl Open {
    /// Takes in the text before a bracket. Between the rows of a board there may be no cells.
    fn note(
        &mut self,
        piece: &str,
        is_before_list: bool,
        input: &AnyInput,
    ) -> Result<(), InputError> {
        self.is_object |= self.closer == b'}'
            && piece
                .split('"')
                .step_by(2)
                .any(|outside| outside.contains(':'));
        self.has_lists |= is_before_list;
        if self.is_object {
            let key = piece
                .rsplit(',')
                .next()
                .unwrap_or_default()
                .to_ascii_lowercase();
            self.names_board = ["board", "grid", "field", "data"]
                .iter()
                .any(|word| key.contains(word));
            return Ok(());
        }
        let between = piece.trim_matches([' ', '\t', ',']);
        let is_call = || between.contains(['(', ')']) && !between.contains("...");
        if self.has_lists && !between.is_empty() && !is_call() {
            let start: String = between.chars().take(24).collect();
            return Err(input.error(
                Kind::Syntax,
                format_args!("{start:?} stands between the rows of a list"),
            ));
        }
        Ok(())
    }
}

fn is_comment(bytes: &[u8]) -> bool {
    matches!(bytes, [b'/', b'/', ..])
        || matches!(bytes, [b'#', b' ', next] if next.is_ascii_alphabetic())
}

/// The bytes that may be more than a part of a cell.
const IS_SYNTAX: [bool; 256] = {
    let (mut table, mut bytes) = ([false; 256], b"[]{}()\"'\\#/\r\n".as_slice());
    while let [byte, rest @ ..] = bytes {
        table[*byte as usize] = true;
        bytes = rest;
    }
    table
};

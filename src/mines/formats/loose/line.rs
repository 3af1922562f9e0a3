//! One line of a text, and whether it is a row or a part of the wrapping.

use std::{fmt::Display, string::String};

use super::symbols::{atoms, canonical, is_cell, is_letter, is_safe, is_word};
use crate::input::{self, AnyInput, Chunk, InputError, InputErrorKind as Kind, MARGIN};

pub const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Whether a character can stand between cells or around a row, and is never a cell but an empty one.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '[' | ']')
}

/// A line, or one row of a nested list.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn with(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    pub fn error(self, kind: Kind, cause: impl Display) -> InputError {
        InputError::new(kind, Some(self.number), cause)
    }

    /// The pieces between separators, without their quotes.
    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        let pieces = self.text.split(is_separator);
        pieces
            .map(|piece| piece.trim_matches(QUOTES))
            .filter(|word| !word.is_empty())
    }

    /// Whether it has nothing but separators and quotes. Brackets make it a row of empty cells.
    pub fn is_void(self) -> bool {
        self.words().next().is_none() && !self.text.contains('[')
    }

    /// Whether it has a symbol for a safe cell, which shows that spaces and empty fields are none.
    pub fn spells_safe(self) -> bool {
        let has_several = self.text.trim().contains([',', ';', '\t']);
        self.words().any(|word| {
            let is_number = has_several && word.bytes().all(|byte| byte.is_ascii_digit());
            if is_number || is_cell(word) {
                is_safe(word)
            } else {
                atoms(word).any(is_safe)
            }
        })
    }

    /// Whether it is a title, a comment or other prose. `mine` is the named symbol of a mine.
    pub fn is_prose(self, mine: Option<&str>) -> bool {
        // Letters, and some other marks. A test of one bit takes a whole vector of bytes at once.
        let bits = self.text.bytes().fold(0, |bits, byte| bits | byte);
        let text = self.text.trim();
        let is_remark = |rest: &str| {
            let is_long = |word: &str| !is_cell(word) && word.contains(char::is_alphanumeric);
            rest.starts_with(' ') && rest.split_ascii_whitespace().any(is_long)
        };
        if text.starts_with("//")
            || (text.starts_with('#') && is_remark(text.trim_start_matches('#')))
            || (text.starts_with('#') && text.ends_with(':'))
            || matches!(text, ")" | ");")
        {
            return true;
        }
        let is_named = |word| mine.is_some_and(|mine| canonical(word) == mine);
        bits >= 0x40 && self.words().any(has_language) && !self.words().any(is_named)
    }
}

/// Whether a piece between separators has a word of a language in it.
fn has_language(piece: &str) -> bool {
    if is_cell(piece) {
        return false;
    }
    // The name of an emoji is no word.
    let plain = atoms(piece).map(|atom| {
        if atom.ends_with([':', '>']) {
            " "
        } else {
            atom
        }
    });
    let plain: String = plain.collect();
    let mut runs = plain.split(|c| !is_letter(c));
    runs.any(|run| is_word(run) && !run.eq_ignore_ascii_case("row"))
}

/// How many of the bytes at hand, from the first on, are digits, `*`, `.`, `-` or separators. No
/// wrapping is written with those alone, so they need no closer look.
pub fn plain_len(input: &AnyInput) -> usize {
    let hand = input.bytes.at_hand().len();
    let bytes = &input.bytes.with_margins()[MARGIN..];
    input.cpu.run_with_level(
        #[inline(always)]
        |cpu| {
            let mut len = 0;
            while len < hand {
                let chunk = Chunk::new(&bytes[len..], cpu);
                let cells =
                    chunk.between(b'0', b'9') | chunk.equal(b'*') | chunk.between(b',', b'.');
                let plain = cells | chunk.equal(b' ') | chunk.equal(b'\t') | chunk.equal(b';');
                len += plain.trailing_ones() as usize;
                if plain != u64::MAX {
                    break;
                }
            }
            len.min(hand)
        },
    )
}

/// What is left of a line without the marks of a Markdown quotation or fence.
pub fn without_markdown(text: &str) -> &str {
    let quoted = text
        .strip_prefix("> ")
        .or(text.strip_prefix('>').filter(|rest| rest.is_empty()));
    let text = quoted.unwrap_or(text);
    let trimmed = text.trim();
    let Some(rest) = trimmed.strip_prefix("```").or(trimmed.strip_prefix("~~~")) else {
        return text.strip_suffix("```").unwrap_or(text);
    };
    // In chats the first row may follow the fence, where Markdown has the name of a language.
    let is_language = rest.starts_with(|c: char| c.is_ascii_lowercase())
        && rest
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'+')
        && rest.contains(|c: char| c.is_ascii_lowercase() && !"xmo".contains(c));
    if is_language {
        ""
    } else {
        rest.trim_matches(['`', '~'])
    }
}

/// Adds bytes to a text, with one kind of line ending, space, bar and quote, and with no escapes.
pub fn push_tidy(text: &mut String, mut bytes: &[u8]) {
    let is_tidy = |byte: u8| (matches!(byte, b' '..=b'~') & (byte != b'\\')) | (byte == b'\n');
    if bytes.iter().fold(true, |all, &byte| all & is_tidy(byte))
        && let Ok(tidy) = str::from_utf8(bytes)
    {
        return text.push_str(tidy);
    }
    while let Some(&byte) = bytes.first() {
        let (c, len) = match byte {
            b'\\' => unescape(bytes).unwrap_or(('\\', 1)),
            b' '..=b'~' => (byte.into(), 1),
            _ => input::decode(bytes),
        };
        match (&bytes[..len], c) {
            // The byte order mark, the zero-width space and the end-of-file mark of DOS.
            ([0xef, 0xbb, 0xbf] | [0xe2, 0x80, 0x8b] | [0x1a], _) => {}
            (_, '│' | '┃' | '║') => text.push('|'),
            (_, '“' | '”') => text.push('"'),
            (_, '‘' | '’') => text.push('\''),
            _ => text.push(c),
        }
        bytes = &bytes[len..];
    }
}

/// The character that Markdown's `\*` or JSON's `\u2b1c` stands for, and the escape's length.
fn unescape(bytes: &[u8]) -> Option<(char, usize)> {
    if let &mark @ (b'*' | b'_' | b'#' | b'.' | b'-') = bytes.get(1)? {
        return Some((mark.into(), 2));
    }
    let unit = |escape: &[u8]| {
        let digits = str::from_utf8(escape.strip_prefix(b"\\u")?).ok()?;
        u16::from_str_radix(digits, 16).ok()
    };
    let units = bytes.chunks_exact(6).take(2).map_while(unit);
    let c = char::decode_utf16(units).next()?.ok()?;
    (!c.is_control()).then_some((c, 6 * c.len_utf16()))
}

//! Lines of text, and what every step knows about the whole.

use std::{fmt::Display, string::String};

use crate::input::{self, InputError, InputErrorKind as Kind, ReadWarning, Setting};
use crate::util::memory::{self, OutOfMemory};

/// A loose text is held, so it has limits.
pub const MOST_BYTES: usize = 64 << 20;
pub const MOST_LINES: usize = 1 << 20;

/// What may stand between cells.
pub const SEPARATORS: [char; 5] = [' ', '\t', '\n', ',', ';'];
pub const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Ends a message that offers format `grid` for a matrix of 0 and 1.
pub const BITS_CAVEAT: &str = " (a named grid takes 1 as safe unless it is named as the mine)";

/// Checks that the system would grant what the steps can take for `bytes` of text with so many
/// `rows`, the longest of which has `longest` bytes. They take it in too many pieces to check each.
pub fn ensure_memory(bytes: usize, rows: usize, longest: usize) -> Result<(), OutOfMemory> {
    let for_cells = bytes.saturating_mul(20);
    let for_boards = rows.saturating_mul(1024);
    let for_labels = longest.saturating_mul(96);
    memory::ensure(
        for_cells
            .saturating_add(for_boards)
            .saturating_add(for_labels),
    )
}

pub fn too_large() -> InputError {
    let cause = format_args!(
        "the text is too large: only a plain grid may pass {} MiB or {MOST_LINES} lines",
        MOST_BYTES >> 20
    );
    InputError::new(Kind::Range, None, cause)
}

/// The text with one kind of line ending, space and bar, and without what has no width.
pub fn tidy(mut bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    while let Some(&byte) = bytes.first() {
        let (c, len) = match byte {
            b'\\' => unescape(bytes).unwrap_or(('\\', 1)),
            b' '..=b'~' | b'\n' => (byte.into(), 1),
            _ => input::decode(bytes),
        };
        match (&bytes[..len], c) {
            // The byte order mark, the zero-width space and the end-of-file mark of DOS.
            ([0xef, 0xbb, 0xbf] | [0xe2, 0x80, 0x8b] | [0x1a], _) => {}
            // The middle dot of Latin-1.
            ([0xb7], _) => text.push('·'),
            (_, '│' | '┃' | '║') => text.push('|'),
            (_, '“' | '”') => text.push('"'),
            (_, '‘' | '’') => text.push('\''),
            _ => text.push(c),
        }
        bytes = &bytes[len..];
    }
    text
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
    let c = char::decode_utf16(units)
        .next()?
        .ok()
        .filter(|c| !c.is_ascii())?;
    Some((c, 6 * c.len_utf16()))
}

/// Whether some lines have Discord's spoilers, `||cell||`, and not fields between bars. `is_table`
/// says that they had a Markdown rule.
pub fn are_spoilers(lines: &[Line], is_table: bool) -> bool {
    let is_chat = |line: &Line| !line.text.is_ascii() || line.text.trim().contains([':', ' ']);
    lines.iter().any(|line| has_no_empty_spoiler(line.text))
        || (!is_table && may_be_spoilers(lines) && lines.iter().any(is_chat))
}

/// Whether a line has spoilers, none of them empty, and no other bars.
fn has_no_empty_spoiler(text: &str) -> bool {
    let mut count = 0;
    for piece in text.split("||") {
        if piece.contains('|') || (count % 2 == 1 && piece.is_empty()) {
            return false;
        }
        count += 1;
    }
    count >= 3 && count % 2 == 1
}

/// Whether every line is nothing but spoilers. Empty ones look like empty fields between bars.
pub fn may_be_spoilers(lines: &[Line]) -> bool {
    lines.iter().all(|line| {
        let mut outside = line.text.split("||").step_by(2);
        let bars = line.text.matches('|').count();
        let pairs = line.text.matches("||").count();
        bars > 0 && bars == 2 * pairs && pairs % 2 == 0 && outside.all(|gap| gap.trim().is_empty())
    })
}

/// A line, or one row of a nested list, which may run over several.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
    /// Whether it is the inside of a list, and so a row even if all its cells are empty.
    pub is_listed: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: u64, text: &'a str) -> Self {
        Self {
            number,
            text,
            is_listed: false,
        }
    }

    pub fn with(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    pub fn error(self, kind: Kind, cause: impl Display) -> InputError {
        InputError::new(kind, Some(self.number), cause)
    }

    /// An ambiguity that naming the format settles, in favour of a row of cells.
    pub fn doubt(self, cause: &str) -> InputError {
        let is_bits = self
            .words()
            .all(|word| word.trim_matches(['0', '1']).is_empty());
        let caveat = if is_bits && self.text.contains('1') {
            BITS_CAVEAT
        } else {
            ""
        };
        let cause =
            format_args!("this is ambiguous: {cause}; format grid takes it as it stands{caveat}");
        self.error(Kind::Ambiguous, cause)
            .settled_by(Setting::Format)
    }

    /// A doubt that naming the format settles, in favour of the cells as they were read.
    pub fn warning(self, cause: &str) -> ReadWarning {
        ReadWarning::new(self.number, cause).settled_by(Setting::Format)
    }

    pub fn indent(self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    /// Whether it has nothing but separators and quotes.
    pub fn is_void(self) -> bool {
        !self.is_listed && self.words().next().is_none()
    }

    /// Whether it has only the characters of a plain grid.
    pub fn is_plain(self) -> bool {
        self.text
            .bytes()
            .all(|byte| b"*xXmM.0123456789 \t,;\"".contains(&byte))
    }

    /// The pieces between separators, without their quotes.
    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        let words = self.text.split(SEPARATORS);
        words
            .map(|word| word.trim_matches(QUOTES))
            .filter(|word| !word.is_empty())
    }
}

/// How a text uses spaces around its rows.
#[derive(Clone, Copy)]
pub struct Spacing {
    /// Whether the spaces at the ends of lines are there, or no row can have lost them all.
    pub is_intact: bool,
    /// Whether the rows all have one indent.
    pub is_aligned: bool,
    pub starts_with_empty_line: bool,
}

pub struct Context<'a> {
    /// The canonical symbol of a mine, if the caller named it.
    pub mine: Option<&'a str>,
    /// Whether the format was named, so that what can be a row of cells is one.
    pub is_literal: bool,
    /// Whether the text has a symbol for a safe cell, so that spaces and empty fields are none.
    pub spells_safe: bool,
    pub spacing: Spacing,
}

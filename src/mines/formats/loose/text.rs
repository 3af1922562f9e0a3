//! Lines of text, and what every step knows about the whole.

use std::{fmt::Display, string::String};

use crate::input::{self, InputError, InputErrorKind as Kind, Setting};

/// A loose text is held, so it has limits.
pub const MOST_BYTES: usize = 64 << 20;
pub const MOST_LINES: usize = 1 << 20;

/// What may stand between cells.
pub const SEPARATORS: [char; 5] = [' ', '\t', '\n', ',', ';'];
pub const QUOTES: [char; 3] = ['"', '\'', '`'];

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
            b' '..=b'~' | b'\n' => (byte.into(), 1),
            _ => input::decode(bytes),
        };
        match (&bytes[..len], c) {
            // The byte order mark, the zero-width space and the end-of-file mark of DOS.
            ([0xef, 0xbb, 0xbf] | [0xe2, 0x80, 0x8b] | [0x1a], _) => {}
            // Markdown's escapes.
            (_, '\\') if matches!(bytes.get(1), Some(b'*' | b'_' | b'#' | b'.' | b'-')) => {}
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

/// A line, or one row of a nested list, which may run over several.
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

    /// An ambiguity that naming the format settles, in favour of a row of cells.
    pub fn doubt(self, cause: &str) -> InputError {
        let cause = format_args!("this is ambiguous: {cause}; format grid takes it as it stands");
        self.error(Kind::Ambiguous, cause)
            .settled_by(Setting::Format)
    }

    /// Whether it has nothing but separators and quotes.
    pub fn is_void(self) -> bool {
        self.words().next().is_none()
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

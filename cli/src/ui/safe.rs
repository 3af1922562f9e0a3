//! Users' text, such as names and paths, as it is safe to show in a terminal.
//!
//! Messages, cells and JSON all pass through here.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// Whether a terminal would obey the character, reorder text around it, or end a line at it.
fn is_unsafe(c: char) -> bool {
    // Unicode's property Bidi_Control.
    let reorders = matches!(
        c,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    c.is_control() || reorders || matches!(c, '\u{2028}' | '\u{2029}')
}

/// The text on one line, with unsafe characters written out, as in `\n` and `\u{1b}`.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut rest = text;
        if text.bytes().any(|byte| byte >= 0x7f) {
            while let Some((at, c)) = rest.char_indices().find(|&(_, c)| is_unsafe(c)) {
                write!(out, "{}\\u{:04x}", &rest[..at], u32::from(c))?;
                rest = &rest[at + c.len_utf8()..];
            }
        }
        out.write_all(rest.as_bytes())
    }
}

/// Writes a value as JSON. Its strings keep their value, with unsafe characters as escapes.
pub fn json(out: impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, Escaping))?)
}

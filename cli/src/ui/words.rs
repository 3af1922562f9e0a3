//! Small pieces of wording, and the readers of numbers in arguments.

use std::io::{self, Write};
use std::num::{IntErrorKind, NonZeroU64};
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lastmove::mines::Format;

use crate::ui::safe;

/// "1 mine", "2 mines".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Writes a value as JSON on a line of its own.
pub fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    safe::json(&mut *out, value)?;
    writeln!(out)
}

/// [`json_line`] for a value with no text of the user's, which is spared the search for what to escape.
pub fn plain_json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// An argument that is one whole number, such as `1000`, `1,000`, `1_000` or `1e3`.
pub fn whole<T: FromStr<Err = std::num::ParseIntError>>(text: &str) -> Result<T, String> {
    let number = lastmove::whole_number(text.trim()).map_err(|cause| format!("it {cause}"))?;
    // Plain digits are the one way into every integer type, the non-zero ones too.
    let narrowed = number.to_string().parse();
    narrowed.map_err(|error: T::Err| match error.kind() {
        IntErrorKind::Zero => "it must be at least 1".into(),
        _ => "it is too large".into(),
    })
}

pub fn positive(text: &str) -> Result<u64, String> {
    whole(text).map(NonZeroU64::get)
}

/// Two whole numbers, as `3,5`, `3 5` or `(3, 5)`.
pub fn two_numbers(text: &str) -> Result<(usize, usize), String> {
    let words = text
        .split(|c: char| c.is_whitespace() || ",()[]".contains(c))
        .filter(|word| !word.is_empty());
    let number = |word| whole(word).map_err(|cause| format!("{word:?} will not do: {cause}"));
    match words.collect::<Vec<_>>()[..] {
        [a, b] => Ok((number(a)?, number(b)?)),
        _ => Err("two whole numbers are needed".into()),
    }
}

pub fn board_format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::WRITABLE.iter().map(|format| format.name())).try_map(|name| {
        Format::WRITABLE
            .iter()
            .copied()
            .find(|format| format.name() == name)
            .ok_or("unknown format")
    })
}

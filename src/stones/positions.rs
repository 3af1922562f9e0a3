//! Positions of the stones game, one to a line.

use std::num::IntErrorKind;
use std::{fmt, io::Read, vec::Vec};

use crate::input::{Bytes, Input, InputError, InputErrorKind as Kind, leading_number};

/// Far more than two piles take, however they are spaced.
const LONGEST_LINE: usize = 4096;
/// What may stand around and between the piles, as spreadsheets and programs print pairs.
const SEPARATORS: [char; 9] = [' ', '\t', ',', ';', '"', '(', ')', '[', ']'];

/// Reads two piles from each line, with spaces, tabs or a comma between them.
///
/// It gives the number of each line that is not blank, from 1, with its piles or its fault. It goes
/// on after any fault but one of the source, and waits for nothing after the end of a line.
///
/// ```
/// let mut lines = lastmove::stones::Positions::new("3 5\n\nthree\n2,3\n".as_bytes());
/// assert!(matches!(lines.next(), Some((1, Ok((3, 5))))));
/// assert!(matches!(lines.next(), Some((3, Err(_)))));
/// assert!(matches!(lines.next(), Some((4, Ok((2, 3))))));
/// ```
pub struct Positions<'a> {
    input: Input<'a>,
    has_started: bool,
    has_failed: bool,
}

impl<'a> Positions<'a> {
    /// The source needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            input: Input::new(Bytes::new(source)),
            has_started: false,
            has_failed: false,
        }
    }

    /// Takes a line that has arrived whole, and has one separator.
    #[inline]
    fn tidy_line(&mut self) -> Option<(u64, u64)> {
        let bytes = self.input.bytes.at_hand();
        let (a, len) = leading_number(bytes)?;
        let [b' ' | b'\t' | b',', rest @ ..] = &bytes[len..] else {
            return None;
        };
        let (b, len) = leading_number(rest)?;
        let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = &rest[len..] else {
            return None;
        };
        self.input.bytes.consume(bytes.len() - rest.len());
        self.input.last_line = self.input.line;
        self.input.line += 1;
        Some((a, b))
    }

    /// `None` at the end of the input. An error names no line.
    fn any_line(&mut self) -> Result<Option<(u64, u64)>, InputError> {
        if !core::mem::replace(&mut self.has_started, true) {
            self.input.bytes.detect_utf16()?;
        }
        while self.input.peek()?.is_some() {
            let line = match self.input.take_line(LONGEST_LINE) {
                Err(error) if error.kind() == Kind::Range => {
                    self.input.skip_line()?;
                    return Err(error.on_line(None));
                }
                line => line?,
            };
            let words = line.split(SEPARATORS).filter(|word| !word.is_empty());
            match words.map(pile).collect::<Result<Vec<_>, _>>()?[..] {
                // A spreadsheet's empty row is blank too.
                [] if !line.contains(['(', ')', '[', ']']) => {}
                [a, b] => return Ok(Some((a, b))),
                ref piles => {
                    let count = piles.len();
                    let cause = format_args!("a position has two piles, and this has {count}");
                    return Err(InputError::new(Kind::Mismatch, None, cause));
                }
            }
        }
        Ok(None)
    }
}

fn pile(word: &str) -> Result<u64, InputError> {
    word.parse::<u64>().map_err(|error| {
        let (kind, cause) = match error.kind() {
            IntErrorKind::PosOverflow => (Kind::Range, "is too large for a pile"),
            _ if word.parse::<i128>().is_ok() => (Kind::Range, "is negative"),
            _ if word.contains(char::is_numeric) => {
                (Kind::Syntax, "is not a whole number in plain digits")
            }
            _ => (Kind::Syntax, "is not a whole number"),
        };
        let (shown, cut) = match word.char_indices().nth(24) {
            Some((end, _)) => (&word[..end], "…"),
            None => (word, ""),
        };
        InputError::new(kind, None, format_args!("{shown:?}{cut} {cause}"))
    })
}

impl Iterator for Positions<'_> {
    type Item = (u64, Result<(u64, u64), InputError>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let piles = match self.tidy_line() {
            _ if self.has_failed => return None,
            Some(piles) => Ok(piles),
            None => self.any_line().transpose()?,
        };
        self.has_failed = piles.as_ref().is_err_and(|error| error.kind() == Kind::Io);
        Some((self.input.last_line, piles))
    }
}

impl fmt::Debug for Positions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Positions")
            .field("line", &self.input.line)
            .finish_non_exhaustive()
    }
}

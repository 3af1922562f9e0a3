//! Positions of the stones game, one to a line.

use std::{fmt, io::Read, vec::Vec};

use crate::input::{Bytes, Input, InputError, InputErrorKind as Kind, leading_number};
use crate::whole::{is_in_threes, whole_number};

/// Far more than two piles take, however they are spaced.
const LONGEST_LINE: usize = 4096;
/// What may stand around and between the piles, as spreadsheets and programs print pairs.
const SEPARATORS: [char; 9] = [' ', '\t', ',', ';', '"', '(', ')', '[', ']'];

/// Reads two piles from each line, with spaces, tabs or a comma between them. A pile is
/// any [`whole_number`].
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
        // This may be the end of 1,000.
        if len == 3 && b < 100 {
            return None;
        }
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
            self.input.bytes.decode_by_mark()?;
        }
        while self.input.peek()?.is_some() {
            let line = match self.input.take_line(LONGEST_LINE) {
                Err(error) if error.kind() == Kind::Range => {
                    self.input.skip_line()?;
                    return Err(error.on_line(None));
                }
                line => line?,
            };
            if let Some(piles) = position(&line)? {
                return Ok(Some(piles));
            }
        }
        Ok(None)
    }
}

/// `None` for a blank line.
fn position(line: &str) -> Result<Option<(u64, u64)>, InputError> {
    let mismatch = |cause: fmt::Arguments| Err(InputError::new(Kind::Mismatch, None, cause));
    let is_word = |word: &&str| !word.is_empty();
    let mut words: Vec<&str> = line.split(SEPARATORS).filter(is_word).collect();
    if words.len() > 2 {
        // If something else parts the two piles, their commas may mark thousands.
        let wider = line.split(|mark| mark != ',' && SEPARATORS.contains(&mark));
        let wider: Vec<&str> = wider
            .map(|word| word.trim_matches(','))
            .filter(is_word)
            .collect();
        if wider.len() == 2 && wider.iter().all(|word| whole_number(word).is_ok()) {
            words = wider;
        }
    }
    let piles: Vec<u64> = words
        .iter()
        .map(|word| pile(word))
        .collect::<Result<_, _>>()?;
    match piles[..] {
        // A spreadsheet's empty row is blank too.
        [] if !line.contains(['(', ')', '[', ']']) => Ok(None),
        [a, b] => {
            // No one writes a pile as 050, and a spreadsheet quotes a number that has a comma.
            let number = line.trim_matches(SEPARATORS);
            let is_one_cell = b < 100 || line.contains('"');
            if is_one_cell && [',', ' '].iter().any(|&mark| is_in_threes(number, mark)) {
                return mismatch(format_args!(
                    "{number:?} looks like one number, and a position has two piles"
                ));
            }
            Ok(Some((a, b)))
        }
        _ => mismatch(format_args!(
            "a position has two piles, and this has {}",
            piles.len()
        )),
    }
}

fn pile(word: &str) -> Result<u64, InputError> {
    whole_number(word).map_err(|cause| {
        let (shown, cut) = match word.char_indices().nth(24) {
            Some((end, _)) => (&word[..end], "…"),
            None => (word, ""),
        };
        InputError::new(Kind::Syntax, None, format_args!("{shown:?}{cut} {cause}"))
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

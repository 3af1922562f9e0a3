//! Text as people save it: any line ending, any kind of space, with or without a byte order mark.

use std::{boxed::Box, fmt, format, io::Read, string::String};

use super::bytes::Bytes;
use super::error::{InputError, InputErrorKind as Kind};
use super::pairs::Pairs;
use crate::util::cpu::Cpu;
use crate::util::memory::OutOfMemory;

pub struct Input<'a, S: ?Sized = Box<dyn Read + 'a>> {
    /// The line of the next character, from 1.
    pub line: u64,
    pub cpu: Cpu,
    /// The line of the last number or row, which is where an input that ends too soon has its
    /// fault.
    pub last_line: u64,
    batch: Pairs,
    /// How many more pairs to read plainly before another batch is tried.
    pause: u32,
    pub bytes: Bytes<'a, S>,
}

/// What a reference to an input with any type of source turns into.
pub type AnyInput<'a> = Input<'a, dyn Read + 'a>;

/// The first character of some bytes, and its length. Any line ending is `\n`, and any space but a
/// tab is ` `.
pub fn decode(bytes: &[u8]) -> (char, usize) {
    let first = bytes[..bytes.len().min(4)]
        .utf8_chunks()
        .next()
        .and_then(|chunk| chunk.valid().chars().next());
    match (bytes, first) {
        // Text-mode writers on Windows turn CRLF into this.
        ([b'\r', b'\r', b'\n', ..], _) => ('\n', 3),
        ([b'\r', b'\n', ..], _) => ('\n', 2),
        ([b'\r' | b'\n', ..], _) => ('\n', 1),
        ([b'\t', ..], _) => ('\t', 1),
        // The end-of-file mark of DOS.
        ([0x1a, ..], _) => (' ', 1),
        (_, Some(c)) if c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}') => {
            (' ', c.len_utf8())
        }
        (_, Some(c)) => (c, c.len_utf8()),
        (_, None) => (char::REPLACEMENT_CHARACTER, 1),
    }
}

/// The value and the length of the 1 to 18 digits that some bytes start with, if a byte follows.
#[inline(always)]
pub fn leading_number(bytes: &[u8]) -> Option<(u64, usize)> {
    let mut value = 0;
    for (len, byte) in bytes.iter().take(19).enumerate() {
        if !byte.is_ascii_digit() {
            return (len > 0).then_some((value, len));
        }
        value = 10 * value + u64::from(byte - b'0');
    }
    None
}

impl<'a, S> Input<'a, S> {
    pub fn new(bytes: Bytes<'a, S>) -> Self {
        Self {
            bytes,
            line: 1,
            cpu: Cpu::best(),
            last_line: 1,
            batch: Pairs::new(),
            pause: 0,
        }
    }
}

impl<S: Read + ?Sized> Input<'_, S> {
    #[inline(always)]
    fn look(&mut self) -> Result<Option<(char, usize)>, InputError> {
        Ok(match self.bytes.peek(1)?.first() {
            None => None,
            Some(&byte @ (b' '..=b'~' | b'\n')) => Some((byte.into(), 1)),
            Some(_) => Some(self.look_closely()?),
        })
    }

    /// Waits only for the bytes that the next character needs, since a pipe may have no more yet.
    #[cold]
    fn look_closely(&mut self) -> Result<(char, usize), InputError> {
        let mut wanted = 1;
        loop {
            let bytes = self.bytes.peek(wanted)?;
            let Some(start) = bytes.get(..wanted) else {
                break;
            };
            let is_cut = str::from_utf8(start).is_err_and(|error| error.error_len().is_none());
            if !is_cut && !matches!(start, b"\r" | b"\r\r") {
                break;
            }
            wanted += 1;
        }
        Ok(decode(self.bytes.peek(wanted)?))
    }

    /// Whether anything but white space is near, and can be seen without waiting for the source.
    pub fn has_word_at_hand(&self) -> bool {
        let mut near = self.bytes.at_hand().iter().take(256);
        near.any(u8::is_ascii_graphic)
    }

    #[inline(always)]
    pub fn peek(&mut self) -> Result<Option<char>, InputError> {
        Ok(self.look()?.map(|(c, _)| c))
    }

    /// Takes the next character if it is `wanted`.
    #[inline(always)]
    pub fn take(&mut self, wanted: impl FnOnce(char) -> bool) -> Result<Option<char>, InputError> {
        let Some((c, len)) = self.look()?.filter(|&(c, _)| wanted(c)) else {
            return Ok(None);
        };
        self.bytes.consume(len);
        self.line += u64::from(c == '\n');
        Ok(Some(c))
    }

    /// Skips the `wanted` characters, and shows the next one.
    #[inline(always)]
    pub fn skip(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>, InputError> {
        while self.take(&wanted)?.is_some() {}
        self.peek()
    }

    /// Skips spaces and tabs, and shows the next character.
    pub fn skip_spaces(&mut self) -> Result<Option<char>, InputError> {
        self.skip(|c| c == ' ' || c == '\t')
    }

    /// Skips all white space, and shows the next character.
    pub fn skip_white(&mut self) -> Result<Option<char>, InputError> {
        self.skip(|c| c.is_ascii_whitespace())
    }

    /// Skips to the start of the next line.
    pub fn skip_line(&mut self) -> Result<(), InputError> {
        self.skip(|c| c != '\n')?;
        self.take(|_| true).map(drop)
    }

    /// Takes the `wanted` characters, and refuses more than `most` bytes of them.
    pub fn take_while(
        &mut self,
        wanted: fn(char) -> bool,
        most: usize,
    ) -> Result<String, InputError> {
        let mut text = String::new();
        while let Some(c) = self.take(wanted)? {
            if text.len() >= most {
                let cause = format_args!("the line is too long: the limit here is {most} bytes");
                return Err(self.error(Kind::Range, cause));
            }
            text.try_reserve(c.len_utf8()).map_err(OutOfMemory::from)?;
            text.push(c);
        }
        Ok(text)
    }

    /// Takes the rest of the line, up to `most` bytes, and its ending.
    pub fn take_line(&mut self, most: usize) -> Result<String, InputError> {
        self.last_line = self.line;
        let line = self.take_while(|c| c != '\n', most)?;
        self.take(|_| true)?;
        Ok(line)
    }

    /// An error on the current line.
    pub fn error(&self, kind: Kind, cause: impl fmt::Display) -> InputError {
        InputError::new(kind, Some(self.line), cause)
    }

    /// The error for an input that ends where `what` should be.
    pub fn ended(&self, what: impl fmt::Display) -> InputError {
        InputError::new(
            Kind::Truncated,
            Some(self.last_line),
            format_args!("the input ends before {what}"),
        )
    }

    /// Refuses an input with nothing but white space.
    pub fn expect_content(&mut self) -> Result<(), InputError> {
        self.skip_white()?
            .map(drop)
            .ok_or_else(|| InputError::new(Kind::Truncated, Some(1), "the input is empty"))
    }

    /// Refuses anything but white space. `after` names what should have been last.
    pub fn expect_end(&mut self, after: impl fmt::Display) -> Result<(), InputError> {
        if self.skip_white()?.is_none() {
            return Ok(());
        }
        let word = self.word(String::new())?;
        Err(self.error(
            Kind::Mismatch,
            format_args!("the input goes on after {after}, with {word:?}"),
        ))
    }

    /// `start` and the rest of its word, cut to a length that fits a message.
    pub fn word(&mut self, mut start: String) -> Result<String, InputError> {
        while let Some(c) = self.take(|c| !c.is_ascii_whitespace())? {
            if start.len() >= 24 {
                return Ok(start + "…");
            }
            start.push(c);
        }
        Ok(start)
    }

    /// The next word as a number up to `most`. `what` names it in an error.
    pub fn number(&mut self, most: u64, what: impl fmt::Display) -> Result<u64, InputError> {
        match self.tidy_number(most) {
            Some(value) => Ok(value),
            None => self.named_number(most, &what),
        }
    }

    /// Takes a short number that has arrived whole, after one space or line feed.
    #[inline(always)]
    fn tidy_number(&mut self, most: u64) -> Option<u64> {
        let (&gap, rest) = self.bytes.at_hand().split_first()?;
        let (value, len) = leading_number(rest)?;
        if !matches!([gap, rest[len]], [b' ' | b'\n', b' ' | b'\n']) || value > most {
            return None;
        }
        self.bytes.consume(1 + len);
        self.line += u64::from(gap == b'\n');
        self.last_line = self.line;
        Some(value)
    }

    /// It is compiled once, and not for each type of name.
    fn named_number(&mut self, most: u64, what: &dyn fmt::Display) -> Result<u64, InputError> {
        if self.skip_white()?.is_none() {
            return Err(self.ended(what));
        }
        self.last_line = self.line;
        let signed = self.take(|c| c == '+')?.is_some();
        let mut value: Option<u64> = None;
        loop {
            let longer = |c: char| {
                value
                    .unwrap_or(0)
                    .checked_mul(10)?
                    .checked_add(c.to_digit(10)?.into())
            };
            let Some(digit) = self.take(|c| longer(c).is_some())? else {
                break;
            };
            value = longer(digit);
        }
        match (value, self.peek()?) {
            (Some(value), None | Some(' ' | '\t' | '\n' | '#')) if value <= most => Ok(value),
            _ => {
                let digits = value.map_or(String::new(), |value| format!("{value}"));
                let word = self.word(format!("{}{digits}", if signed { "+" } else { "" }))?;
                let is_digits =
                    |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
                let plain = word.trim_end_matches('…');
                Err(if is_digits(plain.strip_prefix('+').unwrap_or(plain)) {
                    self.error(
                        Kind::Range,
                        format_args!("{what} is {word}, which is too large: the limit is {most}"),
                    )
                } else if plain.strip_prefix(['-', '−']).is_some_and(is_digits) {
                    self.error(
                        Kind::Range,
                        format_args!("{what} is {word}, and cannot be negative"),
                    )
                } else {
                    self.error(
                        Kind::Syntax,
                        format_args!("{what} is {word:?}, which is not a whole number"),
                    )
                })
            }
        }
    }

    /// Reads some of the next `most` pairs of numbers, each below its limit, and returns how many.
    ///
    /// When that is 0, the caller reads one pair with [`Self::number`] and asks again.
    pub fn read_pairs(&mut self, most: u64, limits: [u64; 2]) -> usize {
        if self.pause > 0 {
            self.pause -= 1;
            return 0;
        }
        let text = self.bytes.with_margins();
        let Some(used) = self.batch.read(text, most, limits, self.cpu) else {
            self.pause = 4;
            return 0;
        };
        self.bytes.consume(used.bytes);
        self.line += used.lines;
        self.last_line = self.line;
        used.pairs
    }

    /// The pairs of the last [`Self::read_pairs`], then stale ones.
    pub fn pairs(&self) -> &[[u32; 2]] {
        &self.batch.pairs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pairs up to the first error, the line after them, and the error.
    fn read(text: &[u8], count: u64, cpu: Option<Cpu>) -> (Vec<[u64; 2]>, u64, Option<String>) {
        let mut input = Input::new(Bytes::new(text));
        input.cpu = cpu.unwrap_or(Cpu::PORTABLE);
        let mut pairs = Vec::new();
        while (pairs.len() as u64) < count {
            let batch = if cpu.is_some() {
                input.read_pairs(count - pairs.len() as u64, [1 << 30; 2])
            } else {
                0
            };
            pairs.extend(
                input.pairs()[..batch]
                    .iter()
                    .map(|pair| pair.map(u64::from)),
            );
            if batch == 0 {
                let mut number = || match cpu {
                    Some(_) => input.number((1 << 30) - 1, "it"),
                    None => input.named_number((1 << 30) - 1, &"it"),
                };
                match number().and_then(|first| Ok([first, number()?])) {
                    Ok(pair) => pairs.push(pair),
                    Err(error) => return (pairs, input.line, Some(error.to_string())),
                }
            }
        }
        (pairs, input.line, None)
    }

    #[test]
    fn a_batch_never_holds_a_number_at_its_limit() {
        for mut rng in (0..400).map(fastrand::Rng::with_seed) {
            let largest = [100, 9999, 99_999_999][rng.usize(..3)];
            let limits = [rng.u64(1..=largest), rng.u64(1..=largest)];
            let pair = |_| limits.map(|limit| rng.u64(..limit));
            let mut pairs: Vec<_> = (0..200).map(pair).collect();
            let text = |pairs: &[[u64; 2]]| -> String {
                pairs.iter().map(|[a, b]| format!("\n{a} {b}")).collect()
            };
            let within = text(&pairs);
            let place = rng.usize(..100);
            let side = rng.usize(..2);
            pairs[place][side] = limits[side];
            let beyond = text(&pairs);
            for cpu in Cpu::all() {
                let batch = |text: &str| {
                    let mut input = Input::new(Bytes::new(text.as_bytes()));
                    input.cpu = cpu;
                    input.peek().unwrap();
                    input.read_pairs(200, limits)
                };
                assert!(batch(&within) > 0, "{limits:?}");
                assert!(batch(&beyond) <= place, "{limits:?}, {place}, {side}");
            }
        }
    }

    #[test]
    fn batches_agree_with_the_plain_reader() {
        for mut rng in (0..300).map(fastrand::Rng::with_seed) {
            let mut text = String::new();
            let digits = rng.u32(1..10);
            let numbers = rng.u64(0..12_000);
            for _ in 0..numbers {
                let limit = 10u64.pow(rng.u32(1..=digits));
                text += &rng.u64(..limit).to_string();
                text += match rng.u32(..3000) {
                    0 => ["\r", "\u{a0}", "\r\r\n", " +", "x", "", " 00000000", "\x0b"]
                        [rng.usize(..8)],
                    _ => [" ", "\n", "\r\n", "\t", "  \n\n"][rng.usize(..5)],
                };
            }
            let count = rng.u64(0..=numbers * 6 / 10);
            let plain = read(text.as_bytes(), count, None);
            for cpu in Cpu::all() {
                assert_eq!(read(text.as_bytes(), count, Some(cpu)), plain);
            }
        }
    }
}

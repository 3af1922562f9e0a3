//! Lines of numbers that are written in exactly one way.

use std::io::{BufReader, Bytes, Read};
use std::ops::RangeInclusive;
use std::string::{String, ToString};
use std::{fmt, format};

use crate::{InputError, InputErrorKind as Kind};

/// What a number is called in messages, and the values that it may have.
pub type Field = (&'static str, RangeInclusive<u64>);

pub struct StrictInput<R> {
    bytes: Bytes<BufReader<R>>,
    /// The byte that is looked at, or `None` at the end.
    next: Option<u8>,
    /// The line of that byte.
    line: u64,
    /// The case that is being read, for messages.
    pub case: Option<u64>,
}

impl<R: Read> StrictInput<R> {
    pub fn new(source: R) -> Result<Self, InputError> {
        let mut bytes = BufReader::new(source).bytes();
        Ok(Self {
            next: bytes.next().transpose()?,
            bytes,
            line: 1,
            case: None,
        })
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn fault(&self, kind: Kind, line: u64, cause: impl fmt::Display) -> InputError {
        match self.case {
            Some(case) => InputError::new(kind, Some(line), format_args!("case {case}: {cause}")),
            None => InputError::new(kind, Some(line), cause),
        }
    }

    /// The line of plain decimal numbers with one space between them.
    pub fn numbers<const N: usize>(&mut self, fields: [Field; N]) -> Result<[u64; N], InputError> {
        let mut numbers = [0; N];
        for (index, (what, range)) in fields.into_iter().enumerate() {
            numbers[index] = self.number(what, range)?;
            let separator = if index + 1 == N { b'\n' } else { b' ' };
            if self.next != Some(separator) {
                let expected = describe(Some(separator));
                return Err(self.unexpected(format_args!("{expected} after {what}")));
            }
            self.advance()?;
        }
        self.line += 1;
        Ok(numbers)
    }

    pub fn end(&mut self, cases: u64) -> Result<(), InputError> {
        self.case = None;
        if self.next.is_none() {
            return Ok(());
        }
        Err(self.unexpected(format_args!(
            "the end of the input after case {cases}, the last that line 1 announces"
        )))
    }

    fn advance(&mut self) -> Result<(), InputError> {
        self.next = self.bytes.next().transpose()?;
        Ok(())
    }

    fn digit(&self) -> Option<u64> {
        let digit = self.next.filter(u8::is_ascii_digit)?;
        Some((digit - b'0').into())
    }

    fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64, InputError> {
        let mut value = self.digit().ok_or_else(|| self.unexpected(what))?;
        self.advance()?;
        while let Some(digit) = self.digit() {
            if value == 0 {
                let cause = format_args!("{what} has a leading zero");
                return Err(self.fault(Kind::Syntax, self.line, cause));
            }
            value = value
                .checked_mul(10)
                .and_then(|tens| tens.checked_add(digit))
                .ok_or_else(|| self.out_of_range(what, "beyond 64 bits", &range))?;
            self.advance()?;
        }
        if !range.contains(&value) {
            return Err(self.out_of_range(what, value, &range));
        }
        Ok(value)
    }

    fn out_of_range(
        &self,
        what: &str,
        value: impl fmt::Display,
        range: &RangeInclusive<u64>,
    ) -> InputError {
        let allowed = format!("from {} to {}", range.start(), range.end());
        let cause = format_args!("{what} is {value}, but must be {allowed}");
        self.fault(Kind::Range, self.line, cause)
    }

    fn unexpected(&self, expected: impl fmt::Display) -> InputError {
        let kind = match self.next {
            Some(_) => Kind::Syntax,
            None => Kind::Truncated,
        };
        let found = describe(self.next);
        self.fault(
            kind,
            self.line,
            format_args!("expected {expected}, but found {found}"),
        )
    }
}

fn describe(byte: Option<u8>) -> String {
    match byte {
        None => "the end of the input".to_string(),
        Some(b' ') => "a space".to_string(),
        Some(b'\t') => "a tab".to_string(),
        Some(b'\n') => "a line feed".to_string(),
        Some(b'\r') => "a carriage return (a Windows line ending)".to_string(),
        Some(byte @ (0xef | 0xfe | 0xff)) => {
            format!("the byte {byte:#04x} (perhaps a byte order mark)")
        }
        Some(byte) if byte.is_ascii_graphic() => format!("'{}'", char::from(byte)),
        Some(byte) => format!("the byte {byte:#04x}"),
    }
}

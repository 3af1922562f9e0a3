//! The first bytes of an input, from which its format is found.

use std::{string::String, vec::Vec};

use crate::input::{AnyInput, Bytes, Input, InputError};

#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub bytes: &'a [u8],
    /// Whether these bytes are all there is.
    pub is_complete: bool,
}

/// Whether a byte has no place in text.
pub fn is_control(byte: &u8) -> bool {
    matches!(byte, 0..=8 | 14..=25 | 27..=31)
}

impl<'a> Sample<'a> {
    /// Up to `len` unread bytes. How many never depends on how a pipe delivers them.
    pub fn of(input: &'a mut AnyInput, len: usize) -> Result<Self, InputError> {
        let bytes = input.bytes.peek(len + 1)?;
        Ok(Self {
            bytes: &bytes[..bytes.len().min(len)],
            is_complete: bytes.len() <= len,
        })
    }

    pub fn has_control(self) -> bool {
        self.bytes.iter().any(is_control)
    }

    /// The whole lines, trimmed and with tidy spaces. A sample of one unfinished line gives that.
    pub fn lines(self) -> Result<Vec<String>, InputError> {
        let mut input = Input::new(Bytes::new(self.bytes));
        let mut text = String::new();
        while let Some(c) = input.take(|_| true)? {
            text.push(c);
        }
        if let Some(end) = text.rfind('\n').filter(|_| !self.is_complete) {
            text.truncate(end);
        }
        Ok(text.lines().map(|line| line.trim().into()).collect())
    }
}

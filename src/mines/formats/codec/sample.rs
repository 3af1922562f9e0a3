//! The first bytes of an input, from which its format is found.

use std::{string::String, vec::Vec};

use crate::input::{AnyInput, InputError};
use crate::mines::formats::loose;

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

    /// Without a last line that the sample cuts, unless that is the only one.
    pub fn whole_lines(self) -> Self {
        match self.bytes.iter().rposition(|byte| b"\r\n".contains(byte)) {
            Some(end) if !self.is_complete => Self {
                bytes: &self.bytes[..=end],
                ..self
            },
            _ => self,
        }
    }

    pub fn has_control(self) -> bool {
        self.bytes.iter().any(is_control)
    }

    /// The whole lines from the first that is not blank, trimmed and with tidy spaces.
    pub fn lines(self) -> Vec<String> {
        let text = loose::tidy(self.whole_lines().bytes);
        text.trim_start()
            .lines()
            .map(|line| line.trim().into())
            .collect()
    }
}

//! A read buffer that can look ahead, and can turn UTF-16 into UTF-8.

use std::io::{self, Read};
use std::{boxed::Box, string::String, vec, vec::Vec};

/// Spare bytes on both sides of the data, so that wide loads near its ends stay in bounds.
pub const MARGIN: usize = 64;
/// Small, because every page that a short run touches is a page fault.
const CAPACITY: usize = 32 << 10;

pub struct Bytes<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
}

impl<'a> Bytes<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let buffer = vec![0; CAPACITY + 2 * MARGIN];
        Self {
            source: Box::new(source),
            buffer,
            start: MARGIN,
            end: MARGIN,
            exhausted: false,
        }
    }

    /// The unread bytes: at least `wanted`, unless the input ends first.
    #[inline(always)]
    pub fn peek(&mut self, wanted: usize) -> io::Result<&[u8]> {
        if self.end - self.start < wanted && !self.exhausted {
            self.fill(wanted)?;
        }
        Ok(&self.buffer[self.start..self.end])
    }

    /// The unread bytes between two margins of unspecified ones.
    #[inline(always)]
    pub fn with_margins(&self) -> &[u8] {
        &self.buffer[self.start - MARGIN..self.end + MARGIN]
    }

    /// Skips bytes that [`Self::peek`] has shown.
    #[inline(always)]
    pub fn consume(&mut self, count: usize) {
        self.start += count;
    }

    #[cold]
    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, MARGIN);
        (self.start, self.end) = (MARGIN, MARGIN + self.end - self.start);
        while self.end - self.start < wanted && !self.exhausted {
            if self.end + MARGIN == self.buffer.len() {
                self.buffer.resize(2 * self.buffer.len(), 0);
            }
            let room = self.buffer.len() - MARGIN;
            let count = read_some(&mut self.source, &mut self.buffer[self.end..room])?;
            (self.end, self.exhausted) = (self.end + count, count == 0);
        }
        Ok(())
    }

    /// From here on, reads UTF-16 as UTF-8, if the input starts with its mark or with an ASCII character in it.
    pub fn detect_utf16(&mut self) -> io::Result<()> {
        let unit: fn([u8; 2]) -> u16 = match self.peek(4)? {
            [0xff, 0xfe, ..] | [b'\t'..=b'~', 0] | [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => {
                u16::from_le_bytes
            }
            [0xfe, 0xff, ..] | [0, b'\t'..=b'~'] | [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => {
                u16::from_be_bytes
            }
            _ => return Ok(()),
        };
        let raw = core::mem::replace(self, Self::new(io::empty()));
        self.source = Box::new(Utf16 {
            raw,
            unit,
            decoded: io::Cursor::default(),
        });
        Ok(())
    }
}

fn read_some(source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

struct Utf16<'a> {
    raw: Bytes<'a>,
    unit: fn([u8; 2]) -> u16,
    decoded: io::Cursor<String>,
}

impl Read for Utf16<'_> {
    /// Half a unit becomes U+FFFD, and so does each surrogate: no format gives a meaning to such characters.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.position() == self.decoded.get_ref().len() as u64 {
            let raw = self.raw.peek(2)?;
            let decode = |&pair| {
                char::from_u32((self.unit)(pair).into()).unwrap_or(char::REPLACEMENT_CHARACTER)
            };
            let (text, used) = match raw {
                [_] => (char::REPLACEMENT_CHARACTER.into(), 1),
                _ => (
                    raw.as_chunks().0.iter().map(decode).collect(),
                    raw.len() / 2 * 2,
                ),
            };
            self.raw.consume(used);
            self.decoded = io::Cursor::new(text);
        }
        self.decoded.read(buffer)
    }
}

//! A read buffer that can look ahead, and can turn UTF-16 into UTF-8.

use std::io::{self, Read};
use std::marker::PhantomData;
use std::{boxed::Box, string::String, vec, vec::Vec};

use crate::util::memory;

/// Spare bytes on both sides of the data, so that wide loads near its ends stay in bounds.
pub const MARGIN: usize = 64;
/// Small, because every page that a short run touches is a page fault.
const CAPACITY: usize = 32 << 10;

pub struct Bytes<'a, S: ?Sized = Box<dyn Read + 'a>> {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    utf16: Option<Utf16>,
    borrow: PhantomData<&'a ()>,
    /// Last, so that a reference can forget its type.
    source: S,
}

impl<'a> Bytes<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self::unboxed(Box::new(source))
    }
}

impl<S> Bytes<'_, S> {
    /// Keeps the type of the source, and so whether it can go to another thread.
    pub fn unboxed(source: S) -> Self {
        Self {
            buffer: vec![0; CAPACITY + 2 * MARGIN],
            start: MARGIN,
            end: MARGIN,
            exhausted: false,
            utf16: None,
            borrow: PhantomData,
            source,
        }
    }
}

impl<S: Read + ?Sized> Bytes<'_, S> {
    /// The unread bytes: at least `wanted`, unless the input ends first.
    #[inline(always)]
    pub fn peek(&mut self, wanted: usize) -> io::Result<&[u8]> {
        if self.end - self.start < wanted && !self.exhausted {
            self.fill(wanted)?;
        }
        Ok(self.at_hand())
    }

    /// Up to `most` bytes of the current line. It waits for nothing after the line's end.
    pub fn peek_line(&mut self, most: usize) -> io::Result<&[u8]> {
        let mut len = 0;
        while len < most && !matches!(self.peek(len + 1)?.get(len), None | Some(b'\r' | b'\n')) {
            len += 1;
        }
        Ok(&self.at_hand()[..len])
    }

    /// The unread bytes that have already arrived.
    #[inline(always)]
    pub fn at_hand(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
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

    /// Skips up to `count` bytes, and returns how many there were.
    pub fn skip(&mut self, count: u64) -> io::Result<u64> {
        let mut left = count;
        while left > 0 && !self.peek(1)?.is_empty() {
            let step = left.min(self.at_hand().len() as u64);
            self.consume(step as usize);
            left -= step;
        }
        Ok(count - left)
    }

    #[cold]
    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        if self.start > MARGIN {
            self.buffer.copy_within(self.start..self.end, MARGIN);
            self.end -= self.start - MARGIN;
            self.start = MARGIN;
        }
        while self.end - self.start < wanted && !self.exhausted {
            if self.end + MARGIN == self.buffer.len() {
                let len = self.buffer.len();
                memory::reserve(&mut self.buffer, len)?;
                self.buffer.resize(2 * len, 0);
            }
            let limit = self.buffer.len() - MARGIN;
            let room = &mut self.buffer[self.end..limit];
            let count = match &mut self.utf16 {
                None => read_some(&mut &mut self.source, room)?,
                Some(utf16) => utf16.read(&mut &mut self.source, room)?,
            };
            self.end += count;
            self.exhausted = count == 0;
        }
        Ok(())
    }

    /// From here on, reads UTF-16 as UTF-8, if the input starts with its mark or with an ASCII
    /// character in it.
    pub fn detect_utf16(&mut self) -> io::Result<()> {
        if !matches!(self.peek(2)?, [0 | 0xfe | 0xff, ..] | [_, 0, ..]) {
            return Ok(());
        }
        let unit: fn([u8; 2]) -> u16 = match self.peek(4)? {
            [0xff, 0xfe, ..] | [b'\t'..=b'~', 0] | [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => {
                u16::from_le_bytes
            }
            [0xfe, 0xff, ..] | [0, b'\t'..=b'~'] | [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => {
                u16::from_be_bytes
            }
            _ => return Ok(()),
        };
        self.utf16 = Some(Utf16 {
            unit,
            raw: self.at_hand().to_vec(),
            exhausted: self.exhausted,
            decoded: io::Cursor::default(),
        });
        self.end = self.start;
        self.exhausted = false;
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

struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// Bytes that are read but not decoded.
    raw: Vec<u8>,
    exhausted: bool,
    decoded: io::Cursor<String>,
}

impl Utf16 {
    fn read(&mut self, source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.decoded.read(buffer)?;
            if count > 0 || (self.exhausted && self.raw.is_empty()) {
                return Ok(count);
            }
            self.decoded = io::Cursor::new(self.decode());
            if self.decoded.get_ref().is_empty() && !self.exhausted {
                let count = read_some(source, buffer)?;
                self.raw.extend(&buffer[..count]);
                self.exhausted = count == 0;
            }
        }
    }

    /// Takes the whole characters. Half a unit or half a surrogate pair becomes U+FFFD.
    fn decode(&mut self) -> String {
        let (pairs, odd_byte) = self.raw.as_chunks();
        let mut units: Vec<u16> = pairs.iter().map(|&pair| (self.unit)(pair)).collect();
        if self.exhausted {
            units.extend(odd_byte.first().map(|_| char::REPLACEMENT_CHARACTER as u16));
            self.raw.clear();
        } else {
            // The first half of a surrogate pair waits for the second.
            units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
            self.raw.drain(..2 * units.len());
        }
        String::from_utf16_lossy(&units)
    }
}

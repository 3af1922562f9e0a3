//! A read buffer that can look ahead, and can decode a text by its byte order mark.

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
        while len < most {
            let bytes = self.peek(len + 1)?;
            let new = &bytes[len..bytes.len().min(most)];
            let end = new.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            len += end.unwrap_or(new.len());
            if end.is_some() || new.is_empty() {
                break;
            }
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
            self.make_room(1)?;
            let limit = self.buffer.len() - MARGIN;
            let count = read_some(&mut &mut self.source, &mut self.buffer[self.end..limit])?;
            self.end += count;
            self.exhausted = count == 0;
            self.decode_last(count)?;
        }
        Ok(())
    }

    fn make_room(&mut self, bytes: usize) -> io::Result<()> {
        while self.end + bytes + MARGIN > self.buffer.len() {
            let len = self.buffer.len();
            memory::reserve(&mut self.buffer, len)?;
            self.buffer.resize(2 * len, 0);
        }
        Ok(())
    }

    /// Turns the last `count` bytes into UTF-8, if the text is in UTF-16. The standard library does
    /// it, since `encoding_rs` would link the tables of every other encoding.
    fn decode_last(&mut self, count: usize) -> io::Result<()> {
        let Some(Utf16 { unit, cut }) = &mut self.utf16 else {
            return Ok(());
        };
        memory::ensure(count.saturating_mul(6))?;
        self.end -= count;
        cut.extend(&self.buffer[self.end..][..count]);
        let mut units: Vec<u16> = cut.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        // The first half of a surrogate pair waits for the second.
        units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
        cut.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        if self.exhausted && !cut.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        self.make_room(text.len())?;
        self.buffer[self.end..][..text.len()].copy_from_slice(text.as_bytes());
        self.end += text.len();
        Ok(())
    }

    /// Takes the byte order mark that a text may start with, and from there on gives UTF-8.
    pub fn decode_by_mark(&mut self) -> io::Result<()> {
        // A pipe that stays open may have less to give than the longest mark.
        if self.peek(1)?.first().is_none_or(u8::is_ascii) {
            return Ok(());
        }
        let (len, unit): (usize, Option<Unit>) = match self.peek(3)? {
            [0xef, 0xbb, 0xbf, ..] => (3, None),
            [0xff, 0xfe, ..] => (2, Some(u16::from_le_bytes)),
            [0xfe, 0xff, ..] => (2, Some(u16::from_be_bytes)),
            _ => (0, None),
        };
        self.consume(len);
        self.utf16 = unit.map(|unit| Utf16 {
            unit,
            cut: Vec::new(),
        });
        self.decode_last(self.end - self.start)
    }
}

type Unit = fn([u8; 2]) -> u16;

/// What a text in UTF-16 keeps between reads.
struct Utf16 {
    unit: Unit,
    /// The start of a character that a read has cut.
    cut: Vec<u8>,
}

fn read_some(source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

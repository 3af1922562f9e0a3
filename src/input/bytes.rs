//! A read buffer that can look ahead, and can decode a text by its byte order mark.

use std::io::{self, Read};
use std::marker::PhantomData;
use std::{boxed::Box, vec, vec::Vec};

use encoding_rs::{Decoder, Encoding, UTF_8};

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
    decoder: Option<Decoder>,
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
            decoder: None,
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

    /// Turns the last `count` bytes into UTF-8, if the text is in another encoding.
    fn decode_last(&mut self, count: usize) -> io::Result<()> {
        let Some(decoder) = &mut self.decoder else {
            return Ok(());
        };
        let room = decoder.max_utf8_buffer_length(count);
        let mut text = memory::filled(room.unwrap_or(usize::MAX), 0)?;
        self.end -= count;
        let raw = &self.buffer[self.end..][..count];
        let (_, _, len, _) = decoder.decode_to_utf8(raw, &mut text, self.exhausted);
        self.make_room(len)?;
        self.buffer[self.end..][..len].copy_from_slice(&text[..len]);
        self.end += len;
        Ok(())
    }

    /// The same as [`Self::decode_by_mark`].
    pub fn detect_utf16(&mut self) -> io::Result<()> {
        self.decode_by_mark()
    }

    /// Takes the byte order mark that a text may start with, and from there on gives UTF-8.
    pub fn decode_by_mark(&mut self) -> io::Result<()> {
        // A pipe that stays open may have less to give than the longest mark.
        if self.peek(1)?.first().is_none_or(u8::is_ascii) {
            return Ok(());
        }
        let Some((encoding, len)) = Encoding::for_bom(self.peek(3)?) else {
            return Ok(());
        };
        self.consume(len);
        self.decoder = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
        self.decode_last(self.end - self.start)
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

//! What the fuzz targets share.

use std::io::{self, Read};

/// A pipe that delivers a few bytes at a time.
pub struct Trickle<'a>(pub &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(1 + self.0.len() % 7);
        self.0.read(&mut buffer[..len])
    }
}

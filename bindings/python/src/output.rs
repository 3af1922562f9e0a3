//! Long text and files, made in memory.

use std::fmt::Display;
use std::io::{self, Write};

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::errors::{invalid, out_of_memory};
use crate::watch::Watcher;

const BYTES_PER_POLL: usize = 1 << 16;

/// Bytes whose writing ends on Ctrl-C, or when memory runs out.
pub struct Output {
    bytes: Vec<u8>,
    next_poll: usize,
    watcher: Watcher,
}

impl Write for Output {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if self.bytes.len() >= self.next_poll {
            self.next_poll = self.bytes.len() + BYTES_PER_POLL;
            if self.watcher.poll().is_break() {
                return Err(io::Error::other("the writing was stopped"));
            }
        }
        self.bytes.try_reserve(more.len())?;
        self.bytes.extend_from_slice(more);
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What `write` writes, without the GIL.
pub fn written(
    py: Python<'_>,
    write: impl FnOnce(&mut Output) -> io::Result<()> + Send,
) -> PyResult<Vec<u8>> {
    let watcher = Watcher::silent();
    let mut output = Output {
        bytes: Vec::new(),
        next_poll: BYTES_PER_POLL,
        watcher: watcher.clone(),
    };
    match watcher.run(py, || write(&mut output))? {
        Ok(()) => Ok(output.bytes),
        Err(error) if error.kind() == io::ErrorKind::OutOfMemory => Err(out_of_memory(error)),
        Err(error) => Err(invalid(error)),
    }
}

pub fn text(py: Python<'_>, shown: impl Display + Send) -> PyResult<Bound<'_, PyString>> {
    PyString::from_bytes(py, &written(py, move |output| write!(output, "{shown}"))?)
}

/// `PyBytes::new` panics if memory runs out.
pub fn bytes<'py>(py: Python<'py>, content: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, content.len(), |copy| {
        copy.copy_from_slice(content);
        Ok(())
    })
}

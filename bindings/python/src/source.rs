//! Bytes that Python reads for the library.

use std::io::{self, Read};
use std::ops::ControlFlow;

use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::watch::{Step, Watcher};

/// The `Source` of `_sources.py`. What it raises goes to the watcher, and from there to the caller.
pub struct Source {
    source: Py<PyAny>,
    watcher: Watcher,
    bytes_read: u64,
}

impl Source {
    /// The source, and its name for messages.
    pub fn new(source: &Bound<'_, PyAny>, watcher: &Watcher) -> PyResult<(Self, String)> {
        let name = source.getattr("name")?;
        let name = name.str()?.to_string_lossy().into_owned();
        let source = Self {
            source: source.clone().unbind(),
            watcher: watcher.clone(),
            bytes_read: 0,
        };
        Ok((source, name))
    }

    fn fill(&self, py: Python<'_>, buffer: &mut [u8]) -> PyResult<usize> {
        let piece = self.source.bind(py).call_method1("read", (buffer.len(),))?;
        Ok(piece.cast::<PyBytes>()?.as_bytes().read(buffer)?)
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let stopped = || io::Error::other("the reading was stopped");
        // A reader may try again after a failure, and a silent pipe would then hold it for good.
        if self.watcher.poll().is_break() {
            return Err(stopped());
        }
        let length = self
            .watcher
            .in_python(|py| self.fill(py, buffer))
            .ok_or_else(stopped)?;
        self.bytes_read += length as u64;
        let step = Step {
            task: "read",
            done: self.bytes_read,
            total: None,
        };
        match self.watcher.report(step) {
            ControlFlow::Continue(()) => Ok(length),
            ControlFlow::Break(()) => Err(stopped()),
        }
    }
}

//! What went wrong in an input, and where.

use std::panic::AssertUnwindSafe;
use std::string::{String, ToString};
use std::{boxed::Box, fmt, io, vec::Vec};

use crate::util::memory::OutOfMemory;

/// The kind of an [`InputError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputErrorKind {
    /// Reading failed, or memory ran out. The input itself may be fine.
    Io,
    /// The input is empty, or ends too soon.
    Truncated,
    /// Something stands where a number, a cell or a header should.
    Syntax,
    /// A size, a pile or a coordinate is out of range.
    Range,
    /// A header or an earlier row disagrees with what follows.
    Mismatch,
    /// The content can be read in two ways. [`InputError::setting`] tells what settles it.
    Ambiguous,
    /// The content is in no format that can be read.
    Unsupported,
}

/// Something that a caller can say about an input, to settle what its content leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The format.
    Format,
    /// The symbol of a mine.
    Mine,
    /// That a graph has at most one edge between two vertices.
    Simple,
}

impl Setting {
    /// The name of the option: `format`, `mine` or `simple`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Format => "format",
            Self::Mine => "mine",
            Self::Simple => "simple",
        }
    }
}

/// Why an input was refused. It displays as the line and the cause.
#[derive(Debug)]
pub struct InputError(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: InputErrorKind,
    line: Option<u64>,
    cause: String,
    setting: Option<Setting>,
    formats: Vec<&'static str>,
    /// It is never changed, so a panic cannot leave it broken.
    source: Option<AssertUnwindSafe<io::Error>>,
}

impl InputError {
    #[cold]
    pub(crate) fn new(kind: InputErrorKind, line: Option<u64>, cause: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            kind,
            line,
            cause: cause.to_string(),
            setting: None,
            formats: Vec::new(),
            source: None,
        }))
    }

    /// The error for a board or a graph that the system had no memory for.
    pub(crate) fn out_of_memory(cause: impl fmt::Display) -> Self {
        io::Error::new(io::ErrorKind::OutOfMemory, cause.to_string()).into()
    }

    pub(crate) fn on_line(mut self, line: Option<u64>) -> Self {
        self.0.line = line;
        self
    }

    pub(crate) fn settled_by(mut self, setting: Setting) -> Self {
        self.0.setting = Some(setting);
        self
    }

    pub(crate) fn read_by(mut self, formats: &[&'static str]) -> Self {
        self.0.formats = formats.into();
        self.settled_by(Setting::Format)
    }

    /// The names of the formats that would each settle the doubt, where they are known.
    pub fn formats(&self) -> &[&'static str] {
        &self.0.formats
    }

    /// The setting that would settle the doubt, if one would. The message names no flag or
    /// argument, so that each front end can add its own.
    pub fn setting(&self) -> Option<Setting> {
        self.0.setting
    }

    /// The kind of fault.
    pub fn kind(&self) -> InputErrorKind {
        self.0.kind
    }

    /// The line of the fault, from 1. Binary data has none.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }
}

impl From<io::Error> for InputError {
    fn from(error: io::Error) -> Self {
        let mut wrapped = Self::new(InputErrorKind::Io, None, &error);
        wrapped.0.source = Some(AssertUnwindSafe(error));
        wrapped
    }
}

impl From<OutOfMemory> for io::Error {
    fn from(_: OutOfMemory) -> Self {
        let cause = "there is not enough memory to read the input";
        Self::new(io::ErrorKind::OutOfMemory, cause)
    }
}

impl From<OutOfMemory> for InputError {
    fn from(error: OutOfMemory) -> Self {
        io::Error::from(error).into()
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.0.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.0.cause)
    }
}

impl std::error::Error for InputError {
    /// The [`io::Error`] behind an error of kind [`Io`](InputErrorKind::Io).
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&self.0.source.as_ref()?.0)
    }
}

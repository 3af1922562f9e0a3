//! What went wrong in an input, and where.

use std::panic::AssertUnwindSafe;
use std::string::{String, ToString};
use std::{boxed::Box, fmt, io};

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
    /// The content can be read in two ways. Naming the format settles it.
    Ambiguous,
    /// The content is in no format that can be read.
    Unsupported,
}

/// Why an input was refused. It displays as the line and the cause.
#[derive(Debug)]
pub struct InputError(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: InputErrorKind,
    line: Option<u64>,
    cause: String,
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
            source: None,
        }))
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

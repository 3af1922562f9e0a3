//! Why a suite is not made or not saved.

use std::path::{Path, PathBuf};
use std::{fmt, io};

/// Why a [`Suite`](super::Suite) was not made or not saved. It displays as the cause, without the
/// [path](Self::path).
#[derive(Debug)]
#[non_exhaustive]
pub enum SuiteError {
    /// No input is valid: T is at most 0, or the smallest size is above the largest.
    NoInput,
    /// The largest T is above this.
    TooManyCases(u64),
    /// The largest pile or side is above this.
    TooLarge(u64),
    /// A suite of boards has sides from 1.
    SmallestSide,
    /// Something else has this name of one of the suite's files. Nothing was written.
    Occupied(PathBuf),
    /// The progress callback said to stop. Nothing was written.
    Cancelled,
    /// Reading or writing this file or folder failed.
    Io(PathBuf, io::Error),
}

impl SuiteError {
    /// The file or the folder at fault, if one is.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Occupied(path) | Self::Io(path, _) => Some(path),
            _ => None,
        }
    }

    pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |source| Self::Io(path.into(), source)
    }
}

impl fmt::Display for SuiteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoInput => f.write_str("no input is within these limits"),
            Self::TooManyCases(most) => {
                write!(
                    f,
                    "a suite with cases of this size takes a T of at most {most}"
                )
            }
            Self::TooLarge(most) => write!(f, "a suite takes piles or sides of at most {most}"),
            Self::SmallestSide => f.write_str("a suite of boards has sides from 1"),
            Self::Occupied(_) => f.write_str(
                "not overwritten, because it is not an unchanged file of this problem's suite; \
                 nothing was written",
            ),
            Self::Cancelled => f.write_str("cancelled; nothing was written"),
            Self::Io(_, source) => source.fmt(f),
        }
    }
}

impl std::error::Error for SuiteError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Io(_, source) => Some(source),
            _ => None,
        }
    }
}

//! The list of formats.

use std::{fmt, str::FromStr, vec::Vec};

use crate::input::{InputError, InputErrorKind as Kind};

/// A way to write graphs down. `docs/graph.md` has the details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// graph6 or sparse6, a graph a line, as nauty's `geng` prints them.
    Nauty,
    /// One graph: `u v` for an edge, `u u` for a loop and `u` for a vertex, with any words as
    /// names.
    Edges,
    /// A contest's input: `n m` or `n`, then the edges, numbered from 0 or from 1.
    Counted,
    /// One graph as CSV or TSV, an edge a row, with or without a header.
    Csv,
    /// DIMACS or PACE: `p edge n m`, then the edges.
    Dimacs,
    /// One graph as Matrix Market coordinates.
    Mtx,
    /// Adjacency matrices of 0 and 1.
    Matrix,
    /// Adjacency lists: a vertex and its neighbours a line.
    Lists,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Nauty,
        Self::Edges,
        Self::Counted,
        Self::Csv,
        Self::Dimacs,
        Self::Mtx,
        Self::Matrix,
        Self::Lists,
    ];

    /// The name in lower case, which [`str::parse`] takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nauty => "nauty",
            Self::Edges => "edges",
            Self::Counted => "counted",
            Self::Csv => "csv",
            Self::Dimacs => "dimacs",
            Self::Mtx => "mtx",
            Self::Matrix => "matrix",
            Self::Lists => "lists",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let found = Self::ALL.iter().find(|format| format.name() == name);
        found.copied().ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|format| format.name()).collect();
            let names = names.join(", ");
            let cause = format_args!("{name:?} is not a format: the formats are {names}");
            InputError::new(Kind::Unsupported, None, cause)
        })
    }
}

//! The list of formats, and what else a caller can say about an input.

use std::path::Path;
use std::string::String;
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

/// How to read graphs. By default the content decides everything.
///
/// ```
/// use lastmove::graph::{Format, ReadOptions, Reader};
///
/// let options = ReadOptions::new().format(Format::Counted).simple(true);
/// let mut reader = Reader::with_options("3 2\n1 2\n2 1\n".as_bytes(), &options);
/// let graph = reader.next().expect("there is one")?.graph;
/// assert_eq!((graph.vertex_count(), graph.edges()), (3, &[(0, 1)][..]));
/// # Ok::<(), lastmove::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, or `None` to find it from the content.
    pub format: Option<Format>,
    /// Whether repeated edges, in either direction, are one edge.
    pub simple: bool,
    /// The file's ending in lower case, or nothing.
    pub(super) ending: String,
}

impl ReadOptions {
    /// Leaves everything to the content.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the format, or with `None` leaves it to the content.
    #[must_use]
    pub fn format(mut self, format: impl Into<Option<Format>>) -> Self {
        self.format = format.into();
        self
    }

    /// Merges repeated edges.
    #[must_use]
    pub fn simple(mut self, simple: bool) -> Self {
        self.simple = simple;
        self
    }

    /// Names the file that is read. Its ending can show a format that the content does not.
    #[must_use]
    pub fn file_name(mut self, path: impl AsRef<Path>) -> Self {
        let ending = path.as_ref().extension().and_then(|ending| ending.to_str());
        self.ending = ending.unwrap_or_default().to_ascii_lowercase();
        self
    }
}

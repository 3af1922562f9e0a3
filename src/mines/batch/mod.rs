//! The boards of many files and folders, examined on many cores.

mod held;
mod notes;
mod source;
mod walk;

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{boxed::Box, fmt, string::String, vec::Vec};

use crate::mines::{BoardError, Format, ReadOptions, RowSink};
use crate::{InputError, ReadWarning, Threads};
use held::Spares;
use source::Source;

/// What a [`Batch`] does with each board. Any thread may call it, in any order.
pub trait Examiner: Sync {
    /// Takes the rows of one board.
    type Sink: RowSink;
    /// What is said about one board, or about an input that gave none.
    type Finding: Send;

    /// Starts a board of `cols` columns.
    fn start(&self, cols: usize) -> Result<Self::Sink, BoardError>;

    /// Ends a board after its last row. An error ends its input.
    fn finish(&self, origin: &Origin, board: Result<Self::Sink, Unread>) -> Self::Finding;

    /// The bytes of a name that is not to be opened as a file or a folder, such as `-`.
    fn stream(&self, _name: &Path) -> Option<io::Result<Box<dyn Read + Send>>> {
        None
    }
}

/// Where a board came from, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin<'a> {
    /// The input as it was named, or the path of a file through its folder.
    pub path: Cow<'a, Path>,
    /// Whether the file was found in a folder.
    pub is_in_folder: bool,
    /// The number of the board in its input, from 1.
    pub board: u64,
    /// The format, once it is known.
    pub format: Option<Format>,
    /// See [`Reader::warnings`](crate::mines::Reader::warnings).
    pub warnings: Vec<ReadWarning>,
    /// See [`Reader::inferred_mine`](crate::mines::Reader::inferred_mine).
    pub inferred_mine: Option<String>,
}

/// Why an input gave no board, or no further one. It displays as the cause.
#[derive(Debug)]
#[non_exhaustive]
pub enum Unread {
    /// It cannot be opened or read, or it is at fault.
    Input(InputError),
    /// It is sound, and holds no board.
    Empty,
    /// It seems not to be meant as boards, for this reason. That is no fault.
    PassedOver(String),
}

impl From<InputError> for Unread {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Unread {
    fn from(error: io::Error) -> Self {
        Self::Input(error.into())
    }
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Empty => f.write_str("the input holds no board"),
            Self::PassedOver(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for Unread {}

/// Examines every board of some files and folders, and gives the findings in order.
///
/// A folder is walked in the order of its names, and `docs/mines.md` says which of its files are
/// passed over. A board of any size streams. The findings are the same for any number of threads.
///
/// ```
/// use std::convert::Infallible;
/// use lastmove::Threads;
/// use lastmove::mines::{Analyzer, Batch, BoardError, Examiner, Origin, Solver, Unread};
///
/// struct Bbbv;
///
/// impl Examiner for Bbbv {
///     type Sink = Analyzer;
///     type Finding = Option<u64>;
///
///     fn start(&self, cols: usize) -> Result<Analyzer, BoardError> {
///         Analyzer::new(cols, Solver::new())
///     }
///
///     fn finish(&self, _: &Origin, board: Result<Analyzer, Unread>) -> Option<u64> {
///         Some(board.ok()?.finish().stats.bbbv())
///     }
/// }
///
/// let paths = ["data/expert.txt".into(), "missing.txt".into()];
/// let mut found = Vec::new();
/// Batch::new(&paths, Threads::ALL).run(&Bbbv, |bbbv| Ok::<_, Infallible>(found.push(bbbv)));
/// assert_eq!(found, [Some(174), None]);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Batch<'a> {
    paths: &'a [PathBuf],
    threads: Threads,
    options: ReadOptions,
    may_name_notes: bool,
}

impl<'a> Batch<'a> {
    /// Reads nothing yet.
    pub fn new(paths: &'a [PathBuf], threads: Threads) -> Self {
        Self {
            paths,
            threads,
            options: ReadOptions::new(),
            may_name_notes: false,
        }
    }

    /// Sets how to read each input.
    pub fn options(self, options: ReadOptions) -> Self {
        Self { options, ..self }
    }

    /// Sets whether the paths may be all the files of a folder, as a shell's `*` names them. A
    /// note among them is then an error, and not a tiny board.
    pub fn may_name_notes(self, may_name_notes: bool) -> Self {
        Self {
            may_name_notes,
            ..self
        }
    }

    /// Gives each finding to `each`, until that fails.
    pub fn run<X: Examiner, E: Send>(
        &self,
        examiner: &X,
        mut each: impl FnMut(X::Finding) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let spares = Spares::default();
        let source = Source::new(self, examiner, &spares);
        self.threads.run(
            source,
            |job| job.work(self, examiner, &spares),
            |findings| findings.give(examiner, &mut each),
        )
    }
}

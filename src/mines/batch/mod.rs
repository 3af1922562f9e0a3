//! The boards of many files and folders, answered on many cores.

mod finding;
mod source;
mod spares;
mod walk;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{boxed::Box, fmt};

use crate::Threads;
use crate::mines::{Question, ReadOptions, Solver};
pub use finding::{Field, Finding, Unread};
use source::{Run, Source};

type Stream = Box<dyn Read + Send>;

/// Puts one [`Question`] to every board of some files and folders.
///
/// A folder is walked in the order of its names, and `docs/mines.md` says which of its files are
/// read. A board of any size streams. The findings are the same for any number of threads.
///
/// ```
/// use std::convert::Infallible;
/// use lastmove::Threads;
/// use lastmove::mines::{Batch, Question};
///
/// let paths = ["data/expert.txt".into(), "missing.txt".into()];
/// let mut found = Vec::new();
/// Batch::new(&paths, Question::stats()).run(
///     Threads::ALL,
///     |finding| finding.report.ok().map(|report| report.stats.bbbv()),
///     |bbbv| Ok::<_, Infallible>(found.push(bbbv)),
/// );
/// assert_eq!(found, [Some(174), None]);
/// ```
#[derive(Clone)]
#[must_use]
pub struct Batch<'a> {
    paths: &'a [PathBuf],
    question: Question,
    options: ReadOptions,
    solver: &'a (dyn Fn() -> Solver + Sync),
    stream: fn(&Path) -> Option<io::Result<Stream>>,
}

impl<'a> Batch<'a> {
    /// Reads nothing yet.
    pub fn new(paths: &'a [PathBuf], question: Question) -> Self {
        Self {
            paths,
            question,
            options: ReadOptions::new(),
            solver: &Solver::new,
            stream: |_| None,
        }
    }

    /// Sets how to read each input.
    pub fn options(self, options: ReadOptions) -> Self {
        Self { options, ..self }
    }

    /// Sets what makes the solver for each board.
    pub fn solver(self, solver: &'a (dyn Fn() -> Solver + Sync)) -> Self {
        Self { solver, ..self }
    }

    /// Lets `stream` give the bytes of a name that is not to be opened as a file or a folder, such
    /// as `-`. It gives `None` for any other name.
    pub fn streams(self, stream: fn(&Path) -> Option<io::Result<Stream>>) -> Self {
        Self { stream, ..self }
    }

    /// Gives each finding to `prepare`, on any thread. Its results go to `finish` in the order of
    /// the boards, until that fails.
    pub fn run<T: Send, E: Send>(
        &self,
        threads: Threads,
        prepare: impl Fn(Finding<'a>) -> T + Sync,
        mut finish: impl FnMut(T) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let run = Run::new(self);
        threads.run_seated(
            &run.seats,
            Source::new(&run),
            |job| run.work(job, &prepare),
            |done| run.give(done, &prepare, &mut finish),
        )
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("paths", &self.paths)
            .field("question", &self.question)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

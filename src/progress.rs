//! How far long work has come.
//!
//! All long work takes the same kind of callback, `FnMut(Progress) -> ControlFlow<()>`, and stops
//! when that returns `Break`.

use core::ops::ControlFlow;

/// Work that can take long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Sieving the table for this bound.
    Sieve(u32),
    /// Finding Grundy values of stones.
    Grundy,
    /// Checking a table against the rules.
    Verify,
    /// Searching a board or a graph, with this many states so far. It is done when its budget is
    /// spent, and most searches end far sooner.
    Search(u64),
    /// Making the files of a contest's suite.
    Suite,
    /// Dealing a board in which no number borders two openings.
    Deal,
}

/// A report to a progress callback. They come milliseconds apart, so a callback can stop any work.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done.
    pub task: Task,
    /// About what share of the task's time has passed, from 0 to 1.
    pub done: f64,
}

/// The callback of long work, as the work borrows it.
pub(crate) type Watcher<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

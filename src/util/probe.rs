//! Lets tests send small inputs down the paths that only large ones take, and see that they went.
//!
//! Outside tests and fuzzing, each function here is a constant or nothing.

/// A part of the analyzer or the solver that a threshold guards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// A collection before the end of the board.
    Collection,
    /// Twins cancelled in a component that is still open.
    OpenTwins,
    /// An open component that is too large to hold.
    Outgrown,
    /// Twins cancelled in a whole graph.
    Twins,
    /// A reflection, or two vertices with the same neighbours.
    Mirror,
    /// A component that waits until the hardest is known.
    Waiting,
    /// A winner proved by one move.
    Cuts,
    /// The pruned search. Nothing guards it.
    Search,
    /// The sweep.
    Sweep,
    /// The engine for graphs that do not fit machine words.
    Large,
}

/// Whether a test wants `path` taken at every chance.
#[inline(always)]
pub fn is_forced(path: Path) -> bool {
    watch::is_forced(path)
}

/// The `usual` threshold of `path`, or 0 if it is forced.
#[inline(always)]
pub fn threshold<T: Default>(path: Path, usual: T) -> T {
    if is_forced(path) { T::default() } else { usual }
}

/// Tells a test that `path` ran.
#[inline(always)]
pub fn note(path: Path) {
    watch::note(path);
}

#[cfg(not(any(test, all(fuzzing, feature = "std"))))]
mod watch {
    use super::Path;

    #[inline(always)]
    pub fn is_forced(_: Path) -> bool {
        false
    }

    #[inline(always)]
    pub fn note(_: Path) {}
}

#[cfg(any(test, all(fuzzing, feature = "std")))]
pub use watch::{forcing, times_taken};

#[cfg(any(test, all(fuzzing, feature = "std")))]
mod watch {
    use core::cell::{Cell, RefCell};

    use super::Path;

    std::thread_local! {
        /// A bit for each path.
        static FORCED: Cell<u16> = const { Cell::new(0) };
        static TAKEN: RefCell<[u64; 16]> = const { RefCell::new([0; 16]) };
    }

    pub fn is_forced(path: Path) -> bool {
        FORCED.get() >> path as u16 & 1 == 1
    }

    pub fn note(path: Path) {
        TAKEN.with_borrow_mut(|taken| taken[path as usize] += 1);
    }

    /// Runs `work` with these paths forced.
    pub fn forcing<T>(paths: &[Path], work: impl FnOnce() -> T) -> T {
        FORCED.set(paths.iter().fold(0, |bits, &path| bits | 1 << path as u16));
        let result = work();
        FORCED.set(0);
        result
    }

    /// How often this thread has taken `path`.
    pub fn times_taken(path: Path) -> u64 {
        TAKEN.with_borrow(|taken| taken[path as usize])
    }
}

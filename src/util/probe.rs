//! Lets tests send small inputs down the routes that only large ones take, and see that they went.
//!
//! Outside tests and fuzzing, each function here is a constant or nothing.

/// A part of the analyzer or the solver that a threshold guards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// A collection before the end of the board.
    Collection,
    /// Twins cancelled in a component that is still open.
    OpenTwins,
    /// An open component that is too large to hold.
    Outgrown,
    /// Twins cancelled in a whole graph.
    Twins,
    /// Hanging trees cancelled in one pass.
    Trees,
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

/// Whether a test wants `route` taken at every chance.
#[inline(always)]
pub fn is_forced(route: Route) -> bool {
    watch::is_forced(route)
}

/// The `usual` threshold of `route`, or 0 if it is forced.
#[inline(always)]
pub fn threshold<T: Default>(route: Route, usual: T) -> T {
    if is_forced(route) {
        T::default()
    } else {
        usual
    }
}

/// Tells a test that `route` ran.
#[inline(always)]
pub fn note(route: Route) {
    watch::note(route);
}

#[cfg(not(any(test, all(fuzzing, feature = "std"))))]
mod watch {
    use super::Route;

    #[inline(always)]
    pub fn is_forced(_: Route) -> bool {
        false
    }

    #[inline(always)]
    pub fn note(_: Route) {}
}

#[cfg(any(test, all(fuzzing, feature = "std")))]
pub use watch::{forcing, times_taken};

#[cfg(any(test, all(fuzzing, feature = "std")))]
mod watch {
    use core::cell::{Cell, RefCell};

    use super::Route;

    std::thread_local! {
        /// A bit for each route.
        static FORCED: Cell<u16> = const { Cell::new(0) };
        static TAKEN: RefCell<[u64; 16]> = const { RefCell::new([0; 16]) };
    }

    pub fn is_forced(route: Route) -> bool {
        FORCED.get() >> route as u16 & 1 == 1
    }

    pub fn note(route: Route) {
        TAKEN.with_borrow_mut(|taken| taken[route as usize] += 1);
    }

    /// Runs `work` with these routes forced.
    pub fn forcing<T>(routes: &[Route], work: impl FnOnce() -> T) -> T {
        FORCED.set(
            routes
                .iter()
                .fold(0, |bits, &route| bits | 1 << route as u16),
        );
        let result = work();
        FORCED.set(0);
        result
    }

    /// How often this thread has taken `route`.
    pub fn times_taken(route: Route) -> u64 {
        TAKEN.with_borrow(|taken| taken[route as usize])
    }
}

//! Lets only two threads of a run into a long search, since each may fill its memory limit.

use core::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::vec::Vec;

const SEATS: usize = 2;
/// The searches without a seat share this many states. A state takes up to about 16 bytes.
const STANDING_STATES: u64 = 1 << 21;

/// What one run of [`Threads`](super::Threads) and its solvers share.
///
/// The alignment keeps what each job reads apart from the count of an `Arc`, which each job writes.
#[derive(Default)]
#[repr(align(128))]
pub struct Seats {
    /// The threads besides the caller's.
    helpers: AtomicU64,
    seated: Mutex<Vec<ThreadId>>,
    /// Spares the lock after each of many small jobs.
    is_any_seated: AtomicBool,
    freed: Condvar,
    is_closed: AtomicBool,
}

impl Seats {
    fn lock(&self) -> MutexGuard<'_, Vec<ThreadId>> {
        self.seated.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn set_helpers(&self, helpers: usize) {
        self.helpers.store(helpers as u64, Relaxed);
    }

    /// Whether the run has more threads than the caller's.
    pub fn is_shared(&self) -> bool {
        self.helpers.load(Relaxed) > 0
    }

    /// Waits until a search on this thread may grow to `states`. `Break` if its result is not wanted.
    pub fn admit(&self, states: u64) -> ControlFlow<()> {
        if self.is_shared() && states >= STANDING_STATES / (1 + self.helpers.load(Relaxed)) {
            let this = thread::current().id();
            let is_full = |seated: &mut Vec<_>| seated.len() == SEATS && !seated.contains(&this);
            let seated = self.freed.wait_while(self.lock(), is_full);
            let mut seated = seated.unwrap_or_else(PoisonError::into_inner);
            if !seated.contains(&this) {
                seated.push(this);
                self.is_any_seated.store(true, Relaxed);
            }
        }
        if self.is_closed() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// Frees this thread's seat, if it has one, after a step that may have searched.
    pub(super) fn leave(&self) {
        if self.is_any_seated.load(Relaxed) {
            let this = thread::current().id();
            let mut seated = self.lock();
            if let Some(seat) = seated.iter().position(|&id| id == this) {
                seated.swap_remove(seat);
                self.is_any_seated.store(!seated.is_empty(), Relaxed);
                self.freed.notify_one();
            }
        }
    }

    /// No more results are wanted. The searches end, and so free their seats.
    pub(super) fn close(&self) {
        self.is_closed.store(true, Relaxed);
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed.load(Relaxed)
    }
}

//! Lets only two threads of a crew into a long search, since each may fill its memory limit.
//!
//! A solver finds its crew through its thread, so no caller has to connect the two.

use core::cell::{Cell, RefCell};
use core::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

const SEATS: usize = 2;
/// The searches without a seat share this many states. A state takes up to about 16 bytes.
const STANDING_STATES: u64 = 1 << 21;

pub struct Seats {
    /// A search needs a seat from this many states on.
    long_search: u64,
    free: Mutex<usize>,
    freed: Condvar,
    is_closed: AtomicBool,
}

std::thread_local! {
    static CREW: RefCell<Option<Arc<Seats>>> = const { RefCell::new(None) };
    static IS_SEATED: Cell<bool> = const { Cell::new(false) };
}

impl Seats {
    pub fn new(threads: usize) -> Self {
        Self {
            long_search: STANDING_STATES / threads as u64,
            free: Mutex::new(SEATS),
            freed: Condvar::new(),
            is_closed: AtomicBool::new(false),
        }
    }

    fn lock(&self) -> MutexGuard<'_, usize> {
        self.free.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// No more results are wanted. The searches end, and so free their seats.
    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }
}

/// Whether other threads share the work of this one.
pub fn is_shared() -> bool {
    CREW.with_borrow(Option::is_some)
}

/// Waits until a search on this thread may grow to `states`. `Break` if its result is not wanted.
pub fn admit_search(states: u64) -> ControlFlow<()> {
    CREW.with_borrow(|seats| {
        let Some(seats) = seats else {
            return ControlFlow::Continue(());
        };
        if states >= seats.long_search && !IS_SEATED.replace(true) {
            let free = seats.freed.wait_while(seats.lock(), |free| *free == 0);
            *free.unwrap_or_else(PoisonError::into_inner) -= 1;
        }
        if seats.is_closed() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })
}

/// This thread's part in a crew, until it is dropped.
pub struct Member<'a> {
    seats: &'a Seats,
    /// A job may run a crew of its own. This is the thread's part in the outer one.
    outer: (Option<Arc<Seats>>, bool),
}

impl<'a> Member<'a> {
    pub fn join(seats: &'a Arc<Seats>) -> Self {
        let outer = (CREW.replace(Some(seats.clone())), IS_SEATED.take());
        Self { seats, outer }
    }

    /// Ends a step that may have searched.
    pub fn leave_seat(&self) {
        if IS_SEATED.take() {
            *self.seats.lock() += 1;
            self.seats.freed.notify_one();
        }
    }
}

impl Drop for Member<'_> {
    fn drop(&mut self) {
        self.leave_seat();
        CREW.set(self.outer.0.take());
        IS_SEATED.set(self.outer.1);
    }
}

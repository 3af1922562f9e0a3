//! What the hosted functions share: handles on the heap, C strings, and the limits of a search.

use std::ffi::{CStr, c_char};

use lastmove::graph::Solver;

use crate::answer::LM_DEFAULT;
use crate::pointers::shared;
use crate::status::Outcome;

pub fn solver(budget: u64, memory: u64) -> Solver {
    let solver = match budget {
        LM_DEFAULT => Solver::new(),
        states => Solver::new().budget(states),
    };
    match memory {
        LM_DEFAULT => solver,
        bytes => solver.memory(bytes.try_into().unwrap_or(usize::MAX)),
    }
}

pub unsafe fn c_string<'a>(text: *const c_char) -> Outcome<&'a CStr> {
    // SAFETY: the header's contract.
    unsafe { shared(text).map(|_| CStr::from_ptr(text)) }
}

pub fn boxed<T>(value: T) -> *mut T {
    Box::into_raw(Box::new(value))
}

/// Drops a handle from [`boxed`], or nothing for NULL.
pub unsafe fn release<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: the header's contract.
        drop(unsafe { Box::from_raw(handle) });
    }
}

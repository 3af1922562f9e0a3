//! Statuses and their messages, and the boundary that no panic crosses.

use core::ffi::{CStr, c_char};
use core::fmt::Display;

use lastmove::mines::{BoardError, small::Limit, small::Undecided};
use lm_status::*;

/// What became of a call. The list is frozen: no value changes, and none is added.
#[repr(i32)]
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    not(feature = "hosted"),
    allow(dead_code, reason = "the list is one for all builds")
)]
pub enum lm_status {
    /// Done.
    LM_OK = 0,
    /// The answer is beyond the table, the budget or the workspace. It is never guessed.
    LM_UNDECIDED = 1,
    /// There is nothing more: the game is over, or the input has no further board.
    LM_END = 2,
    /// A pointer is NULL, a struct was never set up, or a name or a number is not valid.
    LM_BAD_ARGUMENT = 3,
    /// A board, a row, a bound or an array has a size that is not allowed.
    LM_BAD_SIZE = 4,
    /// The bytes are not a sound table.
    LM_BAD_TABLE = 5,
    /// The bytes are not a board, or can be read in two ways.
    LM_BAD_INPUT = 7,
    /// The move is against the rules.
    LM_ILLEGAL_MOVE = 8,
    /// A file could not be read or written.
    LM_IO_ERROR = 9,
    /// The system refused memory.
    LM_OUT_OF_MEMORY = 10,
    /// The progress callback asked to stop.
    LM_CANCELLED = 11,
    /// A fault of this library. The handles of the call can only be closed.
    LM_INTERNAL_ERROR = 12,
}

pub type Outcome<T = ()> = Result<T, lm_status>;

/// The version of the library, such as "0.2.0". Any thread may call it.
#[unsafe(no_mangle)]
pub extern "C" fn lm_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// A fixed sentence for a status, never NULL. lm_last_error() says more. Any thread may call it.
#[unsafe(no_mangle)]
pub extern "C" fn lm_status_message(status: i32) -> *const c_char {
    const NO_STATUS: &CStr = c"this is no status";
    let messages = [
        c"done",
        c"the answer is beyond the limits",
        c"there is nothing more",
        c"an argument is NULL or not valid",
        c"a size is not allowed",
        c"the table is damaged",
        NO_STATUS,
        c"the input is not a board",
        c"the move is against the rules",
        c"a file could not be read or written",
        c"there is not enough memory",
        c"the work was cancelled",
        c"the library has a fault",
    ];
    let message = messages.get(status as usize).copied();
    message.unwrap_or(NO_STATUS).as_ptr()
}

/// Keeps the cause for `lm_last_error`. Firmware has no room for that, nor for formatting.
#[cold]
pub fn fail(status: lm_status, cause: impl Display) -> lm_status {
    #[cfg(feature = "hosted")]
    crate::last_error::set(&cause);
    #[cfg(not(feature = "hosted"))]
    let _ = cause;
    status
}

/// Runs the body of a function.
#[inline(always)]
pub fn boundary(body: impl FnOnce() -> Outcome) -> lm_status {
    #[cfg(feature = "hosted")]
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(body))
        .unwrap_or_else(|_| Err(fail(LM_INTERNAL_ERROR, "the library has a fault")));
    #[cfg(not(feature = "hosted"))]
    let outcome = body();
    outcome.err().unwrap_or(LM_OK)
}

impl From<BoardError> for lm_status {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::OutOfMemory => fail(LM_OUT_OF_MEMORY, error),
            _ => fail(LM_BAD_SIZE, error),
        }
    }
}

impl From<Undecided> for lm_status {
    fn from(undecided: Undecided) -> Self {
        match undecided.limit {
            Limit::SystemMemory => fail(LM_OUT_OF_MEMORY, undecided),
            _ => fail(LM_UNDECIDED, undecided),
        }
    }
}

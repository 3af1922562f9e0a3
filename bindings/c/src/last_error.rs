//! The cause of a thread's latest failure.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;

thread_local! {
    static LAST: RefCell<CString> = RefCell::default();
}

/// A text for C, which would take a NUL for its end.
pub fn for_c(text: &dyn Display) -> CString {
    CString::new(text.to_string().replace('\0', "\\0")).unwrap_or_default()
}

pub fn set(cause: &dyn Display) {
    // A thread that is ending has lost its locals, and the status must do.
    let _ = LAST.try_with(|last| last.replace(for_c(cause)));
}

/// Hosted. Why this thread's latest call that was not LM_OK was so, in UTF-8, with the line or the
/// file at fault. It is never NULL, and lasts until the next such call. Each thread has its own.
#[unsafe(no_mangle)]
pub extern "C" fn lm_last_error() -> *const c_char {
    LAST.try_with(|last| last.borrow().as_ptr())
        .unwrap_or(c"".as_ptr())
}

//! The C library. It only translates: `include/lastmove/lastmove.h` is generated from this source,
//! and its opening comment is the safety contract of every function.

#![cfg_attr(not(feature = "hosted"), no_std)]
#![allow(non_camel_case_types, reason = "the types have their C names")]
#![allow(
    clippy::missing_safety_doc,
    reason = "the header states the one contract"
)]

#[cfg(all(feature = "hosted", panic = "abort"))]
compile_error!("a panic would end the caller's process: build with `make`, or --profile binding");

// The header has the functions in this order.
mod status;

mod table;

mod stones;

mod opponent;

mod answer;

mod small;

#[cfg(feature = "hosted")]
mod last_error;

#[cfg(feature = "hosted")]
mod hosted;

mod pointers;

/// Nothing here can panic, and the checks see to it that no firmware links this.
#[cfg(not(feature = "hosted"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

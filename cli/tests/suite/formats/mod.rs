//! Board files.

mod command;
mod memory;
mod pipes;

#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../../../../tests/suite/formats/support.rs"]
mod support;

use support::*;

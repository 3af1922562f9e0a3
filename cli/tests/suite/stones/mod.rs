//! The stones game.

mod command;
mod command_cache;
mod command_files;
mod command_tables;
mod sharing;
mod stream;

#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../../../../tests/suite/stones/oracle.rs"]
pub mod oracle;

use crate::run::skipped;

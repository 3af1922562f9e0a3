//! A file or a folder for each subcommand: its arguments and its sentences.

pub mod completions;
pub mod convert;
pub mod generate;
pub mod graph;
pub mod judge;
pub mod mines;
pub mod play;
pub mod stones;
#[cfg(any(unix, windows))]
pub mod stress;
pub mod table;
pub mod validate;

//! What the subcommands share: input, output, messages and exit codes.

pub mod answers;
pub mod boards;
pub mod failure;
pub mod limits;
pub mod safe;
pub mod save;
pub mod screen;
pub mod search;
pub mod sheet;
pub mod streams;
pub mod target;
pub mod usage;
pub mod words;

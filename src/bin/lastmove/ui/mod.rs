//! What the subcommands share: input, output, messages and exit codes.

pub mod answers;
pub mod save;
pub mod screen;
pub mod search;
pub mod streams;
pub mod usage;
pub mod words;

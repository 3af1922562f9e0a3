//! Graphs from text.

pub mod nauty;
pub mod reader;

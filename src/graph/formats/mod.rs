//! Graphs from text, a file for each format.
//!
//! nauty's formats stream. Any other `text` is held, `detect` finds its format, and the reader of
//! that format fills a `draft` for each graph. `foreign` and `boards` name what cannot be read.
//! An edge list that may mean something else is refused by `doubts`, or gets `warnings`.

mod boards;
mod counted;
mod csv;
mod detect;
mod dimacs;
mod doubts;
mod draft;
mod edges;
mod foreign;
mod header;
mod lists;
mod matrix;
mod mtx;
mod nauty;
pub mod options;
pub mod reader;
mod text;
mod warnings;

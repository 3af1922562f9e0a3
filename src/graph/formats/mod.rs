//! Graphs from text, a file for each format.
//!
//! nauty's formats stream. Any other `text` is held, `detect` finds its format, and the reader of
//! that format fills a `draft` for each graph. `foreign` and `boards` name what cannot be read, and `doubts`
//! has what makes a text no ordinary edge list.

mod boards;
mod counted;
mod csv;
mod detect;
mod dimacs;
mod doubts;
mod draft;
mod edges;
mod foreign;
mod lists;
mod matrix;
mod mtx;
mod nauty;
pub mod options;
pub mod reader;
mod text;

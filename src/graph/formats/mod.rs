//! Graphs from text, a file for each format.
//!
//! nauty's formats stream. Any other `text` is held, and the parser of a format turns it into a
//! `reading`: its graphs, and whatever speaks against them. `detect` tries the parsers, and answers
//! only if one reading is left. No parser knows whether its format was named or found.

mod counted;
mod csv;
mod detect;
mod dimacs;
mod doubts;
mod draft;
mod edges;
mod foreign;
pub mod format;
mod header;
mod lists;
mod matrix;
mod mtx;
mod nauty;
mod nfc;
pub mod reader;
mod reading;
mod sheet;
mod text;

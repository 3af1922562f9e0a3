//! Board files. `docs/board-formats.md` describes each format.
//!
//! Each format has one file, which fills in a [`codec::Codec`], and one line in the list in
//! `format.rs`. Imports run from `reader` and `writer` through `detect` and `format` to the files
//! of the formats, and from those to `codec`, `incoming` and `row`.

mod codec;
mod detect;
mod format;
mod grid;
mod hdu;
mod incoming;
mod kickstart;
mod mbf;
mod pbm;
mod rawvf;
mod reader;
mod row;
mod sample;
mod uva;
mod writer;

pub use format::Format;
pub use reader::Reader;

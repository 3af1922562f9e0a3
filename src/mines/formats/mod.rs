//! Board files. `docs/board-formats.md` describes each format.
//!
//! Each format has one file, which fills in a [`codec::Codec`], and one line in the list in
//! `format.rs`. Imports run from `reader` and `writer` through `detect` and `format` to the files
//! of the formats, and from those to `codec`, `incoming` and `row`.

mod codec;
mod coords;
mod counted;
mod detect;
mod edges;
mod format;
mod grid;
mod hdu;
mod held;
mod jsmine;
mod kickstart;
mod link;
mod loose;
mod matrix;
mod metaboard;
mod options;
mod pbm;
mod rawvf;
mod reader;
mod replay;
mod uva;
mod writer;

pub use format::Format;
pub use link::is_link;
pub use options::ReadOptions;
pub use reader::Reader;

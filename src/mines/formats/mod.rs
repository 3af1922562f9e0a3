//! Board files. `docs/board-formats.md` describes each format.
//!
//! Each format has one file in `text/` or `replay/`, which fills in a [`codec::Codec`], and one line
//! in the list in `format.rs`. Imports run one way: from `reader` and `writer` through `detect/` and
//! `format` to those two folders, from them to `codec/`, and from there to `loose/`.

mod codec;
mod detect;
mod format;
mod loose;
mod matrix;
mod options;
mod reader;
mod replay;
mod text;
mod writer;

pub use format::Format;
pub use options::ReadOptions;
pub use reader::Reader;

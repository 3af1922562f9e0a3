//! SVG pictures of boards and tables. Every role has its own mark, so colour is only a help.
//!
//! A picture displays as a whole SVG document.

mod board;
mod element;
mod page;
mod plot;

pub use board::BoardPicture;
pub use plot::Plot;

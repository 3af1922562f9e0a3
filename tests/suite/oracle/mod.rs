//! The games from their rules, with no code of the library's.
//!
//! The library's own tests and the fuzz targets include this folder too.

mod boards;
mod graphs;

pub use boards::*;
pub use graphs::*;

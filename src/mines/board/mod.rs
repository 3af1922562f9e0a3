//! A board, its rows and cells, and dealing.

#[cfg(feature = "alloc")]
pub mod cells;
#[cfg(feature = "alloc")]
pub mod deal;
pub mod error;
pub mod level;
#[cfg(feature = "alloc")]
pub mod rows;
#[cfg(all(feature = "alloc", feature = "serde"))]
mod serialize;
pub mod stats;
#[cfg(feature = "alloc")]
mod whole;

#[cfg(feature = "alloc")]
pub use whole::Board;

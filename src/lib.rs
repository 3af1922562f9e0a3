//! Perfect play for two games in which the player who cannot move loses.
//!
//! - [`stones`]: two piles of stones, answered from a table of the losing pairs.
//! - [`mines`]: two-player Minesweeper, answered exactly on boards of any size.
#![cfg_attr(
    feature = "alloc",
    doc = "- [`graph`]: the vertex-and-edge deletion game, which a Minesweeper board reduces to."
)]
#![cfg_attr(
    feature = "formats",
    doc = "- [`contest`]: validators and test suites for the two contest problems."
)]
#![cfg_attr(
    feature = "picture",
    doc = "- [`picture`]: SVG pictures of boards and tables."
)]
//!
//! ```
//! use lastmove::{Winner, stones::Table};
//!
//! assert_eq!(Table::builtin().winner(2, 3), Ok(Winner::Second));
//! ```
//!
//! # Features
//!
//! With no feature there is no `std` and no allocator: that leaves the stones lookup, and a game
//! with an opponent in [`stones::small`] and in [`mines::small`]. The default has both games in
//! full, and table files. `formats` adds the readers and writers; `docs/embedding.md` lists the rest.

#![cfg_attr(not(test), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(all(feature = "std", not(test)))]
extern crate std;
// The oracle is written against the public API.
#[cfg(test)]
extern crate self as lastmove;

#[cfg(feature = "formats")]
pub mod contest;
#[cfg(feature = "alloc")]
pub mod graph;
#[cfg(not(feature = "alloc"))]
mod graph;
#[cfg(feature = "formats")]
mod input;
pub mod mines;
mod opponent;
#[cfg(all(test, feature = "alloc"))]
#[allow(dead_code, reason = "the suite uses the rest")]
#[path = "../tests/suite/oracle/mod.rs"]
mod oracle;
#[cfg(feature = "picture")]
pub mod picture;
#[cfg(feature = "alloc")]
mod progress;
pub mod stones;
mod util;
mod value;
#[cfg(feature = "formats")]
mod whole;

#[cfg(feature = "formats")]
pub use input::{InputError, InputErrorKind, Setting};
pub use opponent::{Choice, Opponent, Outlook};
#[cfg(feature = "alloc")]
pub use progress::{Progress, Task};
#[cfg(all(fuzzing, feature = "std"))]
#[doc(hidden)]
pub use util::probe;
#[cfg(feature = "std")]
pub use util::threads::Threads;
pub use value::{Grundy, Winner};
#[cfg(feature = "formats")]
pub use whole::whole_number;

/// Runs the README's Rust example as a test.
#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../README.md")]
struct Readme;

/// Runs the example of a game with no allocator as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct Embedding;

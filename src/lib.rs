//! Perfect play for two games in which the player who cannot move loses.
//!
//! - [`stones`]: two piles of stones, answered from a table of the losing pairs.
#![cfg_attr(
    feature = "alloc",
    doc = "- [`mines`]: two-player Minesweeper, answered exactly while the rows stream by.",
    doc = "- [`graph`]: the vertex-and-edge deletion game, which a Minesweeper board reduces to."
)]
#![cfg_attr(
    feature = "std",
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
//! | feature | adds |
//! |---|---|
//! | none | the stones lookup and winning moves, with no `std` and no allocator |
//! | `alloc` | the sieve, the mines analyzer, the graph solver and games in progress |
//! | `std` | input formats, contest tools, and vector instructions chosen at run time |
//! | `mmap` | table files, mapped for reading and saved atomically, and the cache of tables |
//! | `picture` | SVG pictures |
//! | `serde` | `Serialize` and `Deserialize` for answers and boards, as the command's JSON |
//! | `cli` (default) | the `lastmove` command |

#![cfg_attr(not(test), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(all(feature = "std", not(test)))]
extern crate std;
// The oracle is written against the public API.
#[cfg(test)]
extern crate self as lastmove;

#[cfg(feature = "std")]
pub mod contest;
#[cfg(feature = "alloc")]
pub mod graph;
#[cfg(feature = "std")]
mod input;
#[cfg(feature = "alloc")]
pub mod mines;
#[cfg(feature = "alloc")]
mod opponent;
#[cfg(all(test, feature = "alloc"))]
#[allow(dead_code, reason = "the suite uses the rest")]
#[path = "../tests/suite/oracle/mod.rs"]
mod oracle;
#[cfg(feature = "picture")]
pub mod picture;
pub mod stones;
#[cfg(feature = "alloc")]
mod util;
mod value;

#[cfg(feature = "std")]
pub use input::{InputError, InputErrorKind, ReadWarning, Setting};
#[cfg(feature = "alloc")]
pub use opponent::{Choice, Opponent, Outlook};
#[cfg(all(fuzzing, feature = "std"))]
#[doc(hidden)]
pub use util::probe;
pub use value::{Grundy, Winner};

/// Runs the README's Rust example as a test.
#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../README.md")]
struct Readme;

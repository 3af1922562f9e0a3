//! Perfect play for two games in which the player who cannot move loses.
//!
//! In **stones**, a move takes k > 0 from one of two piles and a multiple of k from the other. Ask
//! a [`stones::Table`]. The built-in one needs no start-up, and `Table::open` shares a larger one
//! between programs.
//!
//! ```
//! use lastmove::{Winner, stones::Table};
//!
//! assert_eq!(Table::builtin().winner(2, 3), Ok(Winner::Second));
//! assert_eq!(Table::builtin().winning_move(3, 5), Ok(Some((3, 2))));
//! ```
//!
//! In **mines**, two players see the mines of a Minesweeper board and take turns clicking safe cells.
#![cfg_attr(
    feature = "alloc",
    doc = r"Make a [`mines::Board`] and analyze it.

```
use lastmove::Winner;
use lastmove::mines::{Board, Solver};

let board = Board::with_mines(4, 4, [(0, 0), (2, 2)])?;
assert_eq!(board.analyze(Solver::new()).grundy?.winner(), Winner::Second);
# Ok::<(), Box<dyn core::error::Error>>(())
```"
)]
//!
//! For firmware, [`stones::small`] and [`mines::small`] play against a person with no allocator.
//!
//! # Features
//!
//! By default there are both games in full, and table files. `default-features = false` leaves what
//! needs neither `std` nor an allocator. `formats` adds the readers and writers of other programs'
//! files, `picture` adds SVG, and `serde` adds JSON and the like.

#![cfg_attr(not(test), no_std)]
#![cfg_attr(docsrs, feature(doc_cfg))]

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

/// Compiles the example of a shared table.
#[cfg(all(doctest, feature = "mmap"))]
#[doc = include_str!("../docs/stones.md")]
struct Stones;

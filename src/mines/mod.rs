//! Two-player Minesweeper (HDU 4678).
//!
//! Both players see the mines and take turns clicking a hidden safe cell. A number reveals itself.
//! A blank reveals its *opening*: the 8-connected blanks and the numbers that border them. The
//! player who cannot click loses.
//!
//! An [`Analyzer`] or a [`Judge`] takes the rows one by one and never holds the board. A [`Game`]
//! holds a [`Board`], follows clicks and finds the winning ones. Cells are 0-based (row, column).

mod ask;
mod board;
#[cfg(feature = "std")]
mod formats;
mod game;
mod stream;

pub use crate::Grundy;
pub use crate::graph::{Solver, Undecided};
pub use ask::inquiry::{AskError, Inquiry};
pub use ask::question::{Depth, Question};
pub use ask::report::Report;
pub use board::Board;
pub use board::cells::CellSet;
pub use board::deal::Dealer;
pub use board::level::Level;
pub use board::rows::{BoardError, MAX_COLS, RowSink};
pub use board::stats::Stats;
#[cfg(feature = "std")]
pub use formats::*;
pub use game::explanation::{Explanation, Group};
pub use game::map::Cell;
pub use game::{ClickError, Game};
pub use stream::analyzer::{Analysis, Analyzer};
pub use stream::judge::{Judge, Verdict};

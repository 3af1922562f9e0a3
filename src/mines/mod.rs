//! Two-player Minesweeper (HDU 4678).
//!
//! Both players see the mines and take turns clicking a hidden safe cell. A number reveals itself.
//! A blank reveals its *opening*: the 8-connected blanks and the numbers that border them. The
//! player who cannot click loses. Cells are 0-based (row, column).
//!
//! [`small`] plays boards up to 32×32 with no allocator.
//!
#![cfg_attr(feature = "alloc", doc = include_str!("guide.md"))]

#[cfg(feature = "alloc")]
mod ask;
#[cfg(feature = "formats")]
mod batch;
mod board;
#[cfg(feature = "formats")]
mod formats;
#[cfg(feature = "alloc")]
mod game;
#[cfg(feature = "alloc")]
mod quick;
pub mod small;
#[cfg(feature = "alloc")]
mod stream;

pub use crate::Grundy;
pub use crate::graph::Undecided;
#[cfg(feature = "formats")]
pub use batch::{Batch, Field, Finding, Unread};
pub use board::error::{BoardError, ClickError, MAX_COLS};
pub use board::level::Level;
pub use board::stats::{Analysis, Stats};
#[cfg(feature = "formats")]
pub use formats::*;
#[cfg(feature = "alloc")]
pub use {
    crate::graph::Solver,
    ask::analyzer::Analyzer,
    ask::question::Question,
    ask::report::Report,
    board::{Board, cells::CellSet, deal::Dealer, rows::RowSink},
    game::explanation::{Explanation, Group},
    game::{Game, map::Cell},
};

//! Two-player Minesweeper (HDU 4678).
//!
//! Both players see the mines and take turns clicking a hidden safe cell. A number reveals itself.
//! A blank reveals its *opening*: the 8-connected blanks and the numbers that border them. The
//! player who cannot click loses.
//!
//! The way in is a [`Question`], and the answer is a [`Report`]. [`Question::ask`] takes a held
//! [`Board`], and an [`Inquiry`] takes the rows one by one. Cells are 0-based (row, column).
//!
//! ```
//! use lastmove::Winner;
//! use lastmove::mines::{Board, Depth, Question, Solver};
//!
//! let board = Board::with_mines(4, 4, [(0, 0), (2, 2)])?;
//! let report = Question::new(Depth::Value).ask(&board, Solver::new())?;
//! assert_eq!((report.stats.bbbv(), report.winner), (5, Some(Ok(Winner::Second))));
//! # Ok::<(), lastmove::mines::AskError>(())
//! ```
//!
//! A [`Game`] follows clicks, and [reports](Game::report) on each position. The rest are shortcuts
//! for one question each:
//!
//! | question | held board | row by row | answer |
//! |---|---|---|---|
//! | the statistics | [`Board::stats`] | | [`Stats`] |
//! | those and the value | [`Board::analyze`] | [`Analyzer`] | [`Analysis`] |
//! | the winner | [`Game::winner`] | [`Judge`] | [`Winner`](crate::Winner), [`Verdict`] |

#[cfg(feature = "alloc")]
mod ask;
mod board;
#[cfg(feature = "std")]
mod formats;
#[cfg(feature = "alloc")]
mod game;
#[cfg(feature = "alloc")]
mod stream;

pub use crate::Grundy;
pub use crate::graph::Undecided;
pub use board::error::{BoardError, ClickError, MAX_COLS};
pub use board::level::Level;
pub use board::stats::Stats;
#[cfg(feature = "std")]
pub use formats::*;
#[cfg(feature = "alloc")]
pub use {
    crate::graph::Solver,
    ask::inquiry::{AskError, Inquiry},
    ask::question::{Depth, Question},
    ask::report::Report,
    board::{Board, cells::CellSet, deal::Dealer, rows::RowSink},
    game::explanation::{Explanation, Group},
    game::{Game, map::Cell},
    stream::analyzer::{Analysis, Analyzer},
    stream::judge::{Judge, Verdict},
};

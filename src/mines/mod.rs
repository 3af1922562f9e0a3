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

//! Boards up to 32×32, with no allocator.
//!
//! A [`Game`] is a [`Board`] and its hidden cells. A [`Solver`] answers questions about it, in a
//! workspace that the caller lends. Nothing here allocates, panics or recurses, and a budget bounds
//! the time. A call takes under 2.5 KiB of stack on Cortex-M4, whatever the board. Past a
//! limit the answer is [`Undecided`], with the [`Limit`] that was met.
//!
//! ```
//! use lastmove::mines::small::{Dealer, Game, Solver};
//! use lastmove::{Opponent, Outlook};
//!
//! let mut workspace = [0; 2048];
//! let mut solver = Solver::new(&mut workspace);
//! let mut game = Game::new(Dealer::new(16, 30, 99, 1)?.deal());
//!
//! let choice = game.choose(&mut solver, &mut Opponent::perfect()).expect("not over");
//! assert_eq!(choice.outlook, Outlook::Wins);
//! game.click(choice.play.0, choice.play.1)?;
//! assert_eq!(game.winning_click(&mut solver)?, None);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod board;
mod cells;
mod cluster;
mod deal;
mod game;
mod islands;
mod opponent;
mod options;
mod search;
mod solver;
mod survey;
#[cfg(all(test, feature = "alloc"))]
mod tests;
mod trees;

pub use crate::graph::{Limit, Undecided};
pub use board::Board;
pub use cells::{Cells, MAX_SIDE};
pub use deal::Dealer;
pub use game::Game;
pub use solver::Solver;

//! The vertex-and-edge deletion game, also called graph Chomp.
//!
//! A move deletes an edge, a loop, or a vertex with all that touches it. The player who cannot
//! move loses. `docs/mathematics.md` proves the reductions.
//!
//! ```
//! use lastmove::Grundy;
//! use lastmove::graph::{Graph, Move, Solver};
//!
//! let mut solver = Solver::new();
//! let triangle = Graph::with_edges(3, [(0, 1), (1, 2), (0, 2)])?;
//! assert_eq!(solver.grundy(&triangle)?, Grundy(0));
//!
//! let path = Graph::with_edges(3, [(0, 1), (1, 2)])?;
//! assert_eq!(solver.winning_move(&path)?, Some(Move::Vertex(1)));
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod answer;
mod engine;
#[cfg(feature = "std")]
mod formats;
mod model;
mod reduce;
#[cfg(feature = "serde")]
mod serialize;
#[cfg(test)]
mod tests;
mod undecided;

pub use answer::{Report, WinningMoves};
pub use engine::solver::Solver;
#[cfg(feature = "std")]
pub use formats::reader::{Format, NamedGraph, Reader};
pub use model::multigraph::{Graph, GraphError, Move};
pub use undecided::{Limit, Undecided};

pub(crate) use model::edges::{
    Edge, Lists, cancel_parallel, components, distinct, lone_vertex, vertices, without,
};
pub(crate) use model::simple::SimpleGraph;
pub(crate) use reduce::position::{Play, Position};
pub(crate) use reduce::sum::Sum;
pub(crate) use reduce::twins::cancel_twins;
pub(crate) use undecided::ensure_memory;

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

#[cfg(feature = "alloc")]
mod answer;
#[cfg(feature = "std")]
mod batch;
#[cfg(feature = "alloc")]
mod engine;
#[cfg(feature = "formats")]
mod formats;
mod formulas;
#[cfg(feature = "alloc")]
mod model;
#[cfg(feature = "alloc")]
mod reduce;
#[cfg(all(feature = "alloc", feature = "serde"))]
mod serialize;
#[cfg(test)]
mod tests;
mod undecided;

#[cfg(feature = "formats")]
pub use formats::{
    format::Format,
    reader::{NamedGraph, Reader},
};
pub use undecided::{Limit, Undecided};
#[cfg(feature = "alloc")]
pub use {
    answer::Report,
    engine::solver::Solver,
    model::multigraph::{Graph, GraphError, Move},
};

pub(crate) use formulas::{bipartite_value, lone_vertex};
#[cfg(feature = "alloc")]
pub(crate) use {
    model::edges::{Edge, Lists, cancel_parallel, components, distinct, vertices, without},
    model::simple::SimpleGraph,
    reduce::position::{Play, Position},
    reduce::sum::Sum,
    reduce::twins::cancel_twins,
    undecided::ensure_memory,
};

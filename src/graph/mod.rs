//! The vertex-and-edge deletion game, also called graph Chomp. This module knows nothing of boards.
//!
//! A move deletes an edge, a loop, or a vertex with all that touches it. `docs/mathematics.md` proves the reductions.

mod bit_graph;
mod budget;
mod canon;
mod edges;
mod memo;
mod moves;
mod search;
mod solver;
mod sum;
mod sweep;
#[cfg(test)]
mod tests;
mod twins;

pub use edges::{Edge, cancel_parallel, components, lone_vertex};
pub use moves::{Move, Moves};
pub use solver::Solver;
pub use sum::{Sum, Undecided};
pub use twins::cancel_twins;

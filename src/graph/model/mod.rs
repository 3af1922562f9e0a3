//! Graphs as data: as the caller builds them, as lists of edges, and as machine words.

pub mod bit_graph;
pub mod edges;
pub mod multigraph;
pub mod simple;

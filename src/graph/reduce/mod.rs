//! What brings a graph down to small components: twins, symmetry, sums, and moves that cut it.

pub mod colouring;
pub mod cuts;
pub mod position;
pub mod reflection;
pub mod sum;
pub mod symmetry;
pub mod trees;
pub mod twins;

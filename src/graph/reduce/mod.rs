//! What brings a graph down to small components: twins, symmetry, sums, and moves that cut it.

pub mod cuts;
pub mod position;
pub mod sum;
pub mod symmetry;
pub mod twins;

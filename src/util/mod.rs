//! Small tools that know nothing of any game.

pub mod bits;
pub mod cpu;
pub mod forest;
pub mod memory;
pub mod probe;
pub mod random;
pub mod sort;

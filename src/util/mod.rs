//! Small tools that know nothing of any game.

pub mod bits;
pub mod cpu;
#[cfg(feature = "alloc")]
pub mod forest;
#[cfg(feature = "alloc")]
pub mod memory;
#[cfg(feature = "alloc")]
pub mod probe;
pub mod random;
#[cfg(feature = "alloc")]
pub mod sort;
#[cfg(feature = "std")]
pub mod threads;

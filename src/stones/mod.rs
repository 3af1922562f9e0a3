//! The stones game (Nowcoder "Alice and Bob").
//!
//! There are two piles. A move takes k > 0 stones from one and a multiple of k, perhaps none, from the other. The
//! player who cannot move loses. A [`Table`] knows every losing position up to its bound.

mod rules;
mod table;

pub use rules::{LosingPair, MAX_BOUND, is_move};
pub use table::format::FormatError;
pub use table::{BeyondTable, Table};

#[cfg(feature = "alloc")]
mod builder;
#[cfg(feature = "alloc")]
mod sieve;
#[cfg(feature = "alloc")]
pub use {
    builder::{BuildError, Builder, Kernel},
    table::verify::VerifyError,
};

#[cfg(feature = "std")]
mod queries;
#[cfg(feature = "std")]
mod threads;
#[cfg(feature = "std")]
pub use queries::Queries;

#[cfg(feature = "mmap")]
pub use table::file::{Destination, Mapped, OpenError};

//! The stones game (Nowcoder "Alice and Bob").
//!
//! There are two piles. A move takes k > 0 stones from one and a multiple of k, perhaps none, from
//! the other. The player who cannot move loses.
//!
//! Start with a [`Table`], which knows every losing position up to its bound.
#![cfg_attr(
    feature = "alloc",
    doc = "For piles of any size use a [`Solver`], which sieves as much table as it needs. A \
           [`Builder`] makes a table to save, and a [`Game`] is a game in progress."
)]

#[cfg(feature = "serde")]
mod pair_serde;
mod rules;
pub mod small;
mod table;

pub use rules::{LosingPair, MAX_BOUND, is_move};
pub use small::IllegalMove;
pub use table::{
    BeyondTable, Table,
    format::FormatError,
    lookups::{LookupError, Lookups},
    partners::Partner,
};

// The sieve names it by a relative path, which also holds inside `build.rs`.
#[cfg(feature = "alloc")]
use crate::{Progress, Task, util::memory};

#[cfg(feature = "alloc")]
mod answer;
#[cfg(feature = "alloc")]
mod builder;
#[cfg(feature = "alloc")]
mod error;
#[cfg(feature = "alloc")]
mod game;
#[cfg(feature = "alloc")]
mod grundy;
#[cfg(feature = "alloc")]
mod progress;
#[cfg(feature = "alloc")]
mod sieve;
#[cfg(feature = "alloc")]
mod solver;
#[cfg(feature = "alloc")]
mod vectors;
#[cfg(feature = "alloc")]
mod verify;
#[cfg(feature = "alloc")]
pub use {
    answer::Answer,
    builder::Builder,
    error::Error,
    game::Game,
    grundy::GrundyGrid,
    solver::{Partners, Question, Solver},
    table::shared::SharedBytes,
    vectors::Kernel,
    verify::Verified,
};

#[cfg(feature = "formats")]
mod positions;
#[cfg(feature = "formats")]
mod queries;
#[cfg(feature = "formats")]
pub use {positions::Positions, queries::Queries};

#[cfg(feature = "mmap")]
mod cache;
#[cfg(feature = "mmap")]
mod destination;
#[cfg(feature = "mmap")]
pub use {cache::Cache, destination::Destination, table::file::OpenError};

//! The value of one connected graph. `solver` holds the limits and picks one of three engines:
//! `search`, `sweep` or `large`.

pub mod budget;
pub mod canon;
pub mod effort;
pub mod large;
pub mod memo;
pub mod search;
pub mod solver;
pub mod sweep;

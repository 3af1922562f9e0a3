//! A `Question` goes in and a `Report` comes out: the way in for every front end.

pub mod analyzer;
mod held;
mod outcome;
pub mod question;
pub mod report;
#[cfg(feature = "serde")]
mod serialize;

//! Boards that are never held: the `scan` finds the openings, and a collector scores them, by the
//! `classic` formula or the `exact` value.

pub mod analyzer;
pub mod classic;
pub mod exact;
pub mod judge;
pub mod lone;
pub mod scan;
pub mod scanned;
pub mod sink;

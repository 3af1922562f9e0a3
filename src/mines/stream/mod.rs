//! Boards that are never held: the `scan` finds the openings, and a collector scores them, by the
//! `classic` formula or the `exact` value.

pub mod classic;
pub mod exact;
pub mod lone;
pub mod scan;
pub mod scanned;
pub mod sink;

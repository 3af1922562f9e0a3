//! One test of a suite, before it is made.

use crate::util::random::Random;

/// What a test is for, and how its cases are made from what `Stock` holds.
pub struct Recipe<Stock, Cases> {
    /// Within the contest's limits, and within any others.
    pub purposes: [&'static str; 2],
    pub make: fn(&Stock, &mut Random) -> Cases,
}

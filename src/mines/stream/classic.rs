//! The published formula, which gives each shared cell to one of its two openings.
//!
//! Which one does not change the winner: that depends only on the parities of the openings, of all
//! border cells and of the isolated numbers.

use alloc::vec::Vec;

use super::lone::lone_openings;
use super::scan::{Collector, Labels, Link};

#[derive(Debug, Default, PartialEq)]
pub struct Classic {
    /// The XOR of the complete openings.
    pub value: u32,
}

impl Collector for Classic {
    fn collect(&mut self, labels: Labels, shared: &[Link]) -> Vec<bool> {
        for link in shared {
            labels.odd[link.ends.0 as usize] ^= link.is_odd();
        }
        self.value ^= lone_openings(&labels, labels.open);
        labels.open.to_vec()
    }
}

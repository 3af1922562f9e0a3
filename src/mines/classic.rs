//! The published formula, which gives each shared cell to one of its two openings.
//!
//! Which one does not change the winner: that depends only on the parities of the openings, of all
//! border cells and of the isolated numbers.

use alloc::vec::Vec;

use super::lone::lone_openings;
use super::scan::{Collector, Link};

#[derive(Debug, Default, PartialEq)]
pub struct Classic {
    /// The XOR of the complete openings.
    pub value: u32,
    pub shared: u64,
}

impl Collector for Classic {
    fn collect(
        &mut self,
        roots: &[u32],
        open: &[bool],
        odd: &mut [bool],
        links: &mut Vec<Link>,
    ) -> Vec<bool> {
        links.retain(|link| {
            let (a, b) = link.ends;
            let pending = open[a as usize] && open[b as usize];
            if !pending {
                odd[a as usize] ^= link.cells % 2 == 1;
                self.shared += link.cells;
            }
            pending
        });
        self.value ^= lone_openings(roots, open, odd);
        open.to_vec()
    }
}

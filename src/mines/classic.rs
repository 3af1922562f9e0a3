//! The published formula, which gives each shared cell to the opening whose first blank comes first.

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
        let mut stays = open.to_vec();
        // Labels are in the order of their first blanks, and an open one can only get older by merging. So the
        // cells are the older end's for good once the younger end is complete.
        links.retain(
            |&Link {
                 ends: (older, younger),
                 cells,
             }| {
                if open[younger as usize] {
                    stays[older as usize] = true;
                } else {
                    odd[older as usize] ^= cells % 2 == 1;
                    self.shared += cells;
                }
                open[younger as usize]
            },
        );
        self.value ^= lone_openings(roots, &stays, odd);
        stays
    }
}

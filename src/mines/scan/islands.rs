//! Counts the islands: the 8-connected groups of isolated numbers.

use alloc::vec;

use super::bit_row::BitRow;
use super::runs::{Groups, Runs};
use crate::util::forest::renumbering;

#[derive(Debug)]
pub struct Islands {
    here: Runs,
    above: Runs,
    groups: Groups,
}

impl Islands {
    pub fn new(cols: usize) -> Self {
        Self {
            here: Runs::new(cols),
            above: Runs::new(cols),
            groups: Groups::default(),
        }
    }

    pub fn count(&self) -> u64 {
        self.groups.count
    }

    #[inline(always)]
    pub fn push(&mut self, isolated: &BitRow) {
        core::mem::swap(&mut self.here, &mut self.above);
        self.here.cells.bits_mut().copy_from_slice(isolated.bits());
        self.here.connect(&self.above, &mut self.groups);
        if self.groups.forest.len() > 3 * self.here.labels.len() + 64 {
            self.recycle();
        }
    }

    fn recycle(&mut self) {
        let roots = self.groups.forest.roots();
        let mut open = vec![false; roots.len()];
        self.here
            .labels
            .iter()
            .for_each(|&label| open[roots[label as usize] as usize] = true);
        let numbers = renumbering(&open);
        self.here
            .labels
            .iter_mut()
            .for_each(|label| *label = numbers[roots[*label as usize] as usize]);
        self.groups
            .forest
            .reset(open.iter().filter(|&&open| open).count());
    }
}

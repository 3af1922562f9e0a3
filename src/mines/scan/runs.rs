//! Labels for the runs of a row, joined to the runs that they touch in the row above.

use alloc::{vec, vec::Vec};

use super::bit_row::{BitRow, rank};
use crate::util::bits::ones;
use crate::util::forest::Forest;

const NO_LABEL: u32 = u32::MAX;

/// A row and a label for each of its runs.
#[derive(Clone, Debug)]
pub struct Runs {
    pub cells: BitRow,
    /// For each word: the first cell of each run, and how many runs start in earlier words.
    pub starts: Vec<(u64, usize)>,
    pub labels: Vec<u32>,
}

/// The 8-connected groups of the rows so far.
#[derive(Debug, Default)]
pub struct Groups {
    pub forest: Forest,
    pub count: u64,
    /// Room for the pairs of labels that one row joins.
    joins: Vec<(u32, u32)>,
}

impl Runs {
    pub fn new(cols: usize) -> Self {
        let cells = BitRow::empty(cols);
        Self {
            starts: vec![(0, 0); cells.bits().len()],
            cells,
            labels: Vec::new(),
        }
    }

    /// The label of the last run that starts at column `col` or before.
    #[inline(always)]
    pub fn label_at(&self, col: usize) -> u32 {
        let (starts, earlier) = self.starts[col / 64];
        self.labels[earlier + rank(starts, col % 64) - 1]
    }

    /// Labels the runs of `self.cells`. New labels are handed out from left to right.
    ///
    /// The lengths and contacts of runs are random, so the loops store first and decide by arithmetic, not by branches.
    #[inline(always)]
    pub fn connect(&mut self, above: &Self, groups: &mut Groups) {
        let mut count = 0;
        for (entry, word) in self.starts.iter_mut().zip(self.cells.words()) {
            *entry = (word.starts(), count);
            count += word.starts().count_ones() as usize;
        }
        self.labels.clear();
        self.labels.resize(count, NO_LABEL);
        if groups.joins.len() <= above.labels.len() {
            groups.joins.resize(above.labels.len() + 1, (0, 0));
        }
        let (labels, joins, mut joined) = (&mut self.labels[..], &mut groups.joins[..], 0);
        let words = self
            .cells
            .words()
            .zip(above.cells.words())
            .zip(self.starts.iter().zip(&above.starts));
        for ((here, up), (&(starts, earlier), &(starts_up, earlier_up))) in words {
            // Two runs touch exactly when the later one starts on the other or just after it.
            for bit in ones(starts & (up.bits | up.left) | starts_up & (here.bits | here.left)) {
                let label = above.labels[earlier_up + rank(starts_up, bit) - 1];
                let old = core::mem::replace(&mut labels[earlier + rank(starts, bit) - 1], label);
                joins[joined] = (old, label);
                joined += usize::from((old != NO_LABEL) & (old != label));
            }
        }
        let first = groups.forest.len() as u32;
        let mut next = first;
        for label in labels {
            let is_new = *label == NO_LABEL;
            *label = next.min(*label);
            next += u32::from(is_new);
        }
        groups.forest.grow(next as usize);
        groups.count += u64::from(next - first);
        for &(a, b) in &joins[..joined] {
            groups.count -= u64::from(groups.forest.union(a, b));
        }
    }
}

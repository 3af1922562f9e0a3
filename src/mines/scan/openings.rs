//! The openings near the current row, and the border cells between them.

use alloc::{vec, vec::Vec};

use super::runs::{Groups, Runs};
use crate::util::forest::{keep, renumbering};
use crate::util::sort;

pub const LARGEST_BATCH: usize = 2048;

/// Border cells that touch the blanks of two labels. They are shared unless the labels turn out to be one opening.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub ends: (u32, u32),
    pub cells: u64,
}

/// What a rule for scoring the board does with the openings that are complete.
pub trait Collector {
    /// Scores what it can. It may take links away and change parities.
    ///
    /// Every link joins two different roots, the lower first. An `open` root may still grow or merge. Returns which
    /// labels stay: the open ones, the ends of the remaining links, and those that the collector itself still needs.
    fn collect(
        &mut self,
        roots: &[u32],
        open: &[bool],
        odd: &mut [bool],
        links: &mut Vec<Link>,
    ) -> Vec<bool>;

    /// How many new labels and links may wait for a collection. More is faster and takes more memory.
    fn batch(&self) -> usize {
        LARGEST_BATCH
    }

    /// Learns the new number of each label that stayed.
    fn renumber(&mut self, _numbers: &[u32]) {}
}

#[derive(Debug, Default)]
pub struct Openings {
    pub groups: Groups,
    /// For each label: the parity of its border cells that are in no link.
    pub odd: Vec<bool>,
    links: Vec<Link>,
    /// The labels and links that the last collection left.
    survivors: usize,
}

impl Openings {
    /// Moves `cells` border cells, so far counted for `upper`, into a link.
    #[inline(always)]
    pub fn link(&mut self, upper: u32, lower: u32, cells: u64) {
        if upper == lower {
            return;
        }
        self.odd[upper as usize] ^= cells % 2 == 1;
        match self.links.last_mut() {
            Some(last) if last.ends == (upper, lower) => last.cells += cells,
            _ => self.links.push(Link {
                ends: (upper, lower),
                cells,
            }),
        }
    }

    /// Waiting until the survivors have doubled keeps the cost per label constant.
    #[inline(always)]
    pub fn is_due(&self, batch: usize) -> bool {
        self.odd.len() + self.links.len() > 2 * self.survivors + batch
    }

    /// Hands over every opening that has no run in `rows`, and recycles the labels.
    pub fn collect(&mut self, rows: &mut [Runs], collector: &mut impl Collector) {
        let (roots, odd) = (self.groups.forest.roots(), &mut self.odd);
        for (label, &root) in roots.iter().enumerate() {
            let parity = core::mem::take(&mut odd[label]);
            odd[root as usize] ^= parity;
        }
        self.links.retain_mut(|link| {
            let (a, b) = (roots[link.ends.0 as usize], roots[link.ends.1 as usize]);
            link.ends = (a.min(b), a.max(b));
            odd[a as usize] ^= (a == b) & (link.cells % 2 == 1);
            a != b
        });
        let mut open = vec![false; roots.len()];
        for label in rows.iter_mut().flat_map(|row| &mut row.labels) {
            *label = roots[*label as usize];
            open[*label as usize] = true;
        }

        let stays = collector.collect(roots, &open, odd, &mut self.links);

        sort::by_key(&mut self.links, |link| link.ends.1);
        sort::by_key(&mut self.links, |link| link.ends.0);
        self.links.dedup_by(|link, kept| {
            kept.cells += if link.ends == kept.ends {
                link.cells
            } else {
                0
            };
            link.ends == kept.ends
        });
        let numbers = renumbering(&stays);
        collector.renumber(&numbers);
        rows.iter_mut()
            .flat_map(|row| &mut row.labels)
            .for_each(|label| *label = numbers[*label as usize]);
        for Link { ends: (a, b), .. } in &mut self.links {
            (*a, *b) = (numbers[*a as usize], numbers[*b as usize]);
        }
        keep(odd, &stays);
        self.groups.forest.reset(odd.len());
        self.survivors = odd.len() + self.links.len();
    }
}

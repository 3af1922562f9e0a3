//! The openings near the current row, and the border cells between them.

use alloc::vec::Vec;

use super::bands::Groups;
use super::sheet::Sheet;
use crate::util::forest::{keep, renumbering};
use crate::util::sort;

/// A mine keeps three rows from being blank, so four rows never hold a blank, a gap and a blank.
pub const BAND_ROWS: usize = 4;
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

#[derive(Debug)]
pub struct Openings {
    pub groups: Groups,
    /// For each label: the parity of its border cells that are in no link.
    odd: Vec<bool>,
    links: Vec<Link>,
    /// The labels and links that the last collection left.
    survivors: usize,
}

impl Openings {
    pub fn new(cols: usize) -> Self {
        Self {
            groups: Groups::new(cols),
            odd: Vec::with_capacity(Groups::FIRST_LABELS),
            links: Vec::new(),
            survivors: 0,
        }
    }

    /// Adds the band of blanks from row `top` on.
    #[inline(always)]
    pub fn push_band(&mut self, blanks: &Sheet, top: usize) {
        self.groups.push_band::<BAND_ROWS>(blanks, top);
        self.odd.resize(self.groups.forest.len(), false);
    }

    /// Changes the parity of the piece in column `col` of the newest band.
    #[inline(always)]
    pub fn flip(&mut self, col: usize) {
        self.odd[self.groups.newest.label_at(col) as usize] ^= true;
    }

    /// Moves `cells` border cells, so far counted for both labels, into a link.
    #[inline(always)]
    pub fn link(&mut self, upper: u32, lower: u32, cells: u64) {
        self.odd[upper as usize] ^= cells % 2 == 1;
        self.odd[lower as usize] ^= cells % 2 == 1;
        self.links.push(Link {
            ends: (upper, lower),
            cells,
        });
    }

    /// Waiting until the survivors have doubled keeps the cost per label constant.
    #[inline(always)]
    pub fn is_due(&self, batch: usize) -> bool {
        self.odd.len() + self.links.len() > 2 * self.survivors + batch
    }

    /// Hands over every opening that has no piece in the newest band, and recycles the labels.
    pub fn collect(&mut self, collector: &mut impl Collector) {
        let roots = self.groups.forest.roots();
        let odd = &mut self.odd;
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
        let open = Groups::open(roots, &self.groups.newest);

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
        for Link { ends: (a, b), .. } in &mut self.links {
            (*a, *b) = (numbers[*a as usize], numbers[*b as usize]);
        }
        keep(odd, &stays);
        self.survivors = odd.len() + self.links.len();
        self.groups.recycle(&numbers, odd.len());
        odd.resize(self.groups.forest.len(), false);
    }

    /// Hands over all that is left, after the last band. Returns the number of openings.
    pub fn finish(mut self, collector: &mut impl Collector) -> u64 {
        self.groups.newest.labels = 0..0;
        self.collect(collector);
        self.groups.count
    }
}

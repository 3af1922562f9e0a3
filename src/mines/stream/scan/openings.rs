//! The openings near the current row, and the border cells between them.

use alloc::vec::Vec;

use super::bands::Regions;
use super::sheet::Sheet;
use crate::util::forest::{keep, renumbering};
use crate::util::probe::{self, Route};
use crate::util::sort;

/// A mine keeps three rows from being blank, so four rows never hold a blank, a gap and a blank.
pub const BAND_ROWS: usize = 4;
pub const LARGEST_BATCH: usize = 1536;

/// Border cells that touch the blanks of two labels. They are shared unless the labels turn out to
/// be one opening.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub ends: (u32, u32),
    pub cells: u64,
}

impl Link {
    pub fn is_odd(&self) -> bool {
        self.cells % 2 == 1
    }
}

/// What is known of each label when a collection starts.
pub struct Labels<'a> {
    pub roots: &'a [u32],
    /// The roots that may still grow or merge. All others are complete openings.
    pub open: &'a [bool],
    /// For a complete opening: the parity of its border cells that are not shared.
    pub odd: &'a mut [bool],
    /// The area of the rows that have been pushed.
    pub cells_so_far: u64,
}

/// What a rule for scoring the board does with the openings that are complete.
pub trait Collector {
    /// Scores what it can. Each of the `shared` links joins two roots, at least one complete.
    ///
    /// Returns which labels stay: the open ones, and the roots that the collector still needs.
    fn collect(&mut self, labels: Labels, shared: &[Link]) -> Vec<bool>;

    /// How many new labels and links may wait for a collection. More is faster and takes memory.
    fn batch(&self) -> usize {
        LARGEST_BATCH
    }

    /// Learns the new number of each label that stayed.
    fn renumber(&mut self, _numbers: &[u32]) {}
}

#[derive(Debug)]
pub struct Openings {
    pub regions: Regions,
    /// [`Labels::odd`] so far, for the labels that the last collection left.
    odd: Vec<bool>,
    links: Vec<Link>,
    /// The labels and links that the last collection left.
    survivors: usize,
    /// The cells of the links that have turned out to be shared.
    shared_cells: u64,
}

impl Openings {
    pub fn new(cols: usize) -> Self {
        Self {
            regions: Regions::new(cols),
            odd: Vec::new(),
            links: Vec::with_capacity(Regions::FIRST_LABELS / 4),
            survivors: 0,
            shared_cells: 0,
        }
    }

    /// Adds the band of blanks from row `top` on.
    #[inline(always)]
    pub fn push_band(&mut self, blanks: &Sheet, top: usize) {
        self.regions.push_band::<BAND_ROWS>(blanks, top);
    }

    #[inline(always)]
    pub fn link(&mut self, upper: u32, lower: u32, cells: u64) {
        self.links.push(Link {
            ends: (upper, lower),
            cells,
        });
    }

    /// Changes the parity of the piece in column `col` of the newest band, as a link to itself
    /// does.
    #[inline(always)]
    pub fn flip(&mut self, col: usize) {
        let label = self.regions.newest.label_at(col);
        match self.links.last_mut() {
            Some(last) if last.ends == (label, label) => last.cells += 1,
            _ => self.link(label, label, 1),
        }
    }

    /// The labels and links in memory.
    #[inline(always)]
    pub fn held(&self) -> usize {
        self.regions.forest.len() + self.links.len()
    }

    /// Waiting until the survivors have doubled keeps the cost per label constant.
    #[inline(always)]
    pub fn is_due(&self, batch: usize) -> bool {
        self.held() > probe::threshold(Route::Collection, 2 * self.survivors) + batch
    }

    /// Hands over every opening that has no piece in the newest band, and recycles the labels.
    pub fn collect(&mut self, collector: &mut impl Collector, cells_so_far: u64) {
        let stays = self.hand_over(collector, cells_so_far);
        let numbers = renumbering(&stays);
        collector.renumber(&numbers);
        for Link { ends: (a, b), .. } in &mut self.links {
            *a = numbers[*a as usize];
            *b = numbers[*b as usize];
        }
        keep(&mut self.odd, &stays);
        self.regions.recycle(&numbers, self.odd.len());
        // The open openings and their links are a planar graph, so any more links are repeats.
        if self.links.len() > 3 * self.regions.newest.labels.len() {
            merge_repeats(&mut self.links);
        }
        self.survivors = self.odd.len() + self.links.len();
    }

    /// Hands over all that is left, after the last band. Returns the number of openings, and of
    /// shared cells.
    pub fn finish(mut self, collector: &mut impl Collector, cells_so_far: u64) -> (u64, u64) {
        self.regions.newest.labels = 0..0;
        self.hand_over(collector, cells_so_far);
        (self.regions.count, self.shared_cells)
    }

    /// Leaves only the links between two open roots. Returns which labels stay.
    fn hand_over(&mut self, collector: &mut impl Collector, cells_so_far: u64) -> Vec<bool> {
        let roots = self.regions.forest.roots();
        let open = Regions::open(roots, &self.regions.newest);
        let earlier_labels = self.odd.len();
        self.odd.resize(roots.len(), false);
        let odd = &mut self.odd[..];
        for label in 0..earlier_labels {
            let parity = core::mem::take(&mut odd[label]);
            odd[roots[label] as usize] ^= parity;
        }
        settle_inner_links(&mut self.links, roots, odd);
        // A complete opening merges with nothing, so its links are shared cells for good.
        let mut pending = 0;
        for index in 0..self.links.len() {
            let (a, b) = self.links[index].ends;
            if open[a as usize] & open[b as usize] {
                self.links.swap(pending, index);
                pending += 1;
            }
        }
        let shared = &self.links[pending..];
        for link in shared {
            self.shared_cells += link.cells;
            odd[link.ends.0 as usize] ^= link.is_odd();
            odd[link.ends.1 as usize] ^= link.is_odd();
        }
        let labels = Labels {
            roots,
            open: &open,
            odd,
            cells_so_far,
        };
        let stays = collector.collect(labels, shared);
        self.links.truncate(pending);
        stays
    }
}

/// Takes away the links of an opening to itself. The others then join two roots, the lower first.
fn settle_inner_links(links: &mut Vec<Link>, roots: &[u32], odd: &mut [bool]) {
    let all = &mut links[..];
    let mut kept = 0;
    // The two kinds come at random, so the loop stores first and decides by arithmetic.
    for index in 0..all.len() {
        let mut link = all[index];
        let a = roots[link.ends.0 as usize];
        let b = roots[link.ends.1 as usize];
        // An opening counted the cells of a link to itself twice.
        odd[a as usize] ^= (a == b) & link.is_odd();
        link.ends = (a.min(b), a.max(b));
        all[kept] = link;
        kept += usize::from(a != b);
    }
    links.truncate(kept);
}

/// Makes one link of all those with the same ends.
fn merge_repeats(links: &mut Vec<Link>) {
    sort::by_key(links, |link| link.ends.1);
    sort::by_key(links, |link| link.ends.0);
    links.dedup_by(|link, kept| {
        let repeats = link.ends == kept.ends;
        if repeats {
            kept.cells += link.cells;
        }
        repeats
    });
}

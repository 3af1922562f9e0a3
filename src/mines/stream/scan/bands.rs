//! Finds 8-connected groups of cells, a band of several rows at a time.
//!
//! A band must be so low that the cells in one of its columns always touch each other. That holds
//! for two rows of anything, and for four rows of blanks. Its connected *pieces* then follow each
//! other from left to right, and a column is enough to name one.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::sheet::{Sheet, Strip, has, rank};
use crate::util::bits::ones;
use crate::util::forest::Forest;

/// The pieces that start in 64 columns of a band.
#[derive(Clone, Copy, Debug, Default)]
// On a wide board, padding would be a twelfth of the scan's memory.
#[repr(C, packed(4))]
pub struct Starts {
    /// The first column of each.
    pub columns: u64,
    /// How many pieces of the band start further left.
    pub earlier: u32,
}

/// The pieces of one band, which have consecutive labels.
#[derive(Debug)]
pub struct Band {
    pub starts: Vec<Starts>,
    pub labels: Range<u32>,
}

impl Band {
    fn new(cols: usize) -> Self {
        Self {
            starts: vec![Starts::default(); Sheet::stride_for(cols)],
            labels: 0..0,
        }
    }

    /// The label of the piece that has a cell in column `col`.
    #[inline(always)]
    pub fn label_at(&self, col: usize) -> u32 {
        let starts = self.starts[col / 64];
        self.labels.start + starts.earlier + rank(starts.columns, col % 64) - 1
    }

    /// Finds the pieces in `HEIGHT` rows from row `top` on, and labels them from `first_label` up.
    #[inline(always)]
    fn cut<const HEIGHT: usize>(&mut self, sheet: &Sheet, top: usize, first_label: u32) {
        let mut rows = [sheet.row(top); HEIGHT];
        for (below_top, row) in rows.iter_mut().enumerate() {
            *row = sheet.row(top + below_top);
        }
        let mut pieces = 0;
        for (index, starts) in self.starts[..sheet.stride()].iter_mut().enumerate() {
            let mut occupied = 0;
            let mut touching_left = 0;
            // Any cells in two neighbouring rows and two neighbouring columns touch.
            for row in 0..(HEIGHT - 1).max(1) {
                let pair = rows[row].word(index) | rows[(row + 1).min(HEIGHT - 1)].word(index);
                occupied |= pair.bits;
                touching_left |= pair.bits & pair.left();
            }
            starts.columns = occupied & !touching_left;
            starts.earlier = pieces;
            pieces += starts.columns.count_ones();
        }
        self.labels = first_label..first_label + pieces;
    }
}

/// The groups of all the bands so far.
#[derive(Debug)]
pub struct Regions {
    pub newest: Band,
    pub previous: Band,
    /// Joins the labels of the pieces of each group.
    pub forest: Forest,
    pub count: u64,
}

impl Regions {
    pub fn new(cols: usize) -> Self {
        Self {
            newest: Band::new(cols),
            previous: Band::new(cols),
            forest: Forest::with_capacity(Self::FIRST_LABELS),
            count: 0,
        }
    }

    /// Room for a board of a usual game, so that it needs no second allocation.
    pub const FIRST_LABELS: usize = 64;

    /// Adds the band from row `top` on. Row `top - 1` must be the last row of the band before.
    #[inline(always)]
    pub fn push_band<const HEIGHT: usize>(&mut self, sheet: &Sheet, top: usize) {
        core::mem::swap(&mut self.newest, &mut self.previous);
        self.newest
            .cut::<HEIGHT>(sheet, top, self.forest.len() as u32);
        self.forest.grow(self.newest.labels.end as usize);
        let joins = self.join(sheet.row(top - 1), sheet.row(top));
        self.count += self.newest.labels.len() as u64;
        self.count -= joins;
    }

    /// Joins the pieces that touch where the two bands meet. Returns how many groups that ends.
    #[inline(always)]
    fn join(&mut self, upper_row: Strip, lower_row: Strip) -> u64 {
        let mut joins = 0;
        let mut repeats = Repeats::default();
        let starts = self.previous.starts.iter().zip(&self.newest.starts);
        for (index, (&upper_starts, &lower_starts)) in starts.enumerate() {
            let upper = upper_row.word(index);
            let lower = lower_row.word(index);
            // Two runs touch exactly when the later one starts on the other or just after it.
            let contacts = lower.firsts() & (upper.bits | upper.left())
                | upper.firsts() & (lower.bits | lower.left());
            let any_starts = upper_starts.columns | lower_starts.columns;
            for bit in ones(contacts & !repeats.among(contacts, any_starts)) {
                let upper_piece = piece_of_run(upper_starts, upper.bits, bit);
                let lower_piece = piece_of_run(lower_starts, lower.bits, bit);
                joins += u64::from(self.forest.union(
                    self.previous.labels.start + upper_piece,
                    self.newest.labels.start + lower_piece,
                ));
            }
        }
        joins
    }

    /// Whether each label is the root of a piece of the newest band, and so may still grow.
    ///
    /// `roots` is [`Forest::roots`].
    pub fn open(roots: &[u32], newest: &Band) -> Vec<bool> {
        let mut open = vec![false; roots.len()];
        for label in newest.labels.clone() {
            open[roots[label as usize] as usize] = true;
        }
        open
    }

    /// Forgets all but `kept` roots, whose new labels are in `numbers`. All open ones must stay.
    pub fn recycle(&mut self, numbers: &[u32], kept: usize) {
        let pieces = self.newest.labels.clone();
        self.newest.labels = self.forest.restart(numbers, kept, pieces);
    }
}

/// Finds the contacts that join the same two pieces as the one before. On a sparse board, nearly
/// all do.
#[derive(Default)]
struct Repeats {
    /// Whether the words so far have a contact after their last start.
    carry: bool,
}

impl Repeats {
    /// The `contacts` of the next word with none of `starts` from the contact before up to them.
    #[inline(always)]
    fn among(&mut self, contacts: u64, starts: u64) -> u64 {
        // Add the contacts to the stretches of ones between starts. The first contact of a stretch
        // becomes 0 and starts a carry, which keeps the later ones at 1 and ends at the next start.
        let inner = contacts & !starts;
        let (sum, first_carry) = inner.overflowing_add(!starts);
        let (sum, second_carry) = sum.overflowing_add(self.carry.into());
        self.carry = first_carry | second_carry;
        inner & sum
    }
}

/// The piece, counted from the left, of the run of `row` that covers `bit` or ends just before it.
#[inline(always)]
fn piece_of_run(starts: Starts, row: u64, bit: usize) -> u32 {
    // Just after the run, another piece may start in another row of the band.
    let another_starts = has(starts.columns & !row, bit);
    starts.earlier + rank(starts.columns, bit) - u32::from(another_starts) - 1
}

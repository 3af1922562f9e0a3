//! Finds the losing pairs row by row. `docs/stones-mathematics.md` explains the method.
//!
//! Row x holds the cells (x, y) with y > x, and at most one of them is lost: the lowest that
//! reaches no earlier losing *point*. A pair (a, b) gives two points: the upper one (a, b) in row
//! a, and the lower one (b, a) in row b.
//!
//! Everything on the hot path is `#[inline(always)]`, so that each kernel compiles it for its own
//! vector instructions. It is plain loops, but for the operations of [`Vectors`].

pub mod bits;
pub mod chunk;
mod columns;
mod lines;
mod partners;
mod points;
mod shallows;
mod strides;

use alloc::vec::Vec;

use super::memory::{OutOfMemory, Pause, reserved};
use super::rules::LosingPair;
use bits::{Block, CELLS, Vectors, WORDS};
use chunk::INEXACT_TAKE;
use columns::Columns;
use lines::Lines;
use partners::{ABSENT, PartnerList, REACH};
use points::Trail;
use shallows::Shallows;
use strides::Strides;

/// The longest takes from x and from y in the first test of an unmarked cell.
const NEAREST: (usize, usize) = (64, 32);
/// The same for the second test, after which only division is left. These measured best.
const NEAR: (usize, usize) = (REACH, 128);
const _: () = assert!(NEAR.0 >= INEXACT_TAKE && NEAR.1 >= INEXACT_TAKE);
/// The slopes whose lines mark every block.
const FIRST_SLOPES: usize = 3;
/// How many more slopes are marked before the open cells are counted again.
const SLOPES_IN_ROUND: usize = 9;
/// How many cells take those tests together.
const BATCH: usize = 16;

/// How the moves are shared out. Any settings give the same pairs.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Lines up to this slope go through every point, and mark whole blocks.
    marked_slope: usize,
    /// Steeper ones up to this go through the lower points only, and are asked about single cells.
    steepest: usize,
    /// The largest multiple taken from x that has lines.
    shallowest: usize,
}

impl Settings {
    /// These measured best.
    pub fn for_bound(bound: u32) -> Self {
        let (marked_slope, steepest, shallowest) = match bound {
            0..100_000 => (6, 6, 2),
            100_000..3_000_000 => (11, 32, 5),
            _ => (20, 52, 6),
        };
        Self {
            marked_slope,
            steepest,
            shallowest,
        }
    }
}

pub struct Sieve {
    bound: u32,
    settings: Settings,
    /// The rows before this are done.
    row: u32,
    /// Every smaller difference belongs to a pair.
    free_difference: u32,
    partners: PartnerList,
    lines: Lines,
    shallows: Shallows,
    strides: Strides,
    upper: Trail,
    lower: Trail,
    columns: Columns,
}

impl Sieve {
    pub fn new<E: From<OutOfMemory>>(
        bound: u32,
        settings: Settings,
        pause: Pause<E>,
    ) -> Result<Self, E> {
        // About 27.5% of the rows have each kind of point, and the last quarter is not visited.
        let expected = |per_cent: usize| bound as usize / 100 * per_cent;
        Ok(Self {
            bound,
            settings,
            row: 0,
            free_difference: 0,
            partners: PartnerList::new(bound, pause)?,
            lines: Lines::new(bound, settings.steepest, pause)?,
            shallows: Shallows::new(bound, settings.shallowest, pause)?,
            strides: Strides::new(),
            upper: Trail::new(settings.marked_slope + 1, expected(28))?,
            lower: Trail::new(settings.steepest + 1, expected(21))?,
            columns: Columns::new(bound, settings.shallowest + 1)?,
        })
    }

    /// No cell below this is lost, in the current row or a later one.
    #[inline(always)]
    pub fn lowest_cell(&self) -> u32 {
        self.row + self.free_difference
    }

    #[inline(always)]
    pub fn is_finished(&self) -> bool {
        self.lowest_cell() > self.bound
    }

    /// Settles the next `count` rows, or all that are left.
    #[inline(always)]
    pub fn run(&mut self, vectors: impl Vectors, count: u32) -> Result<(), OutOfMemory> {
        for _ in 0..count {
            if self.is_finished() {
                break;
            }
            self.settle_row(vectors)?;
            self.advance()?;
        }
        Ok(())
    }

    /// The losing pairs so far, sorted.
    pub fn into_pairs(self) -> Result<Vec<LosingPair>, OutOfMemory> {
        let partners = self.into_partners();
        let points = (0..).zip(partners.all());
        let upper = points.filter(|&(x, &y)| x <= y && y != ABSENT);
        let mut pairs = reserved(upper.clone().count())?;
        pairs.extend(upper.map(|(smaller, &larger)| LosingPair { smaller, larger }));
        Ok(pairs)
    }

    /// Frees everything else.
    fn into_partners(self) -> PartnerList {
        self.partners
    }

    #[inline(always)]
    fn settle_row(&mut self, vectors: impl Vectors) -> Result<(), OutOfMemory> {
        let x = self.row;
        let partner = self.partners.of(x);
        if partner != ABSENT {
            // A lower point shares neither its column nor its difference with a later cell.
            self.lines.insert(2..self.settings.steepest + 1, partner);
            return Ok(());
        }
        let Some(y) = self.search_row(vectors) else {
            return Ok(());
        };
        self.partners.join(x, y);
        self.lines.insert(0..self.settings.marked_slope + 1, y);
        // Taking one stone from y allows any amount from x, so the next column is won too.
        self.lines.insert(0..1, y + 1);
        self.shallows.insert(y);
        self.columns.insert(x, y, self.lowest_cell())
    }

    /// Goes on to the next row. The point that is then out of the partners' reach joins a trail.
    #[inline(always)]
    fn advance(&mut self) -> Result<(), OutOfMemory> {
        let y = self.partners.before(self.row)[0];
        if y != ABSENT {
            let x = self.row - REACH as u32;
            let trail = if y < x {
                &mut self.lower
            } else {
                &mut self.upper
            };
            trail.push(x, y)?;
        }
        self.row += 1;
        self.lines.advance();
        while !self.is_finished() && self.lines.cross(1..2, self.lowest_cell()) {
            self.free_difference += 1;
        }
        Ok(())
    }

    /// The losing cell of the current row, if it has one within the bound.
    #[inline(always)]
    fn search_row(&mut self, vectors: impl Vectors) -> Option<u32> {
        let x = self.row;
        // A point in the row before is one move from every cell from its own up.
        let end = self.partners.before(x)[REACH - 1].min(self.bound + 1);
        let mut start = self.lowest_cell();
        if start >= end {
            return None;
        }
        self.strides.gather(&self.partners, x);
        self.shallows.go_to(x);
        while start < end {
            if let Some(y) = self.search_block(vectors, start, end) {
                return Some(y);
            }
            start += CELLS as u32;
        }
        None
    }

    /// The lowest cell below `end`, in the block that begins at `start`, that reaches no point.
    #[inline(always)]
    fn search_block(&self, vectors: impl Vectors, start: u32, end: u32) -> Option<u32> {
        let mut block = Block([0; WORDS]);
        let marked = self.mark(vectors, &mut block, start)?;
        let mut open_words = vectors.open_words(&block);
        let mut words = block.0;
        while open_words != 0 {
            // Whether a cell passes is a coin toss, so a batch is filtered without a branch.
            let mut cells = [0; BATCH];
            let mut count = 0;
            while open_words != 0 && count < BATCH {
                let index = open_words.trailing_zeros();
                let word = &mut words[index as usize];
                let y = start + 64 * index + word.trailing_ones();
                if y >= end {
                    open_words = 0;
                    break;
                }
                *word |= *word + 1;
                open_words ^= u32::from(*word == u64::MAX) << index;
                cells[count] = y;
                count += usize::from(!self.reaches_between(y, (0, 0), NEAREST));
            }
            let mut kept = 0;
            for index in 0..count {
                let y = cells[index];
                cells[kept] = y;
                kept += usize::from(!self.reaches_between(y, NEAREST, NEAR));
            }
            for &y in &cells[..kept] {
                if !self.reaches_a_far_point(vectors, y, marked) {
                    return Some(y);
                }
            }
        }
        None
    }

    /// Marks a block for as long as that costs less than testing its open cells one by one.
    ///
    /// Returns how many slopes it marked, or `None` if no cell is left.
    #[inline(always)]
    fn mark(&self, vectors: impl Vectors, block: &mut Block, start: u32) -> Option<usize> {
        let mut marked = FIRST_SLOPES;
        self.lines.mark(vectors, 0..marked, block, start);
        self.strides.mark(vectors, block, start);
        // A few strides can cover all the integers. Such a row runs to the bound.
        if vectors.open_words(block) == 0 {
            return None;
        }
        self.shallows.mark(vectors, block, start);
        // The lines of slope s cross about one cell in 2s, so they pay while s/3 words are open.
        while marked <= self.settings.marked_slope
            && 3 * vectors.open_words(block).count_ones() as usize > marked
        {
            let next = (marked + SLOPES_IN_ROUND).min(self.settings.marked_slope + 1);
            self.lines.mark(vectors, marked..next, block, start);
            marked = next;
        }
        Some(marked)
    }

    /// Whether a move wins whose smaller take is above `after` and at most `last`.
    #[inline(always)]
    fn reaches_between(&self, y: u32, after: (usize, usize), last: (usize, usize)) -> bool {
        let x = self.row;
        let less_from_x = self.partners.reached(x, y, after.0, last.0);
        let less_from_y = self.partners.reached(y, x, after.1, last.1);
        less_from_x | less_from_y
    }

    /// Tries the rest of the moves, those that decide the most for their cost first.
    #[inline(always)]
    fn reaches_a_far_point(&self, vectors: impl Vectors, y: u32, marked: usize) -> bool {
        const MIDDLE: usize = 8;
        let x = self.row;
        let steep = self.settings.marked_slope + 1..self.settings.steepest + 1;
        self.lines.cross(marked..steep.start, y)
            || self.upper.reached_from(x, y, 0..usize::MAX)
            || self.lower.reached_from(x, y, 0..MIDDLE)
            || self.columns.reached_from(x, y)
            || self.lines.cross(steep, y)
            || self.lower.reached_far_back(vectors, x, y, MIDDLE)
    }
}

#[cfg(test)]
mod tests {
    use super::super::rules::is_move;
    use super::*;

    /// Each row's lowest cell that reaches no earlier point, tested against every one of them.
    fn by_the_rules(bound: u32) -> Vec<LosingPair> {
        let mut pairs = Vec::new();
        let mut points = Vec::new();
        let mut mirrors = vec![None; bound as usize + 1];
        let mut is_difference = vec![false; bound as usize + 1];
        for x in 0..=bound {
            if let Some(y) = mirrors[x as usize] {
                points.push((x, y));
                continue;
            }
            let is_lost = |&y: &u32| {
                !is_difference[(y - x) as usize]
                    && mirrors[y as usize].is_none()
                    && !points.iter().rev().any(|&point| is_move((x, y), point))
            };
            if let Some(y) = (x..=bound).find(is_lost) {
                points.push((x, y));
                mirrors[y as usize] = Some(x);
                is_difference[(y - x) as usize] = true;
                pairs.push(LosingPair {
                    smaller: x,
                    larger: y,
                });
            }
        }
        pairs
    }

    fn sieved(bound: u32, settings: Settings) -> Vec<LosingPair> {
        let mut sieve = Sieve::new::<OutOfMemory>(bound, settings, &mut || Ok(())).unwrap();
        sieve.run(bits::Portable, u32::MAX).unwrap();
        sieve.into_pairs().unwrap()
    }

    #[test]
    fn the_settings_for_every_size_give_the_same_pairs() {
        let plain = by_the_rules(6000);
        let larger = sieved(60_000, Settings::for_bound(0));
        for size in [0, 100_000, 3_000_000] {
            assert!(sieved(6000, Settings::for_bound(size)) == plain, "{size}");
            assert!(
                sieved(60_000, Settings::for_bound(size)) == larger,
                "{size}"
            );
        }
    }
}

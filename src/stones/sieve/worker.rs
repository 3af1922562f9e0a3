//! The search for the losing cell of one row.

use super::super::rules::is_move;
use super::Partners;
use super::bits::{Block, CELLS, WORDS};
use super::lines::Lines;
use super::points::{INEXACT_TAKE, Points, Trail};
use super::strides::Strides;

/// One thread's view of the losing points found so far.
pub struct Worker<'a> {
    partners: &'a Partners,
    /// The points of the rows below this are in the structures below.
    absorbed: u32,
    /// Every smaller difference belongs to a pair.
    free_difference: u32,
    lines: Lines,
    strides: Strides,
    /// The points (a, b) with a ≤ b.
    upper: Trail,
    /// Their mirrors.
    lower: Trail,
    /// The upper points that a later cell may reach by taking more from its smaller pile, sorted by b.
    columns: Points,
}

impl<'a> Worker<'a> {
    /// New points between two prunings of `columns`.
    const PRUNE_EVERY: usize = 256;

    pub fn new(partners: &'a Partners) -> Self {
        // Any sizes give the same pairs, if the strides cover the takes that division may miss. These measured best.
        let (steepest, longest) = match partners.bound() {
            0..100_000 => (6, 24),
            100_000..3_000_000 => (24, 24),
            _ => (32, 48),
        };
        Self {
            partners,
            absorbed: 0,
            free_difference: 1,
            lines: Lines::new(partners.bound(), steepest),
            strides: Strides::new(INEXACT_TAKE.max(longest)),
            upper: Trail::new(steepest + 1),
            lower: Trail::new(steepest + 1),
            columns: Points::new(),
        }
    }

    /// No cell below this is lost, in row `x` or any later row.
    #[inline(always)]
    pub fn lowest_cell(&self, x: u32) -> u32 {
        x + self.free_difference
    }

    /// The losing cell of row `x`, if it has one within the bound. Each call is for a later row.
    ///
    /// `settled` tells how many rows have their final entry in the partners, `x` at most. Until that is `x`, the
    /// search runs ahead on what is known: a new point only rules out more cells, so no work is undone. The
    /// argument is true when nothing is left to do but wait.
    #[inline(always)]
    pub fn solve_row(&mut self, x: u32, mut settled: impl FnMut(bool) -> u32) -> Option<u32> {
        self.lines.advance(x);
        let (mut next, mut found, mut stale) = (0, None, true);
        loop {
            let known = self.absorbed;
            self.absorb(x, settled(found.is_some()));
            stale |= self.absorbed > known;
            let reaches = |y, row| {
                self.partners
                    .of(row)
                    .is_some_and(|partner| is_move((x, y), (row, partner)))
            };
            found = found.filter(|&y| !(known..self.absorbed).any(|row| reaches(y, row)));
            if self.partners.of(x).is_some() {
                return None;
            }
            if found.is_some() {
                if self.absorbed == x {
                    return found;
                }
                continue;
            }
            next = next.max(self.lowest_cell(x));
            // A point in the row before is one move from every cell from its own up.
            let end = self.partners.of(x - 1).unwrap_or(self.partners.bound() + 1);
            if next >= end {
                return None;
            }
            if core::mem::take(&mut stale) {
                self.strides.gather(self.partners, x);
            }
            found = self.search_block(x, next, end);
            next = found.map_or(next + CELLS as u32, |y| y + 1);
        }
    }

    /// Takes in the points of the rows below `settled`, while working on row `x`.
    #[inline(always)]
    fn absorb(&mut self, x: u32, settled: u32) {
        while self.absorbed < settled {
            let row = self.absorbed;
            self.absorbed += 1;
            let Some(partner) = self.partners.of(row) else {
                continue;
            };
            self.lines.insert(row, partner);
            if partner < row {
                self.lower.push(row, partner);
                continue;
            }
            self.upper.push(row, partner);
            self.columns
                .insert(self.columns.below(partner), partner, row);
            if self.upper.points.len().is_multiple_of(Self::PRUNE_EVERY) {
                // Such a move has x − a ≥ 2(y − b), and 2y − x only grows from here.
                let least = 2 * i64::from(self.lowest_cell(x)) - i64::from(x);
                self.columns.retain(|b, a| 2 * b - a >= least);
            }
        }
        while self.lowest_cell(x) <= self.partners.bound()
            && self.lines.on_diagonal(x, self.lowest_cell(x))
        {
            self.free_difference += 1;
        }
    }

    /// The lowest cell below `end`, in the block that starts at `start`, that reaches no absorbed point.
    #[inline(always)]
    fn search_block(&self, x: u32, start: u32, end: u32) -> Option<u32> {
        let mut block = Block([0; WORDS]);
        if !self.strides.mark(&mut block, start) {
            return None;
        }
        self.lines.mark(&mut block, x, start);
        let words = block.0;
        let mut open_words = 0u32;
        for (index, &word) in words.iter().enumerate() {
            open_words |= u32::from(word != u64::MAX) << index;
        }
        while open_words != 0 {
            let index = open_words.trailing_zeros();
            open_words &= open_words - 1;
            let mut open = !words[index as usize];
            while open != 0 {
                let y = start + 64 * index + open.trailing_zeros();
                open &= open - 1;
                if y >= end {
                    return None;
                }
                if !self.reaches_by_division(x, y) {
                    return Some(y);
                }
            }
        }
        None
    }

    /// A point k rows or columns away is reached with probability 1/k, so the three lists go nearest first, in turn.
    #[inline(always)]
    fn reaches_by_division(&self, x: u32, y: u32) -> bool {
        let (mut upper, mut lower) = (self.upper.points.len(), self.lower.points.len());
        // These two chunks settle many cells before the cost of a binary search.
        if self.upper.points.reached_from(x, y, &mut upper)
            | self.lower.points.reached_from(x, y, &mut lower)
        {
            return true;
        }
        let mut columns = self.columns.below(y);
        loop {
            let more_columns = Points::any_before(columns);
            let (more_upper, more_lower) = (
                self.upper.matters(x, y, upper),
                self.lower.matters(x, y, lower),
            );
            if (more_columns && self.columns.reached_from(y, x, &mut columns))
                || (more_upper && self.upper.points.reached_from(x, y, &mut upper))
                || (more_lower && self.lower.points.reached_from(x, y, &mut lower))
            {
                return true;
            }
            if !(more_columns || more_upper || more_lower) {
                let reaches = |b| self.partners.of(b).is_some_and(|a| is_move((x, y), (a, b)));
                return (y.saturating_sub(INEXACT_TAKE)..y).any(reaches);
            }
        }
    }
}

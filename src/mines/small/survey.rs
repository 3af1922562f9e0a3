//! Takes a position apart, an opening at a time, by flood fill over the bits of its rows.

use super::board::Board;
use super::cells::{At, Cells, bit, spread};
use super::islands::count_groups;
use crate::mines::Stats;
use crate::util::bits::ones_of_32;
use crate::util::cpu::Cpu;

/// The run of set bits of `row` that holds the bit `seed`.
#[inline(always)]
fn run_at(row: u32, seed: u32) -> u32 {
    let gaps_below = !row & seed.wrapping_sub(1);
    let start = 1u32.wrapping_shl(u32::BITS - gaps_below.leading_zeros());
    // The carry clears the run, and stops at its end.
    row & !row.wrapping_add(start)
}

/// The hidden cells of a position that have not been taken yet.
pub struct Survey {
    blanks: Cells,
    /// When every opening is taken, these are the isolated numbers.
    pub numbers: Cells,
    /// All that the opening in hand reveals, and some mines.
    pub reach: Cells,
    /// A bit for each row of `blanks` that has any.
    blank_rows: u32,
    /// A bit for each row of `reach` that has any.
    reach_rows: u32,
    openings: u32,
    shared: u32,
}

/// The numbers that border one opening alone.
#[derive(Clone, Copy)]
pub struct Border {
    pub is_odd: bool,
    /// The first row with some of them, and their columns. There are none if those are 0.
    pub sample: (usize, u32),
}

impl Survey {
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    pub fn new(board: &Board, hidden: &Cells) -> Self {
        let blanks = board.blanks_among(hidden);
        Self {
            numbers: Cells::from_fn(|row| hidden.row(row) & !blanks.row(row)),
            reach: Cells::EMPTY,
            blank_rows: blanks.occupied_rows(),
            reach_rows: 0,
            blanks,
            openings: 0,
            shared: 0,
        }
    }

    /// The first blank that is left.
    #[inline(always)]
    pub fn first_blank(&self) -> Option<At> {
        let row = ones_of_32(self.blank_rows).next()?;
        Some((row, self.blanks.row(row).trailing_zeros() as usize))
    }

    /// A blank that is left beside a cell, which must have one.
    #[inline(always)]
    pub fn blank_beside(&self, (row, col): At) -> At {
        let [above, here, below] = self.blanks.three_rows(row);
        let columns = spread(bit(col));
        let below_top = usize::from(above & columns == 0) << u32::from(here & columns == 0);
        let blanks = [above, here, below][below_top] & columns;
        (row + below_top - 1, blanks.trailing_zeros() as usize)
    }

    /// Takes the blanks of the opening at a cell, a run at a time, and sets [`Self::reach`].
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    pub fn take_blanks(&mut self, (row, col): At) {
        self.openings += 1;
        *self.reach.row_mut(row) = bit(col);
        // The rows in which the reach holds a blank that is left.
        let mut pending = bit(row);
        let mut rows = 0;
        while pending != 0 {
            let row = pending.trailing_zeros() as usize;
            let blanks = self.blanks.row(row);
            let seeds = blanks & self.reach.row(row);
            let run = run_at(blanks, seeds & seeds.wrapping_neg());
            *self.blanks.row_mut(row) = blanks ^ run;
            self.blank_rows ^= u32::from(blanks == run) << row;
            self.reach.add_to_three_rows(row, spread(run));
            rows |= bit(row);

            let [above, _, below] = self.blanks.three_rows(row);
            pending ^= u32::from(seeds & !run == 0) << row;
            pending |= u32::from(above & spread(run) != 0) << row >> 1;
            pending |= u32::from(below & spread(run) != 0) << row << 1;
        }
        self.reach_rows = spread(rows);
    }

    /// Takes the numbers in reach, and shows those that an opening which is left shares.
    ///
    /// Those that an earlier opening shares went with that one.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    pub fn take_border(&mut self, mut on_shared: impl FnMut(At)) -> Border {
        let mut parities = 0;
        let mut sample = (0, 0);
        for row in ones_of_32(self.reach_rows) {
            let border = self.numbers.row(row) & core::mem::take(self.reach.row_mut(row));
            *self.numbers.row_mut(row) ^= border;
            let shared = border & self.blanks.near(row);
            for col in ones_of_32(shared) {
                self.shared += 1;
                on_shared((row, col));
            }
            parities ^= border ^ shared;
            if sample.1 == 0 {
                sample = (row, border ^ shared);
            }
        }
        Border {
            is_odd: parities.count_ones() % 2 == 1,
            sample,
        }
    }

    /// The statistics, once every opening of an untouched board is taken.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    pub fn stats(&self, board: &Board, cpu: Cpu) -> Stats {
        Stats {
            rows: board.rows() as u64,
            mines: board.mines.len() as u64,
            openings: self.openings.into(),
            isolated: self.numbers.len() as u64,
            shared: self.shared.into(),
            islands: count_groups(&self.numbers, board.rows(), cpu).into(),
            ..Stats::before_any_row(board.cols())
        }
    }
}

impl Board {
    /// The statistics, which need no search.
    pub fn stats(&self) -> Stats {
        self.stats_on(Cpu::best())
    }

    pub(super) fn stats_on(&self, cpu: Cpu) -> Stats {
        cpu.run(
            #[inline(always)]
            || {
                let mut survey = Survey::new(self, &self.safe_cells());
                while let Some(blank) = survey.first_blank() {
                    survey.take_blanks(blank);
                    survey.take_border(|_| {});
                }
                survey.stats(self, cpu)
            },
        )
    }
}

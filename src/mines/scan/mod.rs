//! The streaming scan: rows of mines in, openings and counts out. `docs/scan.md` explains the masks.
//!
//! A row of mines settles the blanks of the row above it, and those settle the isolated numbers one row higher.

mod bit_row;
mod islands;
mod openings;
mod runs;

pub use bit_row::{BitRow, rank};
use islands::Islands;
use openings::Openings;
pub use openings::{Collector, LARGEST_BATCH, Link};
pub use runs::{Groups, Runs};

use super::rows::{BoardError, RowSink, check_row, check_width};
use crate::util::bits::ones;
use crate::util::cpu::Cpu;

/// After this many rows without mines, another one changes nothing but the height.
const STEADY_ROWS: u64 = 6;

/// What the scan itself counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub rows: u64,
    pub cols: usize,
    pub mines: u64,
    pub openings: u64,
    pub isolated: u64,
    /// 0 unless islands were asked for.
    pub islands: u64,
}

/// In each array of rows, index 0 is the newest.
#[derive(Debug)]
pub struct Scan<C> {
    counts: Counts,
    board: BitRow,
    mines: [BitRow; 3],
    blanks: [Runs; 3],
    /// The cells of the board that are in or beside a run of `blanks`.
    spread: [BitRow; 3],
    scratch: BitRow,
    openings: Openings,
    islands: Option<Islands>,
    collector: C,
    cpu: Cpu,
}

/// Makes the oldest row the newest, to be overwritten.
#[inline(always)]
fn age<T>([newest, middle, oldest]: &mut [T; 3]) {
    core::mem::swap(middle, oldest);
    core::mem::swap(newest, middle);
}

impl<C: Collector> Scan<C> {
    pub fn new(cols: usize, collector: C, count_islands: bool) -> Result<Self, BoardError> {
        check_width(cols)?;
        Ok(Self {
            counts: Counts {
                cols,
                ..Counts::default()
            },
            board: BitRow::full(cols),
            mines: core::array::from_fn(|_| BitRow::empty(cols)),
            blanks: core::array::from_fn(|_| Runs::new(cols)),
            spread: core::array::from_fn(|_| BitRow::empty(cols)),
            scratch: BitRow::empty(cols),
            openings: Openings::default(),
            islands: count_islands.then(|| Islands::new(cols)),
            collector,
            cpu: Cpu::best(),
        })
    }

    pub fn finish(mut self) -> (Counts, C) {
        if self.counts.rows > 0 {
            self.step(&[], false);
            // No blanks lie below the board, which settles the isolated numbers of the last row.
            age(&mut self.mines);
            age(&mut self.spread);
            self.spread[0].bits_mut().fill(0);
            self.count_isolated();
        }
        self.openings.collect(&mut [], &mut self.collector);
        self.counts.openings = self.openings.groups.count;
        self.counts.islands = self.islands.map_or(0, |islands| islands.count());
        (self.counts, self.collector)
    }

    fn step(&mut self, mines: &[u64], on_board: bool) {
        self.cpu.run(
            #[inline(always)]
            || self.step_kernel(mines, on_board),
        );
    }

    /// Takes a row of mines, short of any trailing zero words, which is either on the board or just below it.
    #[inline(always)]
    fn step_kernel(&mut self, mines: &[u64], on_board: bool) {
        age(&mut self.mines);
        let (given, rest) = self.mines[0].bits_mut().split_at_mut(mines.len());
        given.copy_from_slice(mines);
        rest.fill(0);
        self.counts.mines += self.mines[0].count();
        let rows_above = self.counts.rows;
        self.counts.rows += u64::from(on_board);
        if rows_above >= 1 {
            self.find_blanks();
            self.count_borders(rows_above >= 2, on_board);
            self.find_links();
        }
        if rows_above >= 2 {
            self.count_isolated();
        }
        if self.openings.is_due(self.collector.batch()) {
            // The next row can link to these two.
            self.openings
                .collect(&mut self.blanks[..2], &mut self.collector);
        }
    }

    #[inline(always)]
    fn find_blanks(&mut self) {
        let [below, here, above] = &self.mines;
        self.scratch.assign(
            below
                .bits()
                .iter()
                .zip(here.bits())
                .zip(above.bits())
                .map(|((a, b), c)| a | b | c),
        );
        age(&mut self.blanks);
        age(&mut self.spread);
        let [blanks, blanks_above, _] = &mut self.blanks;
        blanks.cells.assign(
            self.scratch
                .words()
                .zip(self.board.bits())
                .map(|(near, board)| !near.spread() & board),
        );
        self.spread[0].assign(
            blanks
                .cells
                .words()
                .zip(self.board.bits())
                .map(|(word, board)| word.spread() & board),
        );
        blanks.connect(blanks_above, &mut self.openings.groups);
        self.openings
            .odd
            .resize(self.openings.groups.forest.len(), false);
    }

    /// Counts each cell that an opening reveals for the topmost run that touches it, less the blanks themselves.
    #[inline(always)]
    fn count_borders(&mut self, has_above: bool, has_below: bool) {
        let (above, below) = (
            0u64.wrapping_sub(has_above.into()),
            0u64.wrapping_sub(has_below.into()),
        );
        let ([here, up, far], blanks) = (&self.spread, &self.blanks[0]);
        let (odd, mut run) = (&mut self.openings.odd[..], 0);
        // Runs of blanks are three cells apart, so the counted columns up to a run's end are its own or earlier runs'.
        let (mut total, mut given) = (0, 0);
        for (((word, here), up), far) in blanks
            .cells
            .words()
            .zip(here.bits())
            .zip(up.bits())
            .zip(far.bits())
        {
            let counted = (here & below) ^ (here & !up) ^ (here & !up & !far & above) ^ word.bits;
            for bit in ones(word.ends()) {
                let so_far = total + rank(counted, bit);
                odd[blanks.labels[run] as usize] ^= (so_far - given) % 2 == 1;
                (given, run) = (so_far, run + 1);
            }
            total += counted.count_ones() as usize;
        }
    }

    /// Finds the border cells that touch two runs which do not meet around them.
    #[inline(always)]
    fn find_links(&mut self) {
        let ([here, up, far], [blanks, blanks_up, blanks_far]) = (&self.spread, &self.blanks);
        let spreads = here.bits().iter().zip(up.bits()).zip(far.bits());
        let words = blanks.cells.words().zip(blanks_up.cells.words());
        for (index, (((here, up), far), (word, word_up))) in spreads.zip(words).enumerate() {
            // One cell with blanks above and below it, and none beside it.
            let between = here & far & !up;
            // Two cells, one over the other, between runs that are a knight's move apart.
            let knight = word.ends() & word_up.befores() | word.befores() & word_up.ends();
            for bit in ones(between | knight) {
                let (upper, cells) = if between >> bit & 1 == 1 {
                    (blanks_far, 1)
                } else {
                    (blanks_up, 2)
                };
                let right = 64 * index + bit + 1;
                self.openings
                    .link(upper.label_at(right), blanks.label_at(right), cells);
            }
        }
    }

    #[inline(always)]
    fn count_isolated(&mut self) {
        let [below, here, above] = &self.spread;
        let revealed = below
            .bits()
            .iter()
            .zip(here.bits())
            .zip(above.bits())
            .map(|((a, b), c)| a | b | c);
        let safe = self
            .board
            .bits()
            .iter()
            .zip(self.mines[2].bits())
            .map(|(board, mines)| board & !mines);
        self.scratch
            .assign(safe.zip(revealed).map(|(safe, revealed)| safe & !revealed));
        self.counts.isolated += self.scratch.count();
        if let Some(islands) = &mut self.islands {
            islands.push(&self.scratch);
        }
    }

    fn check_height(&self, more_rows: u64) -> Result<(), BoardError> {
        let cells = self
            .counts
            .rows
            .checked_add(more_rows)
            .and_then(|rows| rows.checked_mul(self.counts.cols as u64));
        cells
            .map(drop)
            .ok_or(BoardError::TooLarge { limit: u64::MAX })
    }
}

impl<C: Collector> RowSink for Scan<C> {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        check_row(self.counts.cols, mines)?;
        self.check_height(1)?;
        self.step(mines, true);
        Ok(())
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.check_height(count)?;
        (0..count.min(STEADY_ROWS)).for_each(|_| self.step(&[], true));
        self.counts.rows += count.saturating_sub(STEADY_ROWS);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::classic::Classic;

    #[test]
    fn the_vector_kernel_agrees_with_its_portable_twin() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..200 {
            let (cols, percent) = (rng.usize(1..700), rng.u32(0..30));
            let mut scans = [(); 2].map(|()| Scan::new(cols, Classic::default(), true).unwrap());
            scans[1].cpu = Cpu::PORTABLE;
            for _ in 0..rng.usize(1..60) {
                let mut row = vec![0; cols.div_ceil(64)];
                (0..cols)
                    .filter(|_| rng.u32(0..100) < percent)
                    .for_each(|col| row[col / 64] |= 1 << (col % 64));
                scans
                    .iter_mut()
                    .for_each(|scan| scan.push_row(&row).unwrap());
            }
            let [chosen, portable] = scans.map(Scan::finish);
            assert_eq!(chosen, portable);
        }
    }
}

//! The streaming scan: rows of mines in, openings and counts out. `docs/scan.md` has the method.

mod bands;
mod border;
mod islands;
mod masks;
mod openings;
mod sheet;

pub use bands::Regions;
use islands::Islands;
pub use masks::blanks_of;
use masks::{isolated_of, links_of};
use openings::{BAND_ROWS, Openings};
pub use openings::{Collector, LARGEST_BATCH, Labels, Link};
pub use sheet::{Sheet, has, rank};

use crate::mines::board::error::BoardError;
use crate::mines::board::rows::{RowSink, check_height, check_row};
use crate::mines::board::stats::Stats;
use crate::util::bits::count_ones;
use crate::util::cpu::Cpu;
use crate::util::memory;

/// This many rows without mines make a whole row of blanks. More change nothing but the height.
const STEADY_ROWS: u64 = 3;
/// A block has about this many words, unless one band has more.
const BLOCK_WORDS: usize = 512;
const MAX_BLOCK_ROWS: usize = 32;
/// A narrower board has too few labels at a time to run out of memory.
const WIDE_COLS: usize = 1 << 15;
/// What a label or a link takes at the peak of a collection.
const BYTES_PER_LABEL: usize = 48;

/// What the scan of a wide board takes whatever its mines: 17 rows of bits, and the bands.
pub fn fixed_bytes(cols: usize) -> usize {
    3 * cols
}

/// It reads every word, which is quicker than a branch on each.
#[inline(always)]
fn is_empty(words: &[u64]) -> bool {
    words.iter().fold(0, |all, word| all | word) == 0
}

/// Gathers rows, and scans them a block at a time.
///
/// A row of mines settles the blanks of the row above it, and those settle the isolated numbers one
/// row higher. If the first row of blanks of a block is row t of the board, the sheets start at:
///
/// | sheet | row of the board | rows from the block before |
/// |---|---|---|
/// | `mines` | t − 1 | 2 |
/// | `blanks` | t − 2 | 2 |
/// | `marks`, as isolated numbers | t − 2 | 1 |
#[derive(Debug)]
pub struct Scan<C> {
    /// The islands stay 0 unless they were asked for.
    stats: Stats,
    /// The rows of blanks in a block: a whole number of bands.
    block_rows: usize,
    is_first_block: bool,
    /// How many rows of `mines` are filled.
    gathered: usize,
    /// How many rows without mines came last, up to [`STEADY_ROWS`].
    empty_rows: u64,
    /// On a wide board: the mines of all rows, also of those that wait to be scanned.
    pushed_mines: u64,
    mines: Sheet,
    blanks: Sheet,
    /// From row 1 on: first the columns of the links, and then the isolated numbers.
    marks: Sheet,
    openings: Openings,
    islands: Option<Islands>,
    pub collector: C,
    cpu: Cpu,
}

impl<C: Collector> Scan<C> {
    /// `cols` is the width of a board. It takes [`fixed_bytes`].
    pub fn new(cols: usize, collector: C, count_islands: bool) -> Self {
        // A collector that saves memory with small batches gets small blocks too.
        let block_words = BLOCK_WORDS * collector.batch() / LARGEST_BATCH;
        let block_rows = (block_words / Sheet::stride_for(cols))
            .clamp(1, MAX_BLOCK_ROWS)
            .next_multiple_of(BAND_ROWS);
        Self {
            stats: Stats::before_any_row(cols),
            block_rows,
            is_first_block: true,
            // The row above the board.
            gathered: 1,
            empty_rows: 0,
            pushed_mines: 0,
            mines: Sheet::new(block_rows + 2, cols),
            blanks: Sheet::new(block_rows + 2, cols),
            marks: Sheet::new(block_rows + 1, cols),
            openings: Openings::new(cols),
            islands: count_islands.then(|| Islands::new(cols)),
            collector,
            cpu: Cpu::best(),
        }
    }

    pub fn finish(mut self) -> (Stats, C) {
        let rows = self.gathered - 1;
        if rows > 0 {
            // The row below the board.
            self.mines.clear(self.gathered..self.gathered + 1);
            self.scan_block(rows, true);
        }
        if rows == self.block_rows {
            // The isolated numbers of the last row fall into the next block.
            self.scan_block(0, true);
        }
        (self.stats.openings, self.stats.shared) = self
            .openings
            .finish(&mut self.collector, self.stats.cells());
        self.stats.islands = self.islands.map_or(0, |islands| islands.count());
        (self.stats, self.collector)
    }

    /// Takes a row of mines, which may leave out zero words at the end.
    fn gather(&mut self, mines: &[u64]) {
        self.stats.rows += 1;
        // The same rows are left out however they are pushed, so the search sees the same graph.
        if !is_empty(mines) {
            self.empty_rows = 0;
        } else if self.empty_rows < STEADY_ROWS {
            self.empty_rows += 1;
        } else {
            return;
        }
        self.mines.set_row(self.gathered, mines);
        self.gathered += 1;
        if self.gathered == self.block_rows + 2 {
            self.scan_block(self.block_rows, false);
        }
    }

    /// Scans `rows` rows of blanks. There are fewer than a block only at the end of the board.
    fn scan_block(&mut self, rows: usize, ends_board: bool) {
        self.cpu.run(
            #[inline(always)]
            || {
                self.stats.mines += self.mines.rows(1, rows).count();
                self.find_blanks(rows);
                self.find_openings(rows, ends_board);
                self.find_isolated((rows + 1).min(self.block_rows));
            },
        );
        let end = self.block_rows;
        self.mines.move_to_top(end..end + 2);
        self.blanks.move_to_top(end..end + 2);
        self.marks.move_to_top(end..end + 1);
        self.gathered = 2;
        self.is_first_block = false;
    }

    #[inline(always)]
    fn find_blanks(&mut self, rows: usize) {
        self.blanks.fill(2, rows, blanks_of(&self.mines, rows));
        self.blanks.clear(2 + rows..2 + self.block_rows);
    }

    #[inline(always)]
    fn find_openings(&mut self, rows: usize, ends_board: bool) {
        let blanks = &self.blanks;
        self.marks.fill(1, rows, links_of(blanks, rows));
        let has_links = !is_empty(self.marks.rows(1, rows).bits);
        let end = 2 + rows;
        for top in (2..end).step_by(BAND_ROWS) {
            self.openings.push_band(blanks, top);
            for row in top..end.min(top + BAND_ROWS) {
                if has_links {
                    let links = self.marks.row(row - 1).bits;
                    border::add_links(&mut self.openings, blanks, top, row, links);
                }
                let is_first = self.is_first_block && row == 2;
                let is_last = ends_board && row == end - 1;
                border::add_rim(&mut self.openings, blanks, row, is_first != is_last);
            }
            if self.openings.is_due(self.collector.batch()) {
                self.openings
                    .collect(&mut self.collector, self.stats.cells());
            }
        }
    }

    #[inline(always)]
    fn find_isolated(&mut self, rows: usize) {
        self.marks
            .fill(1, rows, isolated_of(&self.mines, &self.blanks, rows));
        if self.is_first_block {
            // The row above the board.
            self.marks.clear(1..2);
        }
        self.stats.isolated += self.marks.rows(1, rows).count();
        if let Some(islands) = &mut self.islands {
            self.marks.clear(1 + rows..1 + self.block_rows);
            islands.push(&self.marks, rows, self.collector.batch());
        }
    }

    /// Checks that there is the memory to scan the block with this row of mines in it.
    fn make_room(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        if self.stats.cols < WIDE_COLS {
            return Ok(());
        }
        let pushed = self.cpu.run(
            #[inline(always)]
            || self.pushed_mines + count_ones(mines),
        );
        // A mine makes about one label or link, until the mines crowd each other.
        let new = (pushed - self.stats.mines).min(self.stats.cols as u64 / 2) as usize;
        memory::ensure(BYTES_PER_LABEL * (self.openings.held() + new))?;
        self.pushed_mines = pushed;
        Ok(())
    }
}

impl<C: Collector> RowSink for Scan<C> {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        check_row(self.stats.cols, mines)?;
        check_height(self.stats.rows, 1, self.stats.cols)?;
        self.make_room(mines)?;
        self.gather(mines);
        Ok(())
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        check_height(self.stats.rows, count, self.stats.cols)?;
        self.make_room(&[])?;
        for _ in 0..count.min(STEADY_ROWS) {
            self.gather(&[]);
        }
        self.stats.rows += count.saturating_sub(STEADY_ROWS);
        Ok(())
    }

    fn row_width(&self) -> Option<usize> {
        Some(self.stats.cols)
    }
}

#[cfg(test)]
mod tests {
    use alloc::{vec, vec::Vec};

    use super::*;
    use crate::mines::stream::classic::Classic;

    #[test]
    fn the_vector_kernel_agrees_with_its_portable_twin() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..200 {
            let cols = rng.usize(1..700);
            let percent = rng.u32(0..30);
            let mut vector = Scan::new(cols, Classic::default(), true);
            let mut portable = Scan::new(cols, Classic::default(), true);
            vector.cpu = Cpu::all().last().unwrap();
            portable.cpu = Cpu::PORTABLE;
            for _ in 0..rng.usize(1..60) {
                let mut row = vec![0; cols.div_ceil(64)];
                for col in 0..cols {
                    row[col / 64] |= u64::from(rng.u32(0..100) < percent) << (col % 64);
                }
                vector.push_row(&row).unwrap();
                portable.push_row(&row).unwrap();
            }
            assert_eq!(vector.finish(), portable.finish());
        }
    }

    /// Notes the area and the number of labels of each collection.
    #[derive(Debug, Default, PartialEq)]
    struct Recorder(Vec<(u64, usize)>);

    impl Collector for Recorder {
        fn collect(&mut self, labels: Labels, _: &[Link]) -> Vec<bool> {
            self.0.push((labels.cells_so_far, labels.roots.len()));
            labels.open.to_vec()
        }
    }

    #[test]
    fn collections_do_not_depend_on_how_empty_rows_are_pushed() {
        let mut rng = fastrand::Rng::with_seed(3);
        let mut singly = Scan::new(64, Recorder::default(), false);
        let mut at_once = Scan::new(64, Recorder::default(), false);
        for _ in 0..20_000 {
            let row = rng.u64(..) & rng.u64(..) & rng.u64(..);
            let empty = rng.u64(..7);
            at_once.push_row(&[row]).unwrap();
            at_once.push_empty_rows(empty).unwrap();
            singly.push_row(&[row]).unwrap();
            for _ in 0..empty {
                singly.push_row(&[0]).unwrap();
            }
        }
        let (stats, recorder) = singly.finish();
        assert!(recorder.0.len() > 5 && recorder.0.is_sorted());
        assert_eq!(recorder.0.last().unwrap().0, stats.cells());
        assert_eq!(at_once.finish(), (stats, recorder));
    }
}

//! The statistics of a board, which need no search.

use super::classic::Classic;
use super::scan::{Counts, Scan};
use crate::mines::board::Board;
use crate::mines::board::rows::{BoardError, FITS, RowSink, rows_go_to_the_scan};

/// The statistics of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Stats {
    /// The height.
    pub rows: u64,
    /// The width.
    pub cols: usize,
    /// The mines.
    pub mines: u64,
    /// The 8-connected groups of blanks.
    pub openings: u64,
    /// The numbers that are next to no blank.
    pub isolated: u64,
    /// The numbers that border two openings.
    pub shared: u64,
    /// The 8-connected groups of isolated numbers.
    pub islands: u64,
}

impl Stats {
    pub(crate) fn new(counts: Counts, shared: u64) -> Self {
        let Counts {
            rows,
            cols,
            mines,
            openings,
            isolated,
            islands,
        } = counts;
        Self {
            rows,
            cols,
            mines,
            openings,
            isolated,
            shared,
            islands,
        }
    }

    /// 3BV, the fewest clicks that clear the board: the openings plus the isolated numbers.
    pub fn bbbv(&self) -> u64 {
        self.openings + self.isolated
    }

    /// Each isolated number is a game of one move.
    pub(crate) fn isolated_value(&self) -> u32 {
        (self.isolated % 2) as u32
    }
}

/// Counts the statistics of a streamed board, with no search.
#[derive(Debug)]
pub(crate) struct Census {
    scan: Scan<Classic>,
    cols: usize,
}

impl Census {
    pub fn new(cols: usize) -> Result<Self, BoardError> {
        let scan = Scan::new(cols, Classic::default(), true)?;
        Ok(Self { scan, cols })
    }

    pub fn finish(self) -> Stats {
        let (counts, classic) = self.scan.finish();
        Stats::new(counts, classic.shared)
    }
}

rows_go_to_the_scan!(Census);

impl Board {
    /// The statistics, with no search.
    ///
    /// # Panics
    ///
    /// As [`Self::analyze`] does.
    pub fn stats(&self) -> Stats {
        let mut census = Census::new(self.cols()).expect(FITS);
        self.feed(&mut census).expect(FITS);
        census.finish()
    }
}

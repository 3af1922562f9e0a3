//! The scan of one board, with either collector.

use alloc::boxed::Box;

use super::classic::Classic;
use super::exact::Exact;
use super::scan::{Scan, fixed_bytes};
use super::scanned::Scanned;
use crate::graph::{Solver, Sum};
use crate::mines::board::Board;
use crate::mines::board::error::BoardError;
use crate::mines::board::rows::RowSink;
use crate::mines::board::stats::Stats;
use crate::mines::quick;
use crate::util::memory;

#[derive(Debug)]
pub enum Stream {
    Exact(Box<Scan<Exact>>),
    /// It keeps no graph, so it also serves for the statistics alone.
    Classic(Box<Scan<Classic>>),
}

impl Stream {
    /// Starts the published formula on the rows of `board`.
    pub fn classic(board: &Board, count_islands: bool) -> Result<Self, BoardError> {
        memory::ensure(fixed_bytes(board.cols()))?;
        let mut scan = Box::new(Scan::new(board.cols(), Classic::default(), count_islands));
        board.feed(&mut *scan)?;
        Ok(Self::Classic(scan))
    }

    /// Starts the exact value on the rows of `board`. Unless it fails, it keeps the solver until
    /// [`Self::finish`].
    pub fn exact(
        board: &Board,
        count_islands: bool,
        solver: &mut Solver,
    ) -> Result<Self, BoardError> {
        memory::ensure(fixed_bytes(board.cols()))?;
        let exact = Exact::new(core::mem::take(solver));
        let mut scan = Box::new(Scan::new(board.cols(), exact, count_islands));
        if let Err(refused) = board.feed(&mut *scan) {
            *solver = core::mem::take(&mut scan.collector.solver);
            return Err(refused);
        }
        Ok(Self::Exact(scan))
    }

    /// The solver, if it keeps one.
    pub fn solver(&mut self) -> Option<&mut Solver> {
        match self {
            Self::Exact(scan) => Some(&mut scan.collector.solver),
            Self::Classic(_) => None,
        }
    }

    pub fn sink(&mut self) -> &mut dyn RowSink {
        match self {
            Self::Exact(scan) => &mut **scan,
            Self::Classic(scan) => &mut **scan,
        }
    }

    /// Ends the board after the last row. A solver that it has kept goes back to `solver`.
    pub fn finish(self, solver: &mut Solver) -> Scanned<'_> {
        let (stats, sum) = match self {
            Self::Exact(scan) => {
                let (stats, exact) = scan.finish();
                *solver = exact.solver;
                (stats, exact.sum)
            }
            Self::Classic(scan) => {
                let (stats, classic) = scan.finish();
                let mut sum = Sum::default();
                sum.add_value(classic.value);
                (stats, Ok(sum))
            }
        };
        Scanned::new(stats, sum, solver)
    }
}

/// The statistics of a held board.
pub fn stats_of(board: &Board) -> Result<Stats, BoardError> {
    match quick::board(board) {
        Some(small) => Ok(small.stats()),
        None => Ok(Stream::classic(board, true)?
            .finish(&mut Solver::new())
            .stats),
    }
}

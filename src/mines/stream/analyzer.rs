//! The exact value of a streamed board.

use super::classic::Classic;
use super::exact::Exact;
use super::scan::Scan;
use super::sink::rows_go_to_the_scan;
use crate::graph::{Solver, Sum, Undecided};
use crate::mines::board::Board;
use crate::mines::board::error::BoardError;
use crate::mines::board::rows::RowSink;
use crate::mines::board::stats::Stats;
use crate::{Grundy, Winner};

/// The rows of a held board are valid, so a scan can refuse them for only one reason.
const FITS: &str = "there is not enough memory to scan the board";

/// What an [`Analyzer`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The statistics, which never need a search.
    pub stats: Stats,
    /// The exact value of the board, unless the search gave up.
    pub grundy: Result<Grundy, Undecided>,
}

/// Finds the exact value and the statistics of a board while its rows stream by.
///
/// Memory follows the width and the components that are still open, not the height.
///
/// ```
/// use lastmove::Winner;
/// use lastmove::mines::{Analyzer, RowSink, Solver};
///
/// // 4×4 with mines at (0, 0) and (2, 2).
/// let mut analyzer = Analyzer::new(4, Solver::new())?;
/// for row in [0b0001, 0, 0b0100, 0] {
///     analyzer.push_row(&[row])?;
/// }
/// let analysis = analyzer.finish();
/// assert_eq!(analysis.stats.bbbv(), 5);
/// assert_eq!(analysis.grundy?.winner(), Winner::Second);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Analyzer {
    scan: Scan<Exact>,
}

/// A board that has been scanned, with its large components still unsolved.
#[derive(Debug)]
pub(crate) struct Scanned {
    pub stats: Stats,
    pub solver: Solver,
    sum: Result<Sum, Undecided>,
    /// Whether the budget of the scan has already gone into a question.
    asked: bool,
}

impl Scanned {
    pub fn new(scan: Scan<Exact>) -> Self {
        let (stats, exact) = scan.finish();
        let (mut sum, solver) = exact.into_parts();
        if let Ok(sum) = &mut sum {
            sum.add_value(stats.isolated_value());
        }
        Self {
            stats,
            solver,
            sum,
            asked: false,
        }
    }

    fn ask<T>(
        &mut self,
        question: fn(&mut Sum, &mut Solver) -> Result<T, Undecided>,
    ) -> Result<T, Undecided> {
        if core::mem::replace(&mut self.asked, true) {
            self.solver.renew();
        }
        self.solver.cover(self.stats.cells());
        question(self.sum.as_mut().map_err(|error| *error)?, &mut self.solver)
    }

    pub fn grundy(&mut self) -> Result<Grundy, Undecided> {
        self.ask(Sum::value).map(Grundy)
    }

    pub fn known_value(&self) -> Option<Grundy> {
        self.sum.as_ref().ok()?.known_value().map(Grundy)
    }

    pub fn winner(&mut self) -> Result<Winner, Undecided> {
        self.ask(Sum::winner)
    }
}

impl Analyzer {
    /// Starts a board of `cols` columns.
    pub fn new(cols: usize, solver: Solver) -> Result<Self, BoardError> {
        let scan = Scan::new(cols, Exact::new(solver), true)?;
        Ok(Self { scan })
    }

    /// Ends the board after the last row.
    pub fn finish(self) -> Analysis {
        let mut scanned = self.scanned();
        Analysis {
            grundy: scanned.grundy(),
            stats: scanned.stats,
        }
    }

    fn scanned(self) -> Scanned {
        Scanned::new(self.scan)
    }
}

impl Board {
    /// The statistics, with no search.
    ///
    /// # Panics
    ///
    /// As [`Self::analyze`] does.
    pub fn stats(&self) -> Stats {
        let mut scan = Scan::new(self.cols(), Classic::default(), true).expect(FITS);
        self.feed(&mut scan).expect(FITS);
        scan.finish().0
    }

    /// The statistics and the exact value. With a budget of 0, it does no search.
    ///
    /// # Panics
    ///
    /// If the system refuses the memory to scan a very wide board. [`Question::ask`](crate::mines::Question::ask)
    /// gives an error for that.
    pub fn analyze(&self, solver: Solver) -> Analysis {
        self.analyzer(solver).finish()
    }

    /// [`Self::analyze`] with a solver that is used again.
    ///
    /// Its memo carries over, which makes many small boards quicker, and may decide a board that a
    /// new solver would give up on.
    pub fn analyze_with(&self, solver: &mut Solver) -> Analysis {
        let (stats, grundy) = self.ask(solver, Scanned::grundy);
        Analysis { stats, grundy }
    }

    /// Scans the board with a borrowed solver, and asks one question.
    pub(crate) fn ask<T>(
        &self,
        solver: &mut Solver,
        question: fn(&mut Scanned) -> T,
    ) -> (Stats, T) {
        let mut scanned = self.analyzer(core::mem::take(solver)).scanned();
        let answer = question(&mut scanned);
        *solver = scanned.solver;
        (scanned.stats, answer)
    }

    fn analyzer(&self, solver: Solver) -> Analyzer {
        let mut analyzer = Analyzer::new(self.cols(), solver).expect(FITS);
        self.feed(&mut analyzer).expect(FITS);
        analyzer
    }
}

rows_go_to_the_scan!(Analyzer);

//! The streaming analyzers.

use super::board::Board;
use super::classic::Classic;
use super::exact::Exact;
use super::rows::{BoardError, RowSink};
use super::scan::{Counts, Scan};
use crate::graph::{Solver, Sum, Undecided};
use crate::{Grundy, Winner};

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
    fn new(counts: Counts, shared: u64) -> Self {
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
}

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
    cols: usize,
}

/// A board that has been scanned, with its large components still unsolved.
#[derive(Debug)]
pub(super) struct Scanned {
    pub stats: Stats,
    pub solver: Solver,
    sum: Result<Sum, Undecided>,
    /// Whether the budget of the scan has already gone into a question.
    asked: bool,
}

impl Scanned {
    fn new(scan: Scan<Exact>) -> Self {
        let (counts, exact) = scan.finish();
        let stats = Stats::new(counts, exact.shared);
        let (mut sum, solver) = exact.into_parts();
        if let Ok(sum) = &mut sum {
            sum.add_value(isolated_value(&stats));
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
        self.solver.cover(self.stats.rows * self.stats.cols as u64);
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

/// Each isolated number is a game of one move.
fn isolated_value(stats: &Stats) -> u32 {
    (stats.isolated % 2) as u32
}

impl Analyzer {
    /// Starts a board of `cols` columns.
    pub fn new(cols: usize, solver: Solver) -> Result<Self, BoardError> {
        let scan = Scan::new(cols, Exact::new(solver), true)?;
        Ok(Self { scan, cols })
    }

    /// Ends the board after the last row.
    pub fn finish(self) -> Analysis {
        let mut scanned = self.scanned();
        Analysis {
            grundy: scanned.grundy(),
            stats: scanned.stats,
        }
    }

    pub(super) fn scanned(self) -> Scanned {
        Scanned::new(self.scan)
    }
}

/// Counts the statistics of a streamed board, with no search.
#[derive(Debug)]
pub(super) struct Census {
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

impl Board {
    /// The statistics, with no search.
    pub fn stats(&self) -> Stats {
        let mut census = Census::new(self.cols()).expect("a board has a valid width");
        self.feed(&mut census).expect("a board has valid rows");
        census.finish()
    }

    /// The statistics and the exact value. With a budget of 0, it does no search.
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
    pub(super) fn ask<T>(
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
        let mut analyzer = Analyzer::new(self.cols(), solver).expect("a board has a valid width");
        self.feed(&mut analyzer).expect("a board has valid rows");
        analyzer
    }
}

/// What a [`Judge`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Verdict {
    /// The winner. The classic formula always names one.
    pub winner: Result<Winner, Undecided>,
    /// The numbers that border two openings. The contest promises that there are none.
    pub shared: u64,
}

/// Finds only the winner of a streamed board, which is faster than a full [`Analyzer`].
///
/// ```
/// use lastmove::Winner;
/// use lastmove::mines::{Board, Judge, Solver};
///
/// let board = Board::with_mines(4, 4, [(0, 0), (2, 2)])?;
/// let mut exact = Judge::exact(4, Solver::new())?;
/// let mut classic = Judge::classic(4)?;
/// board.feed(&mut exact)?;
/// board.feed(&mut classic)?;
/// assert_eq!(exact.finish().winner, Ok(Winner::Second));
/// assert_eq!(classic.finish().winner, Ok(Winner::First)); // The formula is wrong here.
/// # Ok::<(), lastmove::mines::BoardError>(())
/// ```
#[derive(Debug)]
pub struct Judge {
    scan: Rule,
    cols: usize,
}

#[derive(Debug)]
#[allow(
    clippy::large_enum_variant,
    reason = "there is one of these for a board, and both sides are large"
)]
enum Rule {
    Exact(Scan<Exact>),
    Classic(Scan<Classic>),
}

impl Judge {
    /// Starts a board of `cols` columns, to be judged exactly.
    ///
    /// The winner can be proved on many boards whose value is out of reach.
    pub fn exact(cols: usize, solver: Solver) -> Result<Self, BoardError> {
        let scan = Rule::Exact(Scan::new(cols, Exact::new(solver), false)?);
        Ok(Self { scan, cols })
    }

    /// Starts a board to be judged by the published formula, which can be wrong if openings share
    /// a cell.
    pub fn classic(cols: usize) -> Result<Self, BoardError> {
        let scan = Rule::Classic(Scan::new(cols, Classic::default(), false)?);
        Ok(Self { scan, cols })
    }

    /// Ends the board after the last row.
    pub fn finish(self) -> Verdict {
        match self.scan {
            Rule::Exact(scan) => {
                let mut scanned = Scanned::new(scan);
                Verdict {
                    winner: scanned.winner(),
                    shared: scanned.stats.shared,
                }
            }
            Rule::Classic(scan) => {
                let (counts, classic) = scan.finish();
                let stats = Stats::new(counts, classic.shared);
                let value = Grundy(classic.value ^ isolated_value(&stats));
                Verdict {
                    winner: Ok(value.winner()),
                    shared: stats.shared,
                }
            }
        }
    }
}

impl RowSink for Rule {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        match self {
            Self::Exact(scan) => scan.push_row(mines),
            Self::Classic(scan) => scan.push_row(mines),
        }
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        match self {
            Self::Exact(scan) => scan.push_empty_rows(count),
            Self::Classic(scan) => scan.push_empty_rows(count),
        }
    }
}

/// Passes the rows of a type with the fields `scan` and `cols` on to its scan.
macro_rules! rows_go_to_the_scan {
    ($($sink:ty),*) => {$(
        impl RowSink for $sink {
            fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
                self.scan.push_row(mines)
            }

            fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
                self.scan.push_empty_rows(count)
            }

            fn row_width(&self) -> Option<usize> {
                Some(self.cols)
            }
        }
    )*};
}

rows_go_to_the_scan!(Analyzer, Census, Judge);

//! The streaming analyzers.

use super::board::Board;
use super::classic::Classic;
use super::exact::Exact;
use super::rows::{BoardError, RowSink};
use super::scan::{Counts, Scan};
use crate::graph::{Solver, Undecided};
use crate::{Grundy, Winner};

/// The statistics of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// 3BV, the fewest clicks that clear the board: the openings plus the isolated numbers.
    pub fn bbbv(&self) -> u64 {
        self.openings + self.isolated
    }
}

/// What an [`Analyzer`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub struct Analyzer(Scan<Exact>);

/// Each isolated number is a game of one move.
fn total(openings: u32, counts: &Counts) -> Grundy {
    Grundy(openings ^ (counts.isolated % 2) as u32)
}

impl Analyzer {
    /// Starts a board of `cols` columns.
    pub fn new(cols: usize, solver: Solver) -> Result<Self, BoardError> {
        Scan::new(cols, Exact::new(solver), true).map(Self)
    }

    /// Ends the board after the last row.
    pub fn finish(self) -> Analysis {
        let (counts, mut exact) = self.0.finish();
        let Counts {
            rows,
            cols,
            mines,
            openings,
            isolated,
            islands,
        } = counts;
        let stats = Stats {
            rows,
            cols,
            mines,
            openings,
            isolated,
            shared: exact.shared,
            islands,
        };
        Analysis {
            stats,
            grundy: exact.value().map(|value| total(value, &counts)),
        }
    }
}

impl Board {
    /// The statistics and the exact value. With a budget of 0, it does no search.
    pub fn analyze(&self, solver: Solver) -> Analysis {
        let mut analyzer = Analyzer::new(self.cols(), solver).expect("a board has a valid width");
        self.feed(&mut analyzer).expect("a board has valid rows");
        analyzer.finish()
    }
}

impl RowSink for Analyzer {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        self.0.push_row(mines)
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.0.push_empty_rows(count)
    }
}

/// What a [`Judge`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
/// let (mut exact, mut classic) = (Judge::exact(4, Solver::new())?, Judge::classic(4)?);
/// board.feed(&mut exact)?;
/// board.feed(&mut classic)?;
/// assert_eq!(exact.finish().winner, Ok(Winner::Second));
/// assert_eq!(classic.finish().winner, Ok(Winner::First)); // The formula is wrong here.
/// # Ok::<(), lastmove::mines::BoardError>(())
/// ```
#[derive(Debug)]
pub struct Judge(Rule);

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
    pub fn exact(cols: usize, solver: Solver) -> Result<Self, BoardError> {
        Ok(Self(Rule::Exact(Scan::new(
            cols,
            Exact::new(solver),
            false,
        )?)))
    }

    /// Starts a board to be judged by the published formula, which can be wrong if openings share a cell.
    pub fn classic(cols: usize) -> Result<Self, BoardError> {
        Ok(Self(Rule::Classic(Scan::new(
            cols,
            Classic::default(),
            false,
        )?)))
    }

    /// Ends the board after the last row.
    pub fn finish(self) -> Verdict {
        let (counts, value, shared) = match self.0 {
            Rule::Exact(scan) => {
                let (counts, mut exact) = scan.finish();
                (counts, exact.value(), exact.shared)
            }
            Rule::Classic(scan) => {
                let (counts, classic) = scan.finish();
                (counts, Ok(classic.value), classic.shared)
            }
        };
        Verdict {
            winner: value.map(|value| total(value, &counts).winner()),
            shared,
        }
    }

    fn scan(&mut self) -> &mut dyn RowSink {
        match &mut self.0 {
            Rule::Exact(scan) => scan,
            Rule::Classic(scan) => scan,
        }
    }
}

impl RowSink for Judge {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        self.scan().push_row(mines)
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.scan().push_empty_rows(count)
    }
}

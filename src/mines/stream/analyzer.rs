//! The exact value of a streamed board.

use super::scanned::Scanned;
use super::sink::{Goal, Stream, rows_go_to_the_stream};
use crate::graph::Solver;
use crate::mines::board::Board;
use crate::mines::board::error::BoardError;
use crate::mines::board::rows::RowSink;
use crate::mines::board::stats::{Analysis, Stats};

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
    stream: Stream,
}

impl Analyzer {
    /// Starts a board of `cols` columns.
    pub fn new(cols: usize, solver: Solver) -> Result<Self, BoardError> {
        let stream = Stream::new(cols, Goal::Analysis(solver))?;
        Ok(Self { stream })
    }

    /// Ends the board after the last row.
    pub fn finish(self) -> Analysis {
        Analysis::of(self.stream.finish())
    }
}

impl Analysis {
    fn of(mut scanned: Scanned) -> Self {
        Self {
            grundy: scanned.grundy(),
            stats: scanned.stats,
        }
    }
}

const REFUSED: &str = "there is not enough memory to scan the board";

impl Board {
    /// The statistics, with no search.
    ///
    /// # Panics
    ///
    /// As [`Self::analyze`] does.
    pub fn stats(&self) -> Stats {
        self.read(Goal::Stats).stats
    }

    /// The statistics and the exact value. With a budget of 0, it does no search.
    ///
    /// # Panics
    ///
    /// If the system refuses the memory to scan a very wide board. [`Question::ask`](crate::mines::Question::ask)
    /// gives an error for that.
    pub fn analyze(&self, solver: Solver) -> Analysis {
        Analysis::of(self.read(Goal::Analysis(solver)))
    }

    /// [`Self::analyze`] with a solver that is used again.
    ///
    /// Its memo carries over, which makes many small boards quicker, and may decide a board that a
    /// new solver would give up on. It panics as that does.
    pub fn analyze_with(&self, solver: &mut Solver) -> Analysis {
        let (stats, grundy) = self.ask(solver, Scanned::grundy).expect(REFUSED);
        Analysis { stats, grundy }
    }

    /// Scans the board with a borrowed solver, and asks one question.
    pub(crate) fn ask<T>(
        &self,
        solver: &mut Solver,
        question: fn(&mut Scanned) -> T,
    ) -> Result<(Stats, T), BoardError> {
        let mut scanned = Stream::taking_solver(self, solver)?.finish();
        let answer = question(&mut scanned);
        *solver = scanned.solver;
        Ok((scanned.stats, answer))
    }

    fn read(&self, goal: Goal) -> Scanned {
        Stream::of_board(self, goal).expect(REFUSED).finish()
    }
}

rows_go_to_the_stream!(Analyzer);

//! The winner of a streamed board, exactly or by the published formula.

use super::sink::{Goal, Stream, rows_go_to_the_stream};
use crate::Winner;
use crate::graph::{Solver, Undecided};
use crate::mines::board::error::BoardError;
use crate::mines::board::rows::RowSink;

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

/// Finds only the winner of a streamed board, which is faster than a full [`Analyzer`](crate::mines::Analyzer).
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
    stream: Stream,
}

impl Judge {
    /// Starts a board of `cols` columns, to be judged exactly.
    ///
    /// The winner can be proved on many boards whose value is out of reach.
    pub fn exact(cols: usize, solver: Solver) -> Result<Self, BoardError> {
        let stream = Stream::new(cols, Goal::Winner(solver))?;
        Ok(Self { stream })
    }

    /// Starts a board to be judged by the published formula, which can be wrong if openings share
    /// a cell.
    pub fn classic(cols: usize) -> Result<Self, BoardError> {
        let stream = Stream::new(cols, Goal::Formula)?;
        Ok(Self { stream })
    }

    /// Ends the board after the last row.
    pub fn finish(self) -> Verdict {
        let mut scanned = self.stream.finish();
        Verdict {
            winner: scanned.winner(),
            shared: scanned.stats.shared,
        }
    }
}

rows_go_to_the_stream!(Judge);

//! Seeded random boards.

use super::Board;
use super::error::BoardError;
use crate::util::memory;
use crate::util::random::Random;

/// Deals boards with an exact number of mines. A seed gives the same boards on every platform.
///
/// ```
/// use lastmove::mines::{Dealer, Solver};
///
/// let board = Dealer::new(16, 30, 99, 7)?.disjoint()?.deal();
/// let stats = board.analyze(Solver::new()).stats;
/// assert_eq!((stats.mines, stats.shared), (99, 0));
/// # Ok::<(), lastmove::mines::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    pub(crate) empty: Board,
    pub(crate) mines: usize,
    /// What each board goes through after it is dealt.
    pub(crate) repair: Option<fn(&mut Board, &mut Random)>,
    pub(crate) random: Random,
}

impl Dealer {
    /// Every layout of the mines is equally likely.
    pub fn new(rows: usize, cols: usize, mines: usize, seed: u64) -> Result<Self, BoardError> {
        let empty = Board::new(rows, cols)?;
        if mines > rows * cols {
            return Err(BoardError::TooManyMines {
                mines,
                cells: rows * cols,
            });
        }
        // Each deal is a copy.
        memory::ensure(empty.bytes())?;
        Ok(Self {
            empty,
            mines,
            repair: None,
            random: Random::new(seed),
        })
    }

    /// The next board.
    pub fn deal(&mut self) -> Board {
        let mut board = self.empty.clone();
        let cols = board.cols();
        let cells = board.rows() * board.cols();
        self.random.sample(self.mines, cells, |cell| {
            let (row, col) = (cell / cols, cell % cols);
            let is_new = !board.is_mine(row, col);
            if is_new {
                board.toggle((row, col));
            }
            is_new
        });
        if let Some(repair) = self.repair {
            repair(&mut board, &mut self.random);
        }
        board
    }
}

/// Deals without end.
impl Iterator for Dealer {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        Some(self.deal())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

//! Seeded random boards.

use core::ops::ControlFlow;

use super::Board;
use super::error::BoardError;
use crate::progress::{Progress, Watcher};
use crate::util::memory;
use crate::util::random::Random;

pub struct Cancelled;

type Repair = fn(&mut Board, &mut Random, Watcher) -> Result<(), Cancelled>;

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
    pub(crate) repair: Option<Repair>,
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
        let dealt = self.try_deal(&mut |_| ControlFlow::Continue(()));
        dealt.expect("nothing cancelled it")
    }

    /// The next boards, with a callback for the long work on a [disjoint](Self::disjoint) one.
    /// They end when it returns `Break`, and the dealer then skips no board.
    pub fn on_progress(
        &mut self,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> impl Iterator<Item = Board> {
        core::iter::from_fn(move || self.try_deal(&mut on_progress))
    }

    fn try_deal(&mut self, watcher: Watcher) -> Option<Board> {
        let mut random = self.random.clone();
        let mut board = self.empty.clone();
        let cols = board.cols();
        let cells = board.rows() * board.cols();
        random.sample(self.mines, cells, |cell| {
            let (row, col) = (cell / cols, cell % cols);
            let is_new = !board.is_mine(row, col);
            if is_new {
                board.toggle((row, col));
            }
            is_new
        });
        if let Some(repair) = self.repair {
            repair(&mut board, &mut random, watcher).ok()?;
        }
        self.random = random;
        Some(board)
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

//! Seeded random boards.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::Board;
use super::rows::BoardError;
use crate::mines::game::map::{Cell, OpeningMap};
use crate::mines::game::roles::roles;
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
    empty: Board,
    mines: usize,
    disjoint: bool,
    random: Random,
}

impl Dealer {
    /// Repair mostly ends within 20 rounds.
    const MAX_ROUNDS: usize = 1000;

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
            disjoint: false,
            random: Random::new(seed),
        })
    }

    /// Keeps the contest's promise that no number borders two openings. The size limit is that of a
    /// [`Game`].
    ///
    /// A random board is repaired by moving mines onto shared cells, so the layouts are no longer
    /// equally likely.
    ///
    /// [`Game`]: crate::mines::Game
    pub fn disjoint(self) -> Result<Self, BoardError> {
        OpeningMap::check_size(&self.empty)?;
        // A repair lists the mines, and up to one pair of openings for each.
        memory::ensure(OpeningMap::bytes(&self.empty, self.mines) + 64 * self.mines)?;
        Ok(Self {
            disjoint: true,
            ..self
        })
    }

    /// The next board.
    pub fn deal(&mut self) -> Board {
        let mut board = self.empty.clone();
        let cols = board.cols();
        let cells = board.rows() * board.cols();
        // Floyd's sampling: one draw for each mine, however full the board is.
        for last in cells - self.mines..cells {
            let drawn = self.random.below(last as u64 + 1) as usize;
            let cell = if board.is_mine(drawn / cols, drawn % cols) {
                last
            } else {
                drawn
            };
            board.toggle((cell / cols, cell % cols));
        }
        if self.disjoint && !(0..Self::MAX_ROUNDS).any(|_| self.repair(&mut board)) {
            // Mines packed from the top leave at most one opening.
            board = self.empty.clone();
            (0..self.mines).for_each(|cell| board.toggle((cell / cols, cell % cols)));
        }
        board
    }

    /// Moves a random mine between each two openings that share cells. Returns whether there were
    /// none.
    fn repair(&mut self, board: &mut Board) -> bool {
        let mut shared = BTreeMap::new();
        for (at, cell) in roles(board, &OpeningMap::new(board)) {
            if let Cell::Shared(a, b) = cell {
                shared.insert((a, b), at);
            }
        }
        let mut mines: Vec<_> = board.mines().collect();
        for &cell in shared.values() {
            let moved = self.random.below(mines.len() as u64) as usize;
            board.toggle(core::mem::replace(&mut mines[moved], cell));
            board.toggle(cell);
        }
        shared.is_empty()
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

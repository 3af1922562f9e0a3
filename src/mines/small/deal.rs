//! Seeded random small boards.

use super::board::Board;
use crate::mines::BoardError;
use crate::util::random::Random;

/// Deals boards with an exact number of mines. A seed gives the same boards on every platform, and
/// the same as `lastmove generate mines` and `mines::Dealer`.
#[derive(Clone, Debug)]
pub struct Dealer {
    empty: Board,
    mines: usize,
    random: Random,
}

impl Dealer {
    /// Every layout of the mines is equally likely.
    pub fn new(rows: usize, cols: usize, mines: usize, seed: u64) -> Result<Self, BoardError> {
        let empty = Board::new(rows, cols)?;
        let cells = rows * cols;
        if mines > cells {
            return Err(BoardError::TooManyMines { mines, cells });
        }
        Ok(Self {
            empty,
            mines,
            random: Random::new(seed),
        })
    }

    /// The next board.
    pub fn deal(&mut self) -> Board {
        let mut board = self.empty.clone();
        // A board has a column. Saying so spares the division a check that could panic.
        let cols = board.cols().max(1);
        self.random.sample(self.mines, board.rows() * cols, |cell| {
            let (row, col) = (cell / cols, cell % cols);
            let is_new = !board.is_mine(row, col);
            board.mines.insert((row, col));
            is_new
        });
        board
    }
}

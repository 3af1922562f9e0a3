//! Holds a board while it is small, and streams it once it is not.

use lastmove::mines::{Analyzer, Board, BoardError, RowSink};

use crate::search::Budget;

pub enum Holder {
    Holding {
        board: Board,
        most_rows: u64,
        budget: Budget,
    },
    Streaming(Box<Analyzer>),
}

impl Holder {
    /// `most_cells` counts each row rounded up to 64 cells, as the library's limits do.
    pub fn new(cols: usize, most_cells: u64, budget: Budget) -> Result<Self, BoardError> {
        let board = Board::new(0, cols)?;
        Ok(Self::Holding {
            board,
            most_rows: most_cells / cols.next_multiple_of(64) as u64,
            budget,
        })
    }

    fn sink_for(&mut self, more_rows: u64) -> Result<&mut dyn RowSink, BoardError> {
        if let Self::Holding {
            board,
            most_rows,
            budget,
        } = self
            && more_rows > *most_rows - board.rows() as u64
        {
            let mut analyzer = Analyzer::new(board.cols(), budget.solver())?;
            board.feed(&mut analyzer)?;
            *self = Self::Streaming(Box::new(analyzer));
        }
        Ok(match self {
            Self::Holding { board, .. } => board,
            Self::Streaming(analyzer) => analyzer.as_mut(),
        })
    }
}

impl RowSink for Holder {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        self.sink_for(1)?.push_row(mines)
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.sink_for(count)?.push_empty_rows(count)
    }
}

//! Puts a question to a board, and holds the board only where that is needed.

use core::fmt;

use super::question::{Depth, Question};
use super::report::Report;
use crate::graph::Solver;
use crate::mines::board::Board;
use crate::mines::board::error::{BoardError, ClickError};
use crate::mines::board::rows::{RowSink, check_height, check_row, push_each_row};
use crate::mines::game::Game;
use crate::mines::stream::sink::{Goal, Stream};

/// A board that is held only for a suggestion or a picture has at most this many cells.
const SMALL_CELLS: u64 = 1 << 20;

impl Question {
    /// Answers the question for a held board.
    pub fn ask(self, board: &Board, solver: Solver) -> Result<Report, AskError> {
        let mut inquiry = Inquiry::new(board.cols(), self, &[], solver)?;
        board.feed(&mut inquiry)?;
        Ok(inquiry.finish()?.0)
    }
}

/// Why a question about a board has no answer at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AskError {
    /// The question needs the board held, and it is too large for that.
    Board(BoardError),
    /// One of the clicks so far is not a move.
    #[non_exhaustive]
    Click {
        /// The row and the column of the click.
        cell: (usize, usize),
        /// The rows and the columns of the board.
        size: (usize, usize),
        /// What is wrong with it.
        error: ClickError,
    },
}

impl From<BoardError> for AskError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl fmt::Display for AskError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(error) => error.fmt(f),
            Self::Click {
                cell: (row, col),
                size: (rows, cols),
                error,
            } => {
                write!(f, "click {row},{col} on a {rows}×{cols} board: {error}")
            }
        }
    }
}

impl core::error::Error for AskError {}

/// A [`Question`] about a board that arrives row by row.
///
/// It holds the board while the question gains from that, and streams it once it is too large.
///
/// ```
/// use lastmove::Winner;
/// use lastmove::mines::{Depth, Inquiry, Question, RowSink, Solver};
///
/// let mut inquiry = Inquiry::new(30, Question::new(Depth::Winner), &[], Solver::new())?;
/// inquiry.push_empty_rows(1_000_000_000)?;
/// let (report, _) = inquiry.finish()?;
/// assert_eq!(report.winner, Some(Ok(Winner::First)));
/// # Ok::<(), lastmove::mines::AskError>(())
/// ```
#[derive(Debug)]
pub struct Inquiry<'a> {
    question: Question,
    played: &'a [(usize, usize)],
    cols: usize,
    /// The board is streamed once it has more rows than this.
    most_rows: u64,
    state: State,
}

#[derive(Debug)]
enum State {
    Holding(Board, Solver),
    Streaming(Stream),
}

impl State {
    fn streaming(cols: usize, depth: Depth, solver: Solver) -> Result<Self, BoardError> {
        let goal = match depth {
            Depth::Stats => Goal::Stats,
            _ => Goal::Analysis(solver),
        };
        Stream::new(cols, goal).map(Self::Streaming)
    }

    fn sink(&mut self) -> &mut dyn RowSink {
        match self {
            Self::Holding(board, _) => board,
            Self::Streaming(stream) => stream,
        }
    }
}

impl<'a> Inquiry<'a> {
    /// Starts a board of `cols` columns. The question is about the position after `played`.
    pub fn new(
        cols: usize,
        question: Question,
        played: &'a [(usize, usize)],
        solver: Solver,
    ) -> Result<Self, BoardError> {
        let board = Board::new(0, cols)?;
        let most_cells = if question.every_click || !played.is_empty() {
            Game::MAX_CELLS
        } else if question.suggest || question.keep_game {
            SMALL_CELLS
        } else {
            0
        };
        let most_rows = most_cells / cols.next_multiple_of(64) as u64;
        let state = match most_rows {
            0 => State::streaming(cols, question.depth, solver)?,
            _ => State::Holding(board, solver),
        };
        Ok(Self {
            question,
            played,
            cols,
            most_rows,
            state,
        })
    }

    fn needs_game(&self) -> bool {
        self.question.every_click || !self.played.is_empty()
    }

    /// Where the next rows go. Their shape must be checked first, since the held board may go.
    fn sink_for(&mut self, more_rows: u64) -> Result<&mut dyn RowSink, BoardError> {
        // A board that outgrows a needed game has no answer, so nothing is searched.
        let depth = if self.needs_game() {
            Depth::Stats
        } else {
            self.question.depth
        };
        if let State::Holding(board, solver) = &mut self.state
            && more_rows > self.most_rows - board.rows() as u64
        {
            check_height(board.rows() as u64, more_rows, self.cols)?;
            self.state = State::Streaming(match depth {
                Depth::Stats => Stream::of_board(board, Goal::Stats)?,
                _ => Stream::taking_solver(board, solver)?,
            });
        }
        Ok(self.state.sink())
    }

    /// Ends the board after the last row. The game comes too if the board is still held.
    pub fn finish(self) -> Result<(Report, Option<Game>), AskError> {
        let needs_game = self.needs_game();
        match self.state {
            State::Holding(board, solver) => {
                let size = (board.rows(), board.cols());
                let mut game = Game::new(board, solver)?;
                for &cell in self.played {
                    let clicked = game.click(cell.0, cell.1);
                    clicked.map_err(|error| AskError::Click { cell, size, error })?;
                }
                Ok((game.report(self.question), Some(game)))
            }
            _ if needs_game => Err(BoardError::TooLarge {
                limit: Game::MAX_CELLS,
            }
            .into()),
            State::Streaming(stream) => Ok((Report::of(&mut stream.finish(), self.question), None)),
        }
    }
}

impl RowSink for Inquiry<'_> {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        check_row(self.cols, mines)?;
        self.sink_for(1)?.push_row(mines)
    }

    fn push_rows(&mut self, cols: usize, mines: &[u64]) -> Result<(), BoardError> {
        match &mut self.state {
            State::Streaming(stream) => stream.push_rows(cols, mines),
            State::Holding(..) => push_each_row(self, cols, mines),
        }
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.sink_for(count)?.push_empty_rows(count)
    }

    fn row_width(&self) -> Option<usize> {
        Some(self.cols)
    }
}

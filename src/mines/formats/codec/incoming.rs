//! One board on its way from an input to a sink.

use std::string::String;

use super::row::{Alphabet, Row, Seen};
use crate::input::{AnyInput, InputError, InputErrorKind as Kind};
use crate::mines::formats::loose::{Given, Loose};
use crate::mines::{Board, BoardError, MAX_COLS, RowSink};

/// What a format keeps from one board of an input to the next.
#[derive(Default)]
pub struct State {
    /// Whether the format was found from the content.
    pub is_detected: bool,
    /// Whether the input is bytes rather than text.
    pub is_binary: bool,
    /// The canonical symbol of a mine, if the caller named one.
    pub named_mine: Option<String>,
    /// The symbol that was taken for a mine in the latest board, if it was not a plain one.
    pub inferred_mine: Option<String>,
    /// The text of a grid that is not plain.
    pub loose: Loose,
    /// The kinds of cell in the latest grid so far.
    pub seen: Seen,
    /// Whether text that is no board follows the latest one.
    pub is_in_trailer: bool,
    /// The bytes of checksum after each replay of a set.
    pub checksum_len: usize,
    /// The rows and columns in the latest header.
    pub size: (u64, usize),
    /// Room for the row being read.
    pub row: Row,
}

impl State {
    /// The loose reader, and what it must know.
    pub fn loose(&mut self) -> (&mut Loose, Given<'_>) {
        let given = Given {
            mine: self.named_mine.as_deref(),
            is_named: !self.is_detected,
            cols: None,
        };
        (&mut self.loose, given)
    }

    /// The characters of a plain grid.
    pub fn alphabet(&self) -> Alphabet {
        match self.named_mine.as_deref().map(str::parse) {
            None => Alphabet::Grid,
            Some(Ok(mine)) => Alphabet::Named(mine),
            // No cell of a plain grid is a longer symbol, or a line feed.
            Some(Err(_)) => Alphabet::Named('\n'),
        }
    }
}

/// One board being read. Each format gets its text from here and sends its rows here.
pub struct IncomingBoard<'a, 'b> {
    pub input: &'b mut AnyInput<'a>,
    pub state: &'b mut State,
    /// The number of the board in its input, from 1.
    pub number: u64,
    pub target: &'b mut dyn Target,
}

/// A sink that is made once the width is known.
pub trait Target: RowSink {
    fn start(&mut self, cols: usize) -> Result<(), BoardError>;
}

/// The [`Target`] that makes its sink with a function.
pub struct LateSink<S, F> {
    pub sink: Option<S>,
    make: Option<F>,
}

impl<S, F: FnOnce(usize) -> Result<S, BoardError>> LateSink<S, F> {
    pub fn new(make: F) -> Self {
        Self {
            sink: None,
            make: Some(make),
        }
    }
}

impl<S: RowSink, F: FnOnce(usize) -> Result<S, BoardError>> Target for LateSink<S, F> {
    fn start(&mut self, cols: usize) -> Result<(), BoardError> {
        let make = self.make.take().ok_or(BoardError::RowShape)?;
        self.sink = Some(make(cols)?);
        Ok(())
    }
}

impl<S: RowSink, F> RowSink for LateSink<S, F> {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        let sink = self.sink.as_mut().ok_or(BoardError::RowShape)?;
        sink.push_row(mines)
    }

    fn push_rows(&mut self, cols: usize, mines: &[u64]) -> Result<(), BoardError> {
        let sink = self.sink.as_mut().ok_or(BoardError::RowShape)?;
        sink.push_rows(cols, mines)
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        let sink = self.sink.as_mut().ok_or(BoardError::RowShape)?;
        sink.push_empty_rows(count)
    }
}

impl IncomingBoard<'_, '_> {
    /// The line of the last number or row. Bytes have no lines.
    fn line(&self) -> Option<u64> {
        (!self.state.is_binary).then_some(self.input.last_line)
    }

    /// An error in the last number or row.
    pub fn error(&self, kind: Kind, cause: impl core::fmt::Display) -> InputError {
        InputError::new(kind, self.line(), cause)
    }

    pub fn start(&mut self, cols: usize) -> Result<(), InputError> {
        let started = self.target.start(cols);
        started.map_err(|error| error.in_input(self.line()))
    }

    /// Starts a board whose header gives its size.
    pub fn start_sized(&mut self, rows: u64, cols: usize) -> Result<(), InputError> {
        if rows == 0 || cols == 0 {
            let cause = format_args!(
                "board {} is {rows}×{cols}, and a board needs a row and a column",
                self.number
            );
            return Err(self.error(Kind::Range, cause));
        }
        self.state.size = (rows, cols);
        self.start(cols)
    }

    pub fn push(&mut self, mines: &[u64]) -> Result<(), InputError> {
        let pushed = self.target.push_row(mines);
        pushed.map_err(|error| error.in_input(self.line()))
    }

    /// Pushes rows that lie end to end.
    pub fn push_rows(&mut self, cols: usize, mines: &[u64]) -> Result<(), InputError> {
        let pushed = self.target.push_rows(cols, mines);
        pushed.map_err(|error| error.in_input(self.line()))
    }

    /// Pushes the row in the state.
    pub fn push_row(&mut self) -> Result<(), InputError> {
        let pushed = self.target.push_row(&self.state.row.words);
        pushed.map_err(|error| error.in_input(self.line()))
    }

    pub fn push_empty(&mut self, count: u64) -> Result<(), InputError> {
        let pushed = self.target.push_empty_rows(count);
        pushed.map_err(|error| error.in_input(self.line()))
    }

    /// Sends a board that is already whole.
    pub fn send(&mut self, board: &Board) -> Result<(), InputError> {
        self.start(board.cols())?;
        self.push_rows(board.cols(), board.words())
    }

    /// Refuses the row in the state unless it has `cols` cells, which is what `source` says.
    pub fn check_width(&self, cols: usize, source: &str) -> Result<(), InputError> {
        let found = self.state.row.cols;
        if found == cols {
            return Ok(());
        }
        let cause = format_args!("the row has a width of {found}, but {source} {cols}");
        Err(self.error(Kind::Mismatch, cause))
    }

    /// The error for a row after the last that the header announces.
    pub fn too_many_rows(&self) -> InputError {
        let (rows, _) = self.state.size;
        let cause = format_args!(
            "board {} has more rows than the {rows} that its header says",
            self.number
        );
        self.input.error(Kind::Mismatch, cause)
    }

    /// Reads a height, which may be 0.
    pub fn height(&mut self) -> Result<u64, InputError> {
        let what = format_args!("the height of board {}", self.number);
        self.input.number(u64::MAX, what)
    }

    /// Reads a width, which may be 0.
    pub fn width(&mut self) -> Result<usize, InputError> {
        let what = format_args!("the width of board {}", self.number);
        Ok(self.input.number(MAX_COLS as u64, what)? as usize)
    }
}

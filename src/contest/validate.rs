//! The check of a test file against a contest's statement.

use std::io::Read;
use std::string::String;
use std::{format, ops::RangeInclusive};

use super::boards;
use super::problem::Problem;
use super::strict::StrictInput;
use crate::mines::{Board, BoardError, Cell, Game, Solver};
use crate::{InputError, InputErrorKind as Kind, Winner};

/// Checks input as strictly as a contest's validator. It holds one board at a time.
///
/// Numbers are plain decimals with no sign and no leading zero, with one space between them. Every
/// line ends with a line feed alone, and nothing follows the last case. A board's mines are
/// distinct, and no number borders two openings.
///
/// ```
/// use lastmove::contest::{Problem, Validator};
///
/// let input = "2\n2 3\n5001 7\n".as_bytes();
/// let contest = Validator::new(Problem::Stones);
/// assert_eq!(
///     contest.validate(input).unwrap_err().to_string(),
///     "line 3: case 2: the first pile is 5001, but must be from 1 to 5000"
/// );
/// assert_eq!(contest.max_size(10_000).validate(input)?, 2);
/// # Ok::<(), lastmove::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Validator {
    pub(super) problem: Problem,
    pub(super) max_cases: u64,
    pub(super) min_size: u64,
    pub(super) max_size: u64,
    pub(super) allow_shared: bool,
}

/// A case that has passed.
pub(super) enum Case {
    Piles(u64, u64),
    /// The winner, if the board keeps the promise.
    Board(Option<Winner>),
}

impl Validator {
    /// The contest's own limits.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            max_cases: problem.max_cases().into(),
            min_size: 1,
            max_size: problem.max_size().into(),
            allow_shared: false,
        }
    }

    /// Sets the largest T.
    pub fn max_cases(self, max_cases: u64) -> Self {
        Self { max_cases, ..self }
    }

    /// Sets the smallest pile or side. A side is never 0.
    pub fn min_size(self, min_size: u64) -> Self {
        Self { min_size, ..self }
    }

    /// Sets the largest pile or side. A board of more than [`Board::MAX_CELLS`] is still refused.
    pub fn max_size(self, max_size: u64) -> Self {
        Self { max_size, ..self }
    }

    /// Sets whether a number may border two openings.
    pub fn allow_shared(self, allow_shared: bool) -> Self {
        Self {
            allow_shared,
            ..self
        }
    }

    /// The number of cases, or the first fault with its line, its case and its cause.
    ///
    /// The source needs no buffer of its own.
    pub fn validate(&self, source: impl Read) -> Result<u64, InputError> {
        self.read(source, drop)
    }

    pub(super) fn read(
        &self,
        source: impl Read,
        mut passed: impl FnMut(Case),
    ) -> Result<u64, InputError> {
        let mut input = StrictInput::new(source)?;
        let [cases] = input.numbers([("the number of cases", 1..=self.max_cases)])?;
        for case in 1..=cases {
            input.case = Some(case);
            passed(match self.problem {
                Problem::Stones => self.piles(&mut input)?,
                Problem::Mines => self.board(&mut input)?,
            });
        }
        input.end(cases)?;
        Ok(cases)
    }

    fn piles(&self, input: &mut StrictInput<impl Read>) -> Result<Case, InputError> {
        let pile = |what| (what, self.min_size..=self.max_size);
        let [a, b] = input.numbers([pile("the first pile"), pile("the second pile")])?;
        Ok(Case::Piles(a, b))
    }

    fn sides(&self) -> RangeInclusive<u64> {
        self.min_size.max(1)..=self.max_size.min(Board::MAX_CELLS)
    }

    fn board(&self, input: &mut StrictInput<impl Read>) -> Result<Case, InputError> {
        let header = input.line();
        let [rows, cols, mines] = input.numbers([
            ("the number of rows", self.sides()),
            ("the number of columns", self.sides()),
            ("the number of mines", 0..=u64::MAX),
        ])?;
        if mines > rows * cols {
            let cause = format_args!("{mines} mines do not fit on a {rows}×{cols} board");
            return Err(input.fault(Kind::Range, header, cause));
        }
        let refused = |error| match error {
            BoardError::OutOfMemory => InputError::out_of_memory(error),
            _ => input.fault(Kind::Range, header, error),
        };
        let mut board = Board::new(rows as usize, cols as usize).map_err(refused)?;
        for _ in 0..mines {
            let line = input.line();
            let cell = input.numbers([
                ("a mine's row", 0..=rows - 1),
                ("a mine's column", 0..=cols - 1),
            ])?;
            let [row, col] = cell.map(|number| number as usize);
            if board.is_mine(row, col) {
                let cause = format_args!("the mine at {row},{col} is listed twice");
                return Err(input.fault(Kind::Mismatch, line, cause));
            }
            boards::set(&mut board, (row, col), true);
        }
        let winner = boards::try_promised_winner(&board).map_err(InputError::out_of_memory)?;
        if winner.is_none() && !self.allow_shared {
            return Err(input.fault(Kind::Mismatch, header, broken_promise(board)));
        }
        Ok(Case::Board(winner))
    }
}

fn broken_promise(board: Board) -> String {
    let number = match first_shared_cell(board) {
        Some((row, col)) => format!("the number at {row},{col} (row,column)"),
        None => "a number, on a board too large to say which,".into(),
    };
    format!("the promise is broken: {number} is shared by two openings")
}

fn first_shared_cell(board: Board) -> Option<(usize, usize)> {
    let game = Game::new(board, Solver::new()).ok()?;
    game.legal_clicks()
        .find(|&(row, col)| matches!(game.cell(row, col), Some(Cell::Shared(..))))
}

//! What a batch says about one board, or about an input that gave none.

use std::borrow::Cow;
use std::path::Path;
use std::{fmt, io, string::String};

use crate::mines::{Board, BoardError, CellSet, Format, Report, Stats};
use crate::{InputError, Winner};

/// What a [`Batch`](super::Batch) says about one board, or about an input that gave none.
#[derive(Debug)]
#[non_exhaustive]
pub struct Finding<'a> {
    /// The input as it was named, or the path of a file through its folder.
    pub path: Cow<'a, Path>,
    /// The number of the board in its input, from 1. `None` if the input failed as a whole.
    pub number: Option<u64>,
    /// The format, once it is known.
    pub format: Option<Format>,
    /// See [`Reader::inferred_mine`](crate::mines::Reader::inferred_mine).
    pub inferred_mine: Option<String>,
    /// The answer, or why there is none.
    pub report: Result<Report, Unread>,
    /// The mines, if neither side is above [`Self::MAX_SIDE`].
    pub board: Option<Board>,
}

impl Finding<'_> {
    /// The most rows, and the most columns, of a board that comes with its finding.
    pub const MAX_SIDE: usize = 256;

    /// The columns of a table of findings, such as `lastmove mines --csv` prints.
    pub fn columns() -> impl Iterator<Item = &'static str> {
        let answers = ["grundy", "winner", "winning_clicks", "component", "error"];
        let origin = ["file", "board", "format"];
        origin.into_iter().chain(Stats::NAMES).chain(answers)
    }

    /// The finding as a row of that table.
    #[inline]
    pub fn row(&self) -> impl Iterator<Item = Option<Field<'_>>> {
        let report = self.report.as_ref().ok();
        let origin = [
            Some(Field::Path(&self.path)),
            self.number.map(Field::Number),
            self.format.map(Field::Format),
        ];
        let counts = report.map_or([None; 8], |report| report.stats.counts().map(Some));
        let grundy = report.and_then(|report| report.grundy?.ok());
        let has_failed = report.is_none_or(|report| report.undecided().is_some());
        let answers = [
            grundy.map(|value| Field::Number(value.0.into())),
            report
                .and_then(|report| report.winner?.ok())
                .map(Field::Winner),
            report.and_then(Report::winning).map(Field::Clicks),
            report.and_then(Report::component).map(Field::Component),
            has_failed.then_some(Field::Error),
        ];
        let counts = counts.into_iter().map(|count| count.map(Field::Number));
        origin.into_iter().chain(counts).chain(answers)
    }

    /// The same finding, which may outlive its batch.
    pub fn into_owned(self) -> Finding<'static> {
        Finding {
            path: Cow::Owned(self.path.into_owned()),
            number: self.number,
            format: self.format,
            inferred_mine: self.inferred_mine,
            report: self.report,
            board: self.board,
        }
    }
}

/// A cell of a [row](Finding::row) that is not empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field<'a> {
    /// The input.
    Path(&'a Path),
    /// The number of the board, a statistic, or the value.
    Number(u64),
    /// The format of the input.
    Format(Format),
    /// The winner.
    Winner(Winner),
    /// The winning clicks.
    Clicks(&'a CellSet),
    /// See [`Report::component`].
    Component([(&'static str, usize); 2]),
    /// Why the report is missing or undecided. The caller words it, since the advice names its options.
    Error,
}

/// Why a [`Finding`] has no report. It displays as the cause.
#[derive(Debug)]
#[non_exhaustive]
pub enum Unread {
    /// The input cannot be opened or read, or it is at fault. It gives no further board.
    Input(InputError),
    /// The input is sound, and holds no board.
    Empty,
    /// The board is sound, and the question cannot be put to it.
    Board(BoardError),
    /// The input is not meant as boards, for this reason. That is no fault.
    PassedOver(&'static str),
}

impl From<InputError> for Unread {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Unread {
    fn from(error: io::Error) -> Self {
        Self::Input(error.into())
    }
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Empty => f.write_str("the input holds no board"),
            Self::Board(error) => error.fmt(f),
            Self::PassedOver(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for Unread {}

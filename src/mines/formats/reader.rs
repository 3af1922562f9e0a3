//! Reads the boards of one input, one after another.

use std::{fmt, io::Read};

use super::row::Row;
use super::{Format, detect, grid, hdu, mbf, pbm, rawvf};
use crate::input::{Bytes, Input, InputError, InputErrorKind as Kind};
use crate::mines::{Board, BoardError, MAX_COLS, RowSink};

/// Streams boards from a file or a pipe into a [`RowSink`].
///
/// ```
/// use lastmove::mines::{Analyzer, Reader, Solver};
///
/// let mut reader = Reader::new("*...\n....\n..*.\n....\n".as_bytes(), None)?;
/// while let Some(analyzer) = reader.read_into(|cols| Analyzer::new(cols, Solver::new()))? {
///     assert_eq!(analyzer.finish().stats.shared, 1);
/// }
/// # Ok::<(), lastmove::InputError>(())
/// ```
pub struct Reader<'a> {
    input: Input<'a>,
    format: Format,
    /// Whether the format was found from the content.
    detected: bool,
    /// The number of boards that the input announces.
    count: Option<u64>,
    boards: u64,
    hex: bool,
    finished: bool,
    row: Row,
}

/// One board being read. Each format gets its text from here and sends its rows here.
pub(super) struct Job<'a, 'b> {
    pub input: &'b mut Input<'a>,
    pub row: &'b mut Row,
    /// The number of the board in its input, from 1.
    pub number: u64,
    target: &'b mut dyn Target,
}

/// A sink that is made once the width is known.
trait Target: RowSink {
    fn start(&mut self, cols: usize) -> Result<(), BoardError>;
}

struct Pending<S, F>(Option<S>, Option<F>);

impl<S: RowSink, F: FnOnce(usize) -> Result<S, BoardError>> Target for Pending<S, F> {
    fn start(&mut self, cols: usize) -> Result<(), BoardError> {
        self.0 = self.1.take().map(|start| start(cols)).transpose()?;
        Ok(())
    }
}

impl<S: RowSink, F> RowSink for Pending<S, F> {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        self.0.as_mut().ok_or(BoardError::RowShape)?.push_row(mines)
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.0
            .as_mut()
            .ok_or(BoardError::RowShape)?
            .push_empty_rows(count)
    }
}

impl Job<'_, '_> {
    fn refused(&self, error: BoardError) -> InputError {
        InputError::new(Kind::Range, Some(self.input.last_line), error)
    }

    pub fn start(&mut self, cols: usize) -> Result<(), InputError> {
        self.target.start(cols).map_err(|error| self.refused(error))
    }

    pub fn push(&mut self, mines: &[u64]) -> Result<(), InputError> {
        self.target
            .push_row(mines)
            .map_err(|error| self.refused(error))
    }

    /// Pushes `self.row`.
    pub fn push_row(&mut self) -> Result<(), InputError> {
        self.target
            .push_row(&self.row.words)
            .map_err(|error| self.refused(error))
    }

    pub fn push_empty(&mut self, count: u64) -> Result<(), InputError> {
        self.target
            .push_empty_rows(count)
            .map_err(|error| self.refused(error))
    }

    /// Reads a height, which may be 0.
    pub fn height(&mut self) -> Result<u64, InputError> {
        self.input.number(
            u64::MAX,
            format_args!("the height of board {}", self.number),
        )
    }

    /// Reads a width, which may be 0.
    pub fn width(&mut self) -> Result<usize, InputError> {
        Ok(self.input.number(
            MAX_COLS as u64,
            format_args!("the width of board {}", self.number),
        )? as usize)
    }

    /// Starts a board whose header gives its size.
    pub fn start_sized(&mut self, rows: u64, cols: usize) -> Result<(), InputError> {
        if rows == 0 || cols == 0 {
            let cause = format_args!(
                "board {} is {rows}×{cols}, and a board needs a row and a column",
                self.number
            );
            return Err(InputError::new(
                Kind::Range,
                Some(self.input.last_line),
                cause,
            ));
        }
        self.start(cols)
    }
}

impl<'a> Reader<'a> {
    /// Starts to read `source`, which needs no buffer of its own. Without a `format`, the content decides.
    pub fn new(source: impl Read + 'a, format: Option<Format>) -> Result<Self, InputError> {
        let mut input = Input::new(Bytes::new(source));
        let binary_mbf = match format {
            None => detect::is_binary_mbf(&mut input.bytes)?,
            Some(Format::Mbf) => !detect::is_hex(&mut input.bytes)?,
            Some(_) => false,
        };
        if !binary_mbf {
            input.bytes.detect_utf16()?;
            if format.is_none() {
                detect::refuse_binary(&mut input.bytes)?;
            }
            input.expect_content()?;
        }
        let (detected, format) = match format {
            Some(format) => (false, format),
            None if binary_mbf => (true, Format::Mbf),
            None => (true, detect::text_format(&mut input)?),
        };
        let counted = matches!(format, Format::Hdu | Format::KickStart);
        let count = counted
            .then(|| input.number(u64::MAX, "the number of boards"))
            .transpose()?;
        Ok(Self {
            input,
            format,
            detected,
            count,
            boards: 0,
            hex: !binary_mbf,
            finished: false,
            row: Row::default(),
        })
    }

    /// The format, as given or as found.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Reads the next board into the sink that `start` makes from its width. `None` after the last, or after an error.
    pub fn read_into<S: RowSink>(
        &mut self,
        start: impl FnOnce(usize) -> Result<S, BoardError>,
    ) -> Result<Option<S>, InputError> {
        let mut pending = Pending(None, Some(start));
        if !core::mem::replace(&mut self.finished, true) {
            self.read(&mut pending)?;
            self.finished = pending.0.is_none();
            self.boards += 1;
        }
        Ok(pending.0)
    }

    /// Reads the next board and holds it.
    pub fn read_board(&mut self) -> Result<Option<Board>, InputError> {
        self.read_into(|cols| Board::new(0, cols))
    }

    /// A format that finds no more boards does not start the target.
    fn read(&mut self, target: &mut dyn Target) -> Result<(), InputError> {
        if let Some(count) = self.count {
            if self.boards == count {
                return self.input.expect_end(format_args!(
                    "the last board that it announces ({count} in all)"
                ));
            }
            if self.input.skip_white()?.is_none() {
                return Err(self
                    .input
                    .ended(format_args!("board {} of {count}", self.boards + 1)));
            }
        }
        let job = &mut Job {
            input: &mut self.input,
            row: &mut self.row,
            number: self.boards + 1,
            target,
        };
        match self.format {
            Format::Grid => grid::read_plain(job, self.detected),
            Format::Uva => grid::read_uva(job),
            Format::KickStart => grid::read_kick_start(job),
            Format::Hdu => hdu::read(job),
            Format::Mbf => mbf::read(job, self.hex),
            Format::RawVf => rawvf::read(job),
            Format::Pbm => pbm::read(job),
        }
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("format", &self.format)
            .field("line", &self.input.line)
            .finish_non_exhaustive()
    }
}

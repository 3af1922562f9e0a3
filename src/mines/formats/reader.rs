//! Reads the boards of one input, one after another.

use std::{boxed::Box, fmt, io::Read, str::FromStr};

use super::codec::incoming::{LateSink, State};
use super::codec::sequence::Sequence;
use super::loose::symbols;
use super::{Format, ReadOptions, detect};
use crate::input::{Bytes, Input, InputError, InputErrorKind as Kind};
use crate::mines::{Board, BoardError, RowSink};

/// Streams boards from a file or a pipe into a [`RowSink`].
///
/// With a format given, it reads no further than the end of each board, so it can serve a pipe that
/// stays open. Finding the format takes a look at the first 16 KiB or more.
///
/// ```
/// use lastmove::mines::{Analyzer, Question, Reader, Solver};
///
/// let mut reader = Reader::new("*...\n....\n..*.\n....\n".as_bytes(), None)?;
/// let start = |cols| Analyzer::new(cols, Question::stats(), Solver::new());
/// while let Some(analyzer) = reader.read_into(start)? {
///     assert_eq!(analyzer.finish()?.stats.shared, 1);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<'a, R = Box<dyn Read + 'a>> {
    input: Input<'a, R>,
    format: Format,
    sequence: Sequence,
    is_finished: bool,
}

impl<'a> Reader<'a> {
    /// Starts to read `source`, which needs no buffer of its own. Without a `format`, the content
    /// decides.
    pub fn new(source: impl Read + 'a, format: Option<Format>) -> Result<Self, InputError> {
        Self::with_options(
            Box::new(source),
            &ReadOptions {
                format,
                ..ReadOptions::new()
            },
        )
    }
}

impl<'a, R: Read + 'a> Reader<'a, R> {
    /// Like [`Reader::new`], with more to say. The reader is `Send` and `Sync` if `source` is.
    pub fn with_options(source: R, options: &ReadOptions) -> Result<Self, InputError> {
        let mut input = Input::new(Bytes::unboxed(source));
        let mut state = State {
            is_detected: options.format.is_none(),
            named_mine: options.mine.as_deref().map(symbols::canonical),
            ..State::default()
        };
        let format = detect::format(&mut input, options, &mut state)?;
        Ok(Self {
            sequence: Sequence::start(&mut input, format.codec(), state)?,
            input,
            format,
            is_finished: false,
        })
    }

    /// The symbol that was taken for a mine in the latest board, such as `1`, `-1` or `#`. `None`
    /// if the caller named it, if the format fixes it, or if it is `*`, `x` or `m`.
    pub fn inferred_mine(&self) -> Option<&str> {
        self.sequence.state.inferred_mine.as_deref()
    }

    /// The format, as given or as found.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Reads the next board into the sink that `start` makes from its width. `None` after the last,
    /// or after an error.
    pub fn read_into<S: RowSink>(
        &mut self,
        start: impl FnOnce(usize) -> Result<S, BoardError>,
    ) -> Result<Option<S>, InputError> {
        let mut target = LateSink::new(start);
        if !self.is_finished {
            // An error leaves it so.
            self.is_finished = true;
            self.sequence.read(&mut self.input, &mut target)?;
            self.is_finished = target.sink.is_none();
        }
        Ok(target.sink)
    }

    /// Reads the next board and holds it.
    pub fn read_board(&mut self) -> Result<Option<Board>, InputError> {
        self.read_into(|cols| Board::new(0, cols))
    }

    /// The boards that are left. An error is the last item.
    ///
    /// ```
    /// use lastmove::mines::{Board, Reader};
    ///
    /// let mut reader = Reader::new("*.\n..\n\n..*\n...\n".as_bytes(), None)?;
    /// let boards: Vec<Board> = reader.boards().collect::<Result<_, _>>()?;
    /// assert_eq!(boards[1].to_string(), "..*\n...");
    /// # Ok::<(), lastmove::InputError>(())
    /// ```
    pub fn boards(&mut self) -> impl Iterator<Item = Result<Board, InputError>> {
        core::iter::from_fn(|| self.read_board().transpose())
    }
}

impl<R> fmt::Debug for Reader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("format", &self.format)
            .field("line", &self.input.line)
            .finish_non_exhaustive()
    }
}

/// Reads text in any format that holds exactly one board.
///
/// ```
/// use lastmove::mines::Board;
///
/// let board: Board = "*..\n..*".parse()?;
/// assert_eq!(board, Board::with_mines(2, 3, [(0, 0), (1, 2)])?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut reader = Reader::new(text.as_bytes(), None)?;
        let (kind, cause) = match (reader.read_board()?, reader.read_board()?) {
            (Some(board), None) => return Ok(board),
            (Some(_), Some(_)) => (Kind::Mismatch, "the text holds more than one board"),
            (None, _) => (Kind::Truncated, "the text holds no board"),
        };
        Err(InputError::new(kind, None, cause))
    }
}

//! Reads the boards of one input, one after another.

use std::{boxed::Box, fmt, io::Read, str::FromStr};

use super::Format;
use super::detect;
use super::incoming::{IncomingBoard, LateSink, Notes, Target};
use crate::input::{AnyInput, Bytes, Input, InputError, InputErrorKind as Kind};
use crate::mines::{Board, BoardError, RowSink};

/// Streams boards from a file or a pipe into a [`RowSink`].
///
/// With a format given, it reads no further than the end of each board, so it can serve a pipe that
/// stays open. Finding the format takes a look at the first 16 KiB or more.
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
pub struct Reader<'a, R = Box<dyn Read + 'a>> {
    input: Input<'a, R>,
    progress: Progress,
}

/// All of a reader but its input, so that the work is compiled once for every type of source.
struct Progress {
    format: Format,
    /// The number of boards that the input announces.
    count: Option<u64>,
    /// The number of boards read.
    boards: u64,
    /// Whether what follows the last board has yet to be looked at.
    is_end_unchecked: bool,
    is_finished: bool,
    notes: Notes,
}

impl<'a> Reader<'a> {
    /// Starts to read `source`, which needs no buffer of its own. Without a `format`, the content
    /// decides.
    pub fn new(source: impl Read + 'a, format: Option<Format>) -> Result<Self, InputError> {
        Self::with_options(Box::new(source), format)
    }
}

impl<'a, R: Read + 'a> Reader<'a, R> {
    /// Like [`Reader::new`], but the reader is `Send` and `Sync` if `source` is.
    pub fn with_options(source: R, format: Option<Format>) -> Result<Self, InputError> {
        let mut input = Input::new(Bytes::unboxed(source));
        let progress = Progress::start(&mut input, format)?;
        Ok(Self { input, progress })
    }

    /// The format, as given or as found.
    pub fn format(&self) -> Format {
        self.progress.format
    }

    /// Reads the next board into the sink that `start` makes from its width. `None` after the last,
    /// or after an error.
    pub fn read_into<S: RowSink>(
        &mut self,
        start: impl FnOnce(usize) -> Result<S, BoardError>,
    ) -> Result<Option<S>, InputError> {
        let mut target = LateSink::new(start);
        if !self.progress.is_finished {
            // An error leaves it so.
            self.progress.is_finished = true;
            self.progress.read(&mut self.input, &mut target)?;
            self.progress.is_finished = target.sink.is_none();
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

impl Progress {
    fn start(input: &mut AnyInput, given: Option<Format>) -> Result<Self, InputError> {
        let mut notes = Notes {
            is_detected: given.is_none(),
            ..Notes::default()
        };
        let format = detect::format(input, given, &mut notes)?;
        let mut count = None;
        if format.codec().is_counted {
            count = Some(input.number(u64::MAX, "the number of boards")?);
        }
        Ok(Self {
            format,
            count,
            boards: 0,
            is_end_unchecked: false,
            is_finished: false,
            notes,
        })
    }

    fn read(&mut self, input: &mut AnyInput, target: &mut dyn Target) -> Result<(), InputError> {
        let codec = self.format.codec();
        let board = &mut IncomingBoard {
            input,
            notes: &mut self.notes,
            number: self.boards,
            target,
        };
        if self.is_end_unchecked {
            (codec.check_end)(board)?;
        }
        if let Some(count) = self.count {
            if self.boards == count {
                let last = format_args!("the last board that it announces ({count} in all)");
                return board.input.expect_end(last);
            }
            if board.input.skip_white()?.is_none() {
                let missing = format_args!("board {} of {count}", self.boards + 1);
                return Err(board.input.ended(missing));
            }
        }
        self.boards += 1;
        board.number = self.boards;
        (codec.read)(board)?;
        // Whoever names the format may be waiting for this answer before writing any more.
        self.is_end_unchecked = !board.notes.is_detected && !board.input.has_word_at_hand();
        if !self.is_end_unchecked {
            (codec.check_end)(board)?;
        }
        Ok(())
    }
}

impl<R> fmt::Debug for Reader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("format", &self.progress.format)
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

//! Puts a question to a board that arrives row by row.

use alloc::vec::Vec;

use super::question::Question;
use super::report::Report;
use crate::graph::Solver;
use crate::mines::board::Board;
use crate::mines::board::error::BoardError;
use crate::mines::board::rows::{RowSink, check_height, check_row, check_sink, check_width};
use crate::mines::game::Game;
use crate::mines::small::MAX_SIDE;
use crate::mines::stream::sink::Stream;

/// The scan skips a run of empty rows. So a large board with a run of more words than this is held
/// only if the question needs it.
const LONG_GAP_WORDS: u64 = 128;
/// A board of up to this many words is not large.
pub const FEW_WORDS: usize = 1024;
/// The solver's callback may cancel the scan after each so many words.
const WORDS_PER_PAUSE: usize = 1 << 18;

/// Answers a [`Question`] about a board that arrives row by row.
///
/// Unless the question is about clicks or parts, the board is not held. Memory then follows the
/// width and the components that are still open, and the board may have any height.
///
/// ```
/// use lastmove::Winner;
/// use lastmove::mines::{Analyzer, Question, RowSink, Solver};
///
/// let mut analyzer = Analyzer::new(4, Question::winner(), Solver::new())?;
/// analyzer.push_row(&[0b0001])?; // A mine in column 0.
/// analyzer.push_empty_rows(1_000_000_000)?;
/// let report = analyzer.finish()?;
/// assert_eq!((report.stats.bbbv(), report.winner), (1, Some(Ok(Winner::First))));
/// # Ok::<(), lastmove::mines::BoardError>(())
/// ```
#[derive(Debug)]
pub struct Analyzer {
    question: Question,
    /// An exact stream borrows it.
    solver: Solver,
    /// The rows so far, until there is a stream.
    held: Board,
    /// The rows go on to a stream once they take more words than this.
    most_words: usize,
    stream: Option<Stream>,
    words_since_pause: usize,
}

impl Analyzer {
    /// Starts a board of `cols` columns.
    pub fn new(cols: usize, question: Question, solver: Solver) -> Result<Self, BoardError> {
        Self::holding(cols, question, solver, 0, Vec::new())
    }

    /// Holds up to `words` words, whatever the question, and keeps them in the empty `room`. The
    /// work on a held board is all left to [`Self::finish`].
    #[inline]
    pub(crate) fn holding(
        cols: usize,
        question: Question,
        solver: Solver,
        words: usize,
        mut room: Vec<u64>,
    ) -> Result<Self, BoardError> {
        check_width(cols)?;
        let small_words = if cols <= MAX_SIDE { MAX_SIDE } else { 0 };
        if room.capacity() < small_words {
            room = Vec::with_capacity(small_words);
        }
        Ok(Self {
            most_words: words.max(small_words).max(question.words_for_game()),
            question,
            solver,
            held: Board::from_words(cols, room),
            stream: None,
            words_since_pause: 0,
        })
    }

    /// Ends the board after the last row.
    pub fn finish(mut self) -> Result<Report, BoardError> {
        self.answer()
    }

    /// [`Self::finish`] for a caller that goes on to [`Self::into_held`].
    #[inline]
    pub(crate) fn answer(&mut self) -> Result<Report, BoardError> {
        match self.stream.take() {
            None => self.question.ask(&self.held, &mut self.solver),
            Some(_) if self.question.needs_game() => Err(BoardError::TooLarge {
                limit: Game::MAX_CELLS,
            }),
            Some(stream) => Ok(self.question.finish_scan(stream, &mut self.solver)),
        }
    }

    /// The board, which has no rows if they were streamed.
    #[cfg(feature = "formats")]
    pub(crate) fn into_held(self) -> Board {
        self.held
    }

    /// Whether so many more words would be held, if `most_words` are.
    #[inline]
    fn holds(&self, more_words: u64, most_words: usize) -> bool {
        let words = more_words.saturating_add(self.held.words().len() as u64);
        self.stream.is_none() && words <= most_words as u64
    }

    /// The stream, for `rows` more rows, of which it must scan so many `words`. The next row must be
    /// checked first, since the held ones go.
    fn stream_for(&mut self, rows: u64, words: usize) -> Result<&mut dyn RowSink, BoardError> {
        let stream = match &mut self.stream {
            Some(stream) => stream,
            unstarted => {
                check_height(self.held.rows() as u64, rows, self.held.cols())?;
                let stream = self.question.start_scan(&self.held, &mut self.solver)?;
                self.held = Board::from_words(self.held.cols(), Vec::new());
                unstarted.insert(stream)
            }
        };
        // A short list of mines can stand for very many words.
        self.words_since_pause += words;
        if self.words_since_pause >= WORDS_PER_PAUSE {
            self.words_since_pause = 0;
            let solver = stream.solver().unwrap_or(&mut self.solver);
            solver.pause().map_err(|_| BoardError::Cancelled)?;
        }
        Ok(stream.sink())
    }
}

impl RowSink for Analyzer {
    #[inline]
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        if self.holds(mines.len() as u64, self.most_words) {
            return self.held.push_row(mines);
        }
        check_row(self.held.cols(), mines)?;
        self.stream_for(1, mines.len())?.push_row(mines)
    }

    #[inline]
    fn push_rows(&mut self, cols: usize, mines: &[u64]) -> Result<(), BoardError> {
        if self.holds(mines.len() as u64, self.most_words) {
            return self.held.push_rows(cols, mines);
        }
        check_sink(self, cols)?;
        let stride = cols.div_ceil(64);
        for rows in mines.chunks(WORDS_PER_PAUSE.next_multiple_of(stride)) {
            check_row(cols, rows.get(..stride).unwrap_or_default())?;
            self.stream_for(1, rows.len())?.push_rows(cols, rows)?;
        }
        Ok(())
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        let stride = self.held.cols().div_ceil(64);
        let words = count.saturating_mul(stride as u64);
        let most_words = match words {
            ..=LONG_GAP_WORDS => self.most_words,
            _ => self
                .question
                .words_for_game()
                .max(self.most_words.min(FEW_WORDS)),
        };
        if self.holds(words, most_words) {
            return self.held.push_empty_rows(count);
        }
        self.stream_for(count, stride)?.push_empty_rows(count)
    }

    fn row_width(&self) -> Option<usize> {
        Some(self.held.cols())
    }
}

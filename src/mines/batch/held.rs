//! A board on its way from the thread that reads it to the one that examines it.

use std::sync::Mutex;
use std::vec::Vec;

use super::Examiner;
use crate::mines::{BoardError, RowSink};
use crate::util::memory;

/// A larger board is not held, but examined by the thread that reads it. This is 4 MiB.
const MOST_WORDS: usize = 1 << 19;

/// The vectors of large boards that have been examined. The allocator would give their pages back to
/// the system, and fetch them again for the next board.
#[derive(Default)]
pub struct Spares(Mutex<Vec<Vec<u64>>>);

impl Spares {
    /// Below this, the allocator is quicker than the lock.
    const LEAST_WORDS: usize = 1 << 10;
    const MOST_VECTORS: usize = 8;

    /// An empty vector with room for about so many words.
    fn take(&self, words: usize) -> Result<Vec<u64>, BoardError> {
        if words >= Self::LEAST_WORDS
            && let Some(spare) = self.0.lock().ok().and_then(|mut spares| spares.pop())
        {
            return Ok(spare);
        }
        Ok(memory::reserved(words)?)
    }

    pub fn keep(&self, HeldRows { mut words, .. }: HeldRows) {
        if words.len() >= Self::LEAST_WORDS
            && let Ok(mut spares) = self.0.lock()
            && spares.len() < Self::MOST_VECTORS
        {
            words.clear();
            spares.push(words);
        }
    }
}

/// The rows as a reader gave them, so that empty ones still cost nothing.
pub struct HeldRows {
    cols: usize,
    words: Vec<u64>,
    /// Each run of empty rows: how many words come before it, and its length.
    gaps: Vec<(usize, u64)>,
}

impl HeldRows {
    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// Starts the examiner's sink, and gives it the rows.
    pub fn replay<X: Examiner>(&self, examiner: &X) -> Result<X::Sink, BoardError> {
        let mut sink = examiner.start(self.cols)?;
        let mut start = 0;
        for &(end, empty_rows) in self.gaps.iter().chain(&[(self.words.len(), 0)]) {
            sink.push_rows(self.cols, &self.words[start..end])?;
            if empty_rows > 0 {
                sink.push_empty_rows(empty_rows)?;
            }
            start = end;
        }
        Ok(sink)
    }
}

/// Holds a board while it is small enough, and then streams it.
pub enum Arrival<'x, X: Examiner> {
    Held(HeldRows, &'x X),
    Streaming(std::boxed::Box<X::Sink>),
}

impl<'x, X: Examiner> Arrival<'x, X> {
    /// `likely_words` spares the growing of a vector, where the boards are alike.
    pub fn new(
        examiner: &'x X,
        cols: usize,
        likely_words: usize,
        spares: &Spares,
    ) -> Result<Self, BoardError> {
        let rows = HeldRows {
            cols,
            words: spares.take(likely_words)?,
            gaps: Vec::new(),
        };
        Ok(Self::Held(rows, examiner))
    }

    #[inline]
    fn make_room(&mut self, more_words: usize) -> Result<(), BoardError> {
        if let Self::Held(rows, examiner) = self
            && rows.words.len() + 2 * rows.gaps.len() + more_words > MOST_WORDS
        {
            *self = Self::Streaming(rows.replay(*examiner)?.into());
        }
        Ok(())
    }
}

impl<X: Examiner> RowSink for Arrival<'_, X> {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        match self {
            Self::Held(HeldRows { cols, .. }, _) => {
                let cols = *cols;
                self.push_rows(cols, mines)
            }
            Self::Streaming(sink) => sink.push_row(mines),
        }
    }

    #[inline]
    fn push_rows(&mut self, cols: usize, mines: &[u64]) -> Result<(), BoardError> {
        self.make_room(mines.len())?;
        match self {
            Self::Held(rows, _) => {
                memory::reserve(&mut rows.words, mines.len())?;
                rows.words.extend_from_slice(mines);
                Ok(())
            }
            Self::Streaming(sink) => sink.push_rows(cols, mines),
        }
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.make_room(2)?;
        match self {
            Self::Held(_, _) if count == 0 => Ok(()),
            Self::Held(rows, _) => {
                memory::reserve(&mut rows.gaps, 1)?;
                rows.gaps.push((rows.words.len(), count));
                Ok(())
            }
            Self::Streaming(sink) => sink.push_empty_rows(count),
        }
    }
}

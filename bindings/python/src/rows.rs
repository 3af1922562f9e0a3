//! Rows on their way to the library.

use lastmove::mines::{BoardError, RowSink};

use crate::watch::Watcher;

/// A sink that Ctrl-C can stop. A short list of mines can stand for very many rows.
pub struct Watched<'a, S> {
    pub sink: S,
    watcher: &'a Watcher,
    unwatched_words: usize,
}

impl<'a, S> Watched<'a, S> {
    const WORDS_PER_POLL: usize = 1 << 12;

    pub fn new(sink: S, watcher: &'a Watcher) -> Self {
        Self {
            sink,
            watcher,
            unwatched_words: 0,
        }
    }
}

impl<S: RowSink> RowSink for Watched<'_, S> {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        self.unwatched_words += mines.len();
        if self.unwatched_words >= Self::WORDS_PER_POLL {
            self.unwatched_words = 0;
            if self.watcher.poll().is_break() {
                // Any error ends the reading, and the watcher's is the one that is raised.
                return Err(BoardError::RowShape);
            }
        }
        self.sink.push_row(mines)
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.sink.push_empty_rows(count)
    }

    fn row_width(&self) -> Option<usize> {
        self.sink.row_width()
    }
}

//! `--threads`, and answers that are worded on any thread and printed in order.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::num::NonZeroUsize;

use lastmove::Threads;

use crate::ui::failure::{Failure, Outcome, Tally, tell};
use crate::ui::search::without_progress;
use crate::ui::streams::{Output, Pace};
use crate::ui::words::whole;

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct ThreadLimit {
    /// Use at most this many cores; the output is the same [default: all]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
}

impl ThreadLimit {
    pub fn threads(self) -> Threads {
        self.threads.map_or(Threads::ALL, Threads::at_most)
    }
}

type Later = Box<dyn FnOnce(&mut BufWriter<Stdout>) -> io::Result<()> + Send>;

/// All that is said about one board or graph, in this order.
#[derive(Default)]
pub struct Answer {
    /// For standard error. They leave the exit code alone.
    pub remarks: Vec<String>,
    pub text: Vec<u8>,
    /// Writes text that may be too long to hold, straight to the output.
    pub later: Option<Later>,
    pub failures: Vec<Failure>,
}

impl Answer {
    /// Adds to the text.
    pub fn write(&mut self, write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) {
        /// Nearly every answer fits, and so takes one allocation.
        const USUAL_BYTES: usize = 240;
        self.text.reserve(USUAL_BYTES);
        if let Err(error) = write(&mut self.text) {
            self.failures.push(error.into());
        }
    }
}

pub struct Printer<'a> {
    out: &'a mut Output,
    tally: Tally,
    pace: Pace,
    /// What stands between two texts.
    separator: &'static str,
    has_printed: bool,
    is_terminal: bool,
}

impl<'a> Printer<'a> {
    pub fn new(out: &'a mut Output, separator: &'static str) -> Self {
        Self {
            out,
            tally: Tally::default(),
            pace: Pace::new(),
            separator,
            has_printed: false,
            is_terminal: io::stdout().is_terminal(),
        }
    }

    /// It is an error only if the output itself has failed.
    pub fn print(&mut self, answer: Answer) -> Outcome {
        without_progress(|| {
            answer.remarks.iter().for_each(tell);
            if !answer.text.is_empty() || answer.later.is_some() {
                let mut out = self.out.lock();
                if std::mem::replace(&mut self.has_printed, true) {
                    out.write_all(self.separator.as_bytes())?;
                }
                out.write_all(&answer.text)?;
                answer.later.map_or(Ok(()), |write| write(&mut out))?;
                // Later, a bar may be in the way.
                if self.is_terminal {
                    out.flush()?;
                }
            }
            for failure in answer.failures {
                self.tally.note(self.out, Err(failure))?;
            }
            Ok(self.pace.answered(self.out)?)
        })
    }

    pub fn has_printed(&self) -> bool {
        self.has_printed
    }

    /// The worst of the failures.
    pub fn finish(self) -> Outcome {
        self.tally.finish()
    }
}

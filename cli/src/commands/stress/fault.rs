//! The verdict on one run, and its wording.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use crate::ui::safe::escaped;

/// How much of a text a message shows.
const SHOWN_LINES: usize = 10;
const SHOWN_COLUMNS: usize = 200;

pub enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    /// It printed more than this many bytes.
    TooMuchOutput(usize),
}

/// A run that a judge would reject.
pub struct Fault {
    ending: Ending,
    answer: String,
    output: String,
    errors: String,
}

impl Fault {
    /// As on a contest's judge, the words must be exact and the white space between them is free.
    pub fn find(ending: Ending, answer: &str, output: &[u8], errors: &[u8]) -> Option<Self> {
        let output = String::from_utf8_lossy(output);
        let has_succeeded = matches!(ending, Ending::Exited(status) if status.success());
        let words = str::split_ascii_whitespace;
        if has_succeeded && words(answer).eq(words(&output)) {
            return None;
        }
        Some(Self {
            ending,
            answer: answer.into(),
            output: output.into(),
            errors: String::from_utf8_lossy(errors).into(),
        })
    }

    /// The number of the first case that is not answered rightly, if there is one.
    fn first_wrong_case(&self) -> Option<usize> {
        let mut printed = self.output.split_ascii_whitespace();
        let is_wrong = |line: &str| {
            let mut expected = line.split_ascii_whitespace();
            expected.any(|word| printed.next() != Some(word))
        };
        self.answer.lines().position(is_wrong).map(|at| at + 1)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ending {
            Ending::TimedOut(limit) => {
                let seconds = limit.as_secs_f64();
                write!(f, "time-out: stopped after {seconds} s (--timeout)")?;
            }
            Ending::TooMuchOutput(limit) => {
                write!(f, "too much output: stopped after {} MiB", limit >> 20)?;
            }
            Ending::Exited(status) if !status.success() => write!(f, "crash: {status}")?,
            Ending::Exited(_) => match self.first_wrong_case() {
                Some(case) => write!(f, "wrong answer in case {case}")?,
                None => write!(f, "wrong answer: more follows the last case")?,
            },
        }
        show(f, "expected", &self.answer)?;
        show(f, "got", &self.output)?;
        if self.errors.trim().is_empty() {
            return Ok(());
        }
        let lines: Vec<_> = self.errors.trim_end().lines().collect();
        match lines.len().checked_sub(SHOWN_LINES) {
            None | Some(0) => show(f, "its standard error", &self.errors),
            Some(skipped) => show(f, "its standard error ends", &lines[skipped..].join("\n")),
        }
    }
}

/// The start of a text, indented under a title, and safe for a terminal.
fn show(f: &mut fmt::Formatter<'_>, title: &str, text: &str) -> fmt::Result {
    write!(f, "\n{title}:")?;
    if text.trim().is_empty() {
        return f.write_str(" nothing");
    }
    let mut lines = text.trim_end().lines();
    for line in lines.by_ref().take(SHOWN_LINES) {
        let start: String = line.chars().take(SHOWN_COLUMNS).collect();
        let more = if start.len() < line.len() { "…" } else { "" };
        write!(f, "\n  {}{more}", escaped(&start))?;
    }
    match lines.next() {
        Some(_) => f.write_str("\n  …"),
        None => Ok(()),
    }
}

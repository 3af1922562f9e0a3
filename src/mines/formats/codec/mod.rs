//! What the file of a format says about it.

pub mod incoming;
mod refusal;
pub mod row;
pub mod sequence;

use std::io::{self, Write};

use crate::input::InputError;
use crate::mines::Board;
use incoming::IncomingBoard;

pub type ReadStep = fn(&mut IncomingBoard) -> Result<(), InputError>;

pub struct Codec {
    /// The name in lower case.
    pub name: &'static str,
    /// Whether the number of boards comes first.
    pub is_counted: bool,
    /// Whether it is written as bytes rather than text.
    pub is_binary: bool,
    /// Reads one board and nothing after it, so that an open pipe gets its answer. If there are no
    /// more boards, it does not start one.
    pub read: ReadStep,
    /// Looks at what follows a board for a sign that the board went on.
    pub check_end: ReadStep,
    /// Whether the first part of a text has marks that only this format has.
    pub has_signature: fn(&str) -> bool,
    /// Whether the first part of a text is laid out as programs write this format, which makes the
    /// format worth a trial.
    pub starts_like: fn(&str) -> bool,
    /// `None` for a format that is only read.
    pub writer: Option<Writer>,
}

impl Codec {
    pub const fn new(name: &'static str, read: ReadStep) -> Self {
        Self {
            name,
            is_counted: false,
            is_binary: false,
            read,
            check_end: |_| Ok(()),
            has_signature: |_| false,
            starts_like: |_| false,
            writer: None,
        }
    }

    pub const fn binary(name: &'static str, read: ReadStep) -> Self {
        Self {
            is_binary: true,
            ..Self::new(name, read)
        }
    }
}

/// How many words each of the first two lines that are not blank has, if it starts with a number.
pub fn leading_numbers(text: &str) -> [usize; 2] {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_number = |word: &str| {
        let digits = word.trim_start_matches(['+', '-']);
        (1..=40).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    [(); 2].map(|()| {
        let words = lines.next().unwrap_or_default().split_ascii_whitespace();
        // A row of digits may start with zeros, and a number does not.
        let is_header = words
            .clone()
            .next()
            .is_some_and(|word| is_number(word) && (word == "0" || !word.starts_with('0')));
        if is_header { words.take(4).count() } else { 0 }
    })
}

pub struct Writer {
    pub write: fn(&mut dyn Write, &Board) -> io::Result<()>,
    /// Whether the format can hold these rows and columns, of which there are some.
    pub can_hold: fn(usize, usize) -> bool,
    pub between_boards: &'static str,
    pub after_boards: &'static str,
}

impl Writer {
    pub const fn new(write: fn(&mut dyn Write, &Board) -> io::Result<()>) -> Self {
        Self {
            write,
            can_hold: |_, _| true,
            between_boards: "",
            after_boards: "",
        }
    }
}

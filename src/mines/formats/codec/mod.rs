//! What the file of a format says about it.

pub mod incoming;
mod refusal;
pub mod row;
pub mod sample;
pub mod sequence;

use std::io::{self, Write};
use std::string::String;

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
    /// Whether the first lines of a text have marks that only this format has.
    pub has_marks: fn(&[String]) -> bool,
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
            has_marks: |_| false,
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

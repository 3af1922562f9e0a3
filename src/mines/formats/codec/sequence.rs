//! The boards of one input in one format, one after another.

use std::vec::Vec;

use super::Codec;
use super::incoming::{IncomingBoard, LateSink, Notes, Target};
use crate::input::{AnyInput, Bytes, Input, InputError};
use crate::mines::{Board, BoardError, RowSink};

/// All of a reader but its input, so that the work is compiled once for every type of source.
pub struct Sequence {
    codec: &'static Codec,
    /// The number of boards that the input announces.
    count: Option<u64>,
    /// The number of boards read.
    boards: u64,
    /// Whether what follows the last board has yet to be looked at.
    is_end_unchecked: bool,
    pub notes: Notes,
}

impl Sequence {
    pub fn start(
        input: &mut AnyInput,
        codec: &'static Codec,
        notes: Notes,
    ) -> Result<Self, InputError> {
        let mut count = None;
        if codec.is_counted {
            count = Some(input.number(u64::MAX, "the number of boards")?);
        }
        Ok(Self {
            codec,
            count,
            boards: 0,
            is_end_unchecked: false,
            notes,
        })
    }

    /// Does not start the target if there are no more boards.
    pub fn read(
        &mut self,
        input: &mut AnyInput,
        target: &mut dyn Target,
    ) -> Result<(), InputError> {
        let board = &mut IncomingBoard {
            input,
            notes: &mut self.notes,
            number: self.boards,
            target,
        };
        if self.is_end_unchecked {
            (self.codec.check_end)(board)?;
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
        (self.codec.read)(board)?;
        // Whoever names the format may be waiting for this answer before writing any more.
        self.is_end_unchecked = !board.notes.is_detected && !board.input.has_word_at_hand();
        if !self.is_end_unchecked {
            (self.codec.check_end)(board)?;
        }
        Ok(())
    }
}

/// What some bytes give when they are read in a format.
pub struct Trial {
    pub boards: Vec<Board>,
    /// The fault that ended the reading, if one did.
    pub error: Option<InputError>,
    /// Whether the reading got to the end of the bytes.
    pub has_used_all: bool,
    pub notes: Notes,
}

impl Trial {
    pub fn run(codec: &'static Codec, bytes: &[u8], notes: Notes, keep: Keep) -> Self {
        let input = &mut Input::new(Bytes::unboxed(bytes));
        let mut trial = Self {
            boards: Vec::new(),
            error: None,
            has_used_all: false,
            notes: Notes::default(),
        };
        match Sequence::start(input, codec, notes) {
            Ok(mut sequence) => {
                trial.error = trial.read_all(input, &mut sequence, keep).err();
                trial.notes = sequence.notes;
            }
            Err(error) => trial.error = Some(error),
        }
        trial.has_used_all = matches!(input.skip_white(), Ok(None));
        trial
    }

    fn read_all(
        &mut self,
        input: &mut AnyInput,
        sequence: &mut Sequence,
        keep: Keep,
    ) -> Result<(), InputError> {
        loop {
            let mut dropped = LateSink::new(|_| Ok(Nowhere));
            let mut kept = LateSink::new(|cols| Board::new(0, cols));
            sequence.read(
                input,
                if keep == Keep::None {
                    &mut dropped
                } else {
                    &mut kept
                },
            )?;
            let has_ended = dropped.sink.is_none() && kept.sink.is_none();
            self.boards.extend(kept.sink);
            if has_ended || keep == Keep::First {
                return Ok(());
            }
        }
    }
}

/// Which boards a trial holds. A few bytes of coordinates can stand for a huge one.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    None,
    /// The first, after which the trial stops.
    First,
    All,
}

struct Nowhere;

impl RowSink for Nowhere {
    fn push_row(&mut self, _: &[u64]) -> Result<(), BoardError> {
        Ok(())
    }

    fn push_empty_rows(&mut self, _: u64) -> Result<(), BoardError> {
        Ok(())
    }
}

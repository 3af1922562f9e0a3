//! The boards of one input in one format, one after another.

use super::Codec;
use super::incoming::{IncomingBoard, State, Target};
use crate::input::{AnyInput, InputError};

/// All of a reader but its input, so that the work is compiled once for every type of source.
pub struct Sequence {
    codec: &'static Codec,
    /// The number of boards that the input announces.
    count: Option<u64>,
    /// The number of boards read.
    boards: u64,
    /// Whether what follows the last board has yet to be looked at.
    is_end_unchecked: bool,
    pub state: State,
}

impl Sequence {
    pub fn start(
        input: &mut AnyInput,
        codec: &'static Codec,
        state: State,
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
            state,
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
            state: &mut self.state,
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
        self.is_end_unchecked = !board.state.is_detected && !board.input.has_word_at_hand();
        if !self.is_end_unchecked {
            (self.codec.check_end)(board)?;
        }
        Ok(())
    }
}

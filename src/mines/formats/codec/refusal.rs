//! A board that cannot be made, as a fault of its input.

use crate::input::{InputError, InputErrorKind as Kind};
use crate::mines::BoardError;

impl BoardError {
    /// Only a lack of memory is no fault of the text on `line`.
    pub(in crate::mines) fn in_input(self, line: Option<u64>) -> InputError {
        match self {
            Self::OutOfMemory => InputError::out_of_memory(self),
            _ => InputError::new(Kind::Range, line, self),
        }
    }
}

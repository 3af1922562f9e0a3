//! Buffered input for both games: untidy text, numbers in bulk, and errors with a line and a cause.

mod bytes;
mod classes;
mod digits;
mod error;
mod pairs;
mod text;

pub use bytes::{Bytes, MARGIN};
pub use classes::Chunk;
pub use error::{InputError, InputErrorKind, Setting};
pub use text::{AnyInput, Input, decode, leading_number};

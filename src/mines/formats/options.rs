//! What a caller can say about an input.

use std::string::String;

use super::Format;

/// How to read boards. By default the content decides everything.
///
/// ```
/// use lastmove::mines::{ReadOptions, Reader};
///
/// let options = ReadOptions::new().mine("@");
/// let mut reader = Reader::with_options("..@\n@..\n".as_bytes(), &options)?;
/// assert_eq!(reader.read_board()?.unwrap().to_string(), "..*\n*..");
/// # Ok::<(), lastmove::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, or `None` to find it from the content.
    pub format: Option<Format>,
    /// The symbol of a mine in a grid, such as `@`, `-1` or `true`, or `None` to infer it. Every
    /// other symbol is then safe. Formats without such symbols ignore it.
    pub mine: Option<String>,
}

impl ReadOptions {
    /// Leaves everything to the content.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the format.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Names the symbol of a mine.
    #[must_use]
    pub fn mine(mut self, symbol: impl Into<String>) -> Self {
        self.mine = Some(symbol.into());
        self
    }
}

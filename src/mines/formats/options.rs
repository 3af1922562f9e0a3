//! What a caller can say about an input.

use std::{path::Path, string::String};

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
    /// The ending of the file's name, in lower case.
    pub(super) ending: Option<String>,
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

    /// Names the file. Its ending settles a text that reads in two formats, if it is the name of
    /// one, or is `in` for a contest's input.
    #[must_use]
    pub fn file_name(mut self, path: impl AsRef<Path>) -> Self {
        let ending = path.as_ref().extension().and_then(|ending| ending.to_str());
        self.ending = ending.map(str::to_ascii_lowercase);
        self
    }

    /// Names the symbol of a mine.
    #[must_use]
    pub fn mine(mut self, symbol: impl Into<String>) -> Self {
        self.mine = Some(symbol.into());
        self
    }
}

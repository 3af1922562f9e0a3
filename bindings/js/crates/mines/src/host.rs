//! How lists and text cross: the module asks JavaScript for each word, and hands it each word and
//! character of the answer.

use std::fmt::{self, Write};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The next word of the input.
    pub safe fn take() -> u32;
    /// Adds a word to the answer.
    pub safe fn give(word: u32);
    safe fn give_char(code: u32);
}

/// Which error JavaScript throws. The text of the answer is its message.
#[derive(Clone, Copy)]
pub enum Fault {
    Range = 1,
    Undecided,
    Ambiguous,
}

/// Runs the work of an export, and gives 0 or its [`Fault`].
pub fn status(work: impl FnOnce() -> Result<(), Fault>) -> u32 {
    work().map_or_else(|fault| fault as u32, |()| 0)
}

/// Adds text to the answer.
pub fn say(text: fmt::Arguments) {
    struct Answer;
    impl Write for Answer {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().for_each(|c| give_char(c.into()));
            Ok(())
        }
    }
    let _ = Answer.write_fmt(text);
}

impl Fault {
    pub fn because(self, cause: impl fmt::Display) -> Self {
        say(format_args!("{cause}"));
        self
    }
}

pub fn take_cell() -> (usize, usize) {
    (take() as usize, take() as usize)
}

pub fn give_cell((row, col): (usize, usize)) {
    give(row as u32);
    give(col as u32);
}

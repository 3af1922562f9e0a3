//! The arguments that name boards, and the opening of each input.

use std::io::{self, Cursor};
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lastmove::mines::{Board, Format, ReadOptions, Reader, Unread};

use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::{self, Source};

/// How to read boards.
#[derive(clap::Args)]
pub struct Reading {
    /// The format of the boards [default: found from the content]
    #[arg(long, value_name = "F", value_parser = readable_format())]
    pub format: Option<Format>,
    /// The symbol of a mine in a grid, such as '#' or -1 [default: inferred]
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    pub mine: Option<String>,
}

fn readable_format() -> impl TypedValueParser<Value = Format> {
    let names = Format::READABLE.iter().map(|format| format.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}

/// One input, being read.
pub struct Boards {
    /// Its name in messages.
    pub name: String,
    reader: Reader<'static, Source>,
    is_detected: bool,
    /// The number of boards read.
    pub count: u64,
}

/// A link, if that is not also the name of a file.
pub fn as_link(path: &Path) -> Option<&str> {
    let is_link = |word: &str| Format::by_signature(word.as_bytes()) == Some(Format::Link);
    path.to_str().filter(|word| is_link(word) && !path.exists())
}

/// The name of an input in messages.
pub fn name(path: &Path) -> String {
    as_link(path).map_or_else(|| streams::input_name(path), |_| "the link".into())
}

/// The name of a board, by its number in its input.
pub fn title(name: &str, number: u64) -> String {
    match number {
        0 | 1 => name.into(),
        _ => format!("{name}, board {number}"),
    }
}

/// A file, a link, or standard input for `-`.
pub fn source(path: &Path) -> io::Result<Source> {
    match as_link(path) {
        Some(link) => Ok(Box::new(Cursor::new(link.to_owned()))),
        None => streams::source(path),
    }
}

/// A sentence on the symbols that were taken for a mine.
pub fn inference(symbols: &str) -> String {
    let shown: Vec<String> = symbols
        .split(' ')
        .map(|symbol| match symbol {
            "" => "an empty cell".into(),
            _ => format!("'{}'", symbol.escape_debug()),
        })
        .collect();
    format!(
        "Took {} for a mine; --mine names another symbol.",
        shown.join(" and ")
    )
}

impl Reading {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::new();
        options.format = self.format;
        options.mine.clone_from(&self.mine);
        options
    }

    pub fn open(&self, path: &Path) -> Outcome<Boards> {
        let name = name(path);
        let source = source(path).map_err(|error| Failure::file(&name, error))?;
        let reader = Reader::with_options(source, &self.options().file_name(path));
        Ok(Boards {
            reader: reader.map_err(|error| Failure::input(&name, &error))?,
            name,
            is_detected: self.format.is_none(),
            count: 0,
        })
    }
}

impl Boards {
    /// Reads the next board. An input with no board at all is a failure.
    pub fn read_board(&mut self) -> Outcome<Option<Board>> {
        let guess = self.is_detected.then(|| self.reader.format());
        let board = self.reader.read_board();
        let board = board.map_err(|error| Failure::input_as(guess, &self.name, &error))?;
        self.count += u64::from(board.is_some());
        if self.count == 0 {
            let name = &self.name;
            return Err(Failure::usage(format_args!("{name}: {}", Unread::Empty)));
        }
        Ok(board)
    }

    /// The name of the latest board.
    pub fn title(&self) -> String {
        title(&self.name, self.count)
    }

    /// A sentence for the latest board, if the symbol of its mines was inferred.
    pub fn inference(&self) -> Option<String> {
        self.reader.inferred_mine().map(inference)
    }
}

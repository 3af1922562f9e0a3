//! The arguments that name boards, and the opening of each input.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lastmove::mines::{Board, BoardError, Format, ReadOptions, Reader, RowSink, is_link};

use crate::ui::failure::{Failure, Outcome, tell, with_flags};
use crate::ui::search::clear_progress;
use crate::ui::streams::{self, Source};

/// The inputs of a command that takes any number of them.
#[derive(clap::Args)]
pub struct Inputs {
    /// Board files, calculator links, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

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

impl Reading {
    /// Opens a file, standard input for `-`, or a link that is not also the name of a file.
    pub fn open(&self, path: &Path) -> Outcome<Boards> {
        let link = path.to_str().filter(|word| is_link(word) && !path.exists());
        let (name, source): (_, Source) = match link {
            Some(link) => ("the link".into(), Box::new(Cursor::new(link.to_owned()))),
            None => streams::open(path)?,
        };
        let mut options = ReadOptions::new();
        options.format = self.format;
        options.mine.clone_from(&self.mine);
        let reader = Reader::with_options(source, &options);
        Ok(Boards {
            reader: reader.map_err(|error| Failure::input(&name, &error))?,
            name,
            is_detected: self.format.is_none(),
            count: 0,
        })
    }
}

impl Boards {
    /// Reads the next board into a sink, and tells its warnings. An input with no board at all is
    /// a failure.
    pub fn read_into<S: RowSink>(
        &mut self,
        start: impl FnOnce(usize) -> Result<S, BoardError>,
    ) -> Outcome<Option<S>> {
        let guess = self.is_detected.then(|| self.reader.format());
        let sink = self.reader.read_into(start);
        let sink = sink.map_err(|error| Failure::input_as(guess, &self.name, &error))?;
        self.count += u64::from(sink.is_some());
        if self.count == 0 {
            return Err(Failure::usage(format_args!(
                "{}: the input holds no board",
                self.name
            )));
        }
        for warning in self.warnings() {
            clear_progress();
            tell(format_args!("warning: {}: {warning}", self.title()));
        }
        Ok(sink)
    }

    pub fn read_board(&mut self) -> Outcome<Option<Board>> {
        self.read_into(|cols| Board::new(0, cols))
    }

    /// The name of the latest board.
    pub fn title(&self) -> String {
        match self.count {
            0 | 1 => self.name.clone(),
            number => format!("{}, board {number}", self.name),
        }
    }

    /// The doubts about the latest board, each with the flag that settles it.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.reader.warnings().iter().map(with_flags)
    }

    /// A sentence for the latest board, if the symbol of its mines was inferred.
    pub fn inference(&self) -> Option<String> {
        let symbols = self.reader.inferred_mine()?.split(' ');
        let shown: Vec<String> = symbols
            .map(|symbol| match symbol {
                "" => "an empty cell".into(),
                _ => format!("'{}'", symbol.escape_debug()),
            })
            .collect();
        Some(format!(
            "Took {} for a mine; --mine names another symbol.",
            shown.join(" and ")
        ))
    }
}

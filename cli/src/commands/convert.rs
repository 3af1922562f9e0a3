//! `lastmove convert`

use std::hint::black_box;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::slice;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lastmove::mines::{Board, BoardError, Format};

use crate::ui::boards::{Boards, Reading};
use crate::ui::failure::{Failure, Outcome, tell};
use crate::ui::streams::Output;

/// Write boards in another format, or write a board's opening graph
///
/// The boards of all the inputs go to standard output as one file. `edges` is the edge list of one
/// board, to which `lastmove graph` gives the board's value.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove convert game.avf --to grid
  lastmove convert *.rmv --to hdu > boards.in
  lastmove convert board.txt --to edges | lastmove graph")]
pub struct Args {
    /// Board files, calculator links, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// What to write
    #[arg(long, value_name = "FORMAT", value_parser = target())]
    to: Conversion,
}

#[derive(Clone, Copy)]
enum Conversion {
    Boards(Format),
    Edges,
}

fn target() -> impl TypedValueParser<Value = Conversion> {
    let names = Format::WRITABLE
        .iter()
        .map(|format| format.name())
        .chain(["edges"]);
    PossibleValuesParser::new(names)
        .map(|name| name.parse().map_or(Conversion::Edges, Conversion::Boards))
}

/// The boards of all the inputs, one after another.
struct Queue<'a> {
    reading: &'a Reading,
    files: slice::Iter<'a, PathBuf>,
    open: Option<Boards>,
}

impl Queue<'_> {
    /// The next board and its name.
    fn next(&mut self) -> Outcome<Option<(Board, String)>> {
        loop {
            if let Some(boards) = &mut self.open
                && let Some(board) = boards.read_board()?
            {
                if let Some(inference) = boards.inference().filter(|_| boards.count == 1) {
                    tell(format_args!("note: {}: {inference}", boards.name));
                }
                return Ok(Some((board, boards.title())));
            }
            match self.files.next() {
                Some(path) => self.open = Some(self.reading.open(path)?),
                None => return Ok(None),
            }
        }
    }
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let queue = Queue {
            reading: &self.reading,
            files: self.files.iter(),
            open: None,
        };
        match self.to {
            Conversion::Boards(format) => write_boards(out, format, queue),
            Conversion::Edges => write_edges(out, queue),
        }
    }
}

/// Writes nothing unless every board can be read and written, since part of a file may look whole.
fn write_boards(out: &mut Output, format: Format, mut queue: Queue) -> Outcome {
    if format.is_binary() && io::stdout().is_terminal() {
        return Err(Failure::usage(format_args!(
            "format {format} is binary: send it to a file or a pipe"
        )));
    }
    let mut boards = Vec::new();
    while let Some((board, title)) = queue.next()? {
        let rows = board.rows();
        let cols = board.cols();
        if !format.can_hold(rows, cols) {
            return Err(Failure::usage(format_args!(
                "{title}: format {format} cannot hold a {rows}×{cols} board"
            )));
        }
        if !has_room(&mut boards) {
            return Err(Failure::file(&title, BoardError::OutOfMemory));
        }
        boards.push(board);
    }
    Ok(format.write_all(out, boards)?)
}

/// Makes room for one more board. Many small boards must not take the memory that a message needs.
fn has_room(boards: &mut Vec<Board>) -> bool {
    let has_spare = || {
        black_box(&mut Vec::<u8>::new())
            .try_reserve(1 << 20)
            .is_ok()
    };
    boards.try_reserve(1).is_ok() && (boards.len() % 256 != 255 || has_spare())
}

fn write_edges(out: &mut Output, mut queue: Queue) -> Outcome {
    let Some((board, title)) = queue.next()? else {
        return Ok(());
    };
    if let Some((_, second)) = queue.next()? {
        return Err(Failure::usage(format_args!(
            "{second}: an edge list holds one graph, so --to edges takes one board"
        )));
    }
    let graph = board.opening_graph();
    let graph = graph.map_err(|error| match error {
        BoardError::OutOfMemory => Failure::file(&title, error),
        _ => Failure::usage(format_args!("{title}: {error}")),
    })?;
    Ok(write!(out, "{graph}")?)
}

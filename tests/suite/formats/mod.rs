//! Board files.

mod command;
mod library;
mod loose;
mod matrices;
mod memory;
mod pipes;
mod reading;
mod replays;
mod samples;
mod scale;
mod spellings;
mod texts;
mod warnings;

use std::io::{self, Read};

use fastrand::Rng;
use lastmove::InputError;
use lastmove::mines::{Board, Format, ReadOptions, Reader};

fn read_all(source: impl Read, format: Option<Format>) -> Result<(Format, Vec<Board>), InputError> {
    let mut reader = Reader::new(source, format)?;
    let boards = reader.boards().collect::<Result<_, _>>()?;
    Ok((reader.format(), boards))
}

fn read_with(text: &str, options: &ReadOptions) -> Result<Vec<Board>, InputError> {
    let mut reader = Reader::with_options(text.as_bytes(), options)?;
    reader.boards().collect()
}

fn written(format: Format, boards: &[Board]) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write(&mut bytes, boards.iter().cloned()).unwrap();
    bytes
}

/// A pipe that delivers a few bytes at a time.
struct Dribble<'a>(&'a [u8], Rng);

impl Read for Dribble<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.u8(..20) == 0 {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let len = self.1.usize(1..90).min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

/// Boards as text, with `/` between rows and a space between boards.
fn shown(boards: &[Board]) -> String {
    let texts: Vec<String> = boards
        .iter()
        .map(|board| board.to_string().replace('\n', "/"))
        .collect();
    texts.join(" ")
}

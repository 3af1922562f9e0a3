//! Tries a format on the first part of an input, which stays unread.

use std::io::{self, Read};
use std::vec::Vec;

use crate::input::{AnyInput, Bytes, Input, InputError, InputErrorKind as Kind};
use crate::mines::formats::Format;
use crate::mines::formats::codec::incoming::{LateSink, State};
use crate::mines::formats::codec::sequence::Sequence;
use crate::mines::formats::text::grid;
use crate::mines::{BoardError, RowSink};

pub const TEXT_SAMPLE: usize = 16 << 10;
/// The most that is looked at for the sake of one board.
const FURTHEST: usize = 65 << 20;

#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub bytes: &'a [u8],
    /// Whether these bytes are all there is.
    pub is_complete: bool,
}

impl<'a> Sample<'a> {
    /// Up to `len` unread bytes. How many never depends on how a pipe delivers them.
    pub fn of(input: &'a mut AnyInput, len: usize) -> Result<Self, InputError> {
        let bytes = input.bytes.peek(len + 1)?;
        Ok(Self {
            bytes: &bytes[..bytes.len().min(len)],
            is_complete: bytes.len() <= len,
        })
    }

    /// Without a last line that the sample cuts, unless that is most of it.
    pub fn whole_lines(self) -> Self {
        match self.bytes.iter().rposition(|byte| b"\r\n".contains(byte)) {
            Some(end) if !self.is_complete && end > self.bytes.len() / 2 => Self {
                bytes: &self.bytes[..=end],
                ..self
            },
            _ => self,
        }
    }
}

/// What a sample gives in a format.
pub struct Trial {
    pub format: Format,
    pub boards: Vec<Digest>,
    /// Whether it has no fault, or only one that comes of cutting the sample.
    pub is_read: bool,
    /// The last line that a format with a header has made sense of, or that of a grid's fault.
    pub reach: u64,
}

impl Trial {
    /// A lack of memory is the error, and no fault of the text: no other format may win by it.
    pub fn run(format: Format, sample: Sample, state: State) -> Result<Self, InputError> {
        let input = &mut Input::new(Bytes::unboxed(sample.bytes));
        let mut boards = Vec::new();
        let mut has_symbols = true;
        let read = Sequence::start(input, format.codec(), state).and_then(|mut sequence| {
            loop {
                let board = next_board(input, &mut sequence);
                sequence.state.seen.add(sequence.state.row.seen);
                has_symbols = grid::check_clues(&sequence.state, 0).is_ok();
                let Some(board) = board? else {
                    return Ok(());
                };
                boards.push(board);
            }
        });
        // A grid ends where its text does, so it is whole wherever that is cut.
        let is_cut = !sample.is_complete
            && format != Format::Grid
            && has_symbols
            && input.skip_white()?.is_none();
        let fault = read.as_ref().err().and_then(InputError::line).unwrap_or(0);
        let reach = if format == Format::Grid {
            fault
        } else {
            fault.max(input.last_line)
        };
        match read {
            Err(error) if error.kind() == Kind::Io => Err(error),
            _ => Ok(Self {
                format,
                boards,
                reach,
                is_read: read.is_ok() || is_cut,
            }),
        }
    }
}

/// Whether an input starts with a whole board in a format, however long the board is.
pub fn has_first_board(
    format: Format,
    input: &mut AnyInput,
    state: State,
) -> Result<bool, InputError> {
    let ahead = &mut Input::new(Bytes::unboxed(Ahead { input, at: 0 }));
    let board = Sequence::start(ahead, format.codec(), state)
        .and_then(|mut sequence| next_board(ahead, &mut sequence));
    match board {
        Err(error) if error.kind() == Kind::Io => Err(error),
        board => Ok(matches!(board, Ok(Some(_)))),
    }
}

fn next_board(input: &mut AnyInput, sequence: &mut Sequence) -> Result<Option<Digest>, InputError> {
    let mut target = LateSink::new(|cols| {
        Ok(Digest {
            cols,
            rows: 0,
            hash: 0,
        })
    });
    sequence.read(input, &mut target)?;
    Ok(target.sink)
}

/// Gives the bytes of an input, and leaves them unread there.
struct Ahead<'a, 'b> {
    input: &'b mut AnyInput<'a>,
    at: usize,
}

impl Read for Ahead<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.input.bytes.peek(FURTHEST.min(self.at + 1))?;
        let count = (&bytes[self.at..bytes.len().min(FURTHEST)]).read(buffer)?;
        self.at += count;
        Ok(count)
    }
}

/// Enough of a board to tell it from another. A few bytes of coordinates can stand for a huge one.
#[derive(PartialEq)]
pub struct Digest {
    cols: usize,
    rows: u64,
    hash: u64,
}

impl Digest {
    /// This tells a board from a rule or a row of dots in prose.
    pub fn has_rows_and_a_mine(&self) -> bool {
        self.rows > 1 && self.hash != 0
    }
}

impl RowSink for Digest {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        for (index, word) in (0..).zip(mines).filter(|(_, word)| **word != 0) {
            let bytes = [self.rows, index, *word].map(u64::to_le_bytes);
            self.hash = xxhash_rust::xxh3::xxh3_64_with_seed(bytes.as_flattened(), self.hash);
        }
        self.push_empty_rows(1)
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.rows = self.rows.saturating_add(count);
        Ok(())
    }
}

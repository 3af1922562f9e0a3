//! Any bytes give boards or an error, the same however they arrive. Naming the format that was
//! found changes no board, and each board can be written and read back.

#![no_main]

use std::io::Read;

use lastmove::mines::{Board, BoardError, Format, ReadOptions, Reader, RowSink};
use lastmove_fuzz::Trickle;

/// A board that refuses to grow large, since a few coordinates can stand for billions of cells.
struct Small(Board);

impl Small {
    fn new(cols: usize) -> Result<Self, BoardError> {
        Board::new(0, if cols <= 4096 { cols } else { 0 }).map(Self)
    }
}

impl RowSink for Small {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        self.0.push_row(mines)
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.0
            .push_empty_rows(if count <= 256 { count } else { u64::MAX })
    }
}

fn read(source: impl Read, options: &ReadOptions) -> Result<Vec<Board>, String> {
    let mut reader = Reader::with_options(source, options).map_err(|error| error.to_string())?;
    let mut boards = Vec::new();
    while let Some(Small(board)) = reader
        .read_into(Small::new)
        .map_err(|error| error.to_string())?
    {
        boards.push(board);
    }
    Ok(boards)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length chooses the options, so that any board file is a seed as it stands.
    let mut named = ReadOptions::new();
    named.format = Format::READABLE.get(bytes.len() % 19).copied();
    named.mine = ["*", "#", "1", "-1", ""]
        .get(bytes.len() % 7)
        .map(|&mine| mine.into());
    for options in [ReadOptions::new(), named] {
        let boards = read(bytes, &options);
        assert_eq!(read(Trickle(bytes), &options), boards);
        let Ok(boards) = boards else {
            continue;
        };
        let found = Reader::with_options(bytes, &options).unwrap().format();
        assert_eq!(read(bytes, &options.format(found)).as_ref(), Ok(&boards));
        if (1..50).contains(&boards.len())
            && boards.iter().all(|board| board.rows() * board.cols() < 999)
        {
            let mut text = Vec::new();
            Format::Grid.write_all(&mut text, &boards).unwrap();
            assert_eq!(read(&text[..], &ReadOptions::new()), Ok(boards));
        }
    }
});

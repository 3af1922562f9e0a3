//! The conveniences around readers and writers.

use std::error::Error;
use std::io::{self, Read};

use lastmove::InputErrorKind as Kind;
use lastmove::mines::{Board, Format, ReadOptions, Reader};

#[test]
fn boards_and_formats_go_to_text_and_back() {
    let board = Board::with_mines(2, 3, [(0, 0), (1, 2)]).unwrap();
    assert_eq!(board.to_string(), "*..\n..*");
    assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
    let two = "*.\n..\n\n.*\n..".parse::<Board>();
    assert_eq!(two.unwrap_err().kind(), Kind::Mismatch);
    for &format in Format::READABLE {
        assert_eq!(format.name().parse::<Format>().unwrap(), format);
        assert_eq!(format.is_writable(), Format::WRITABLE.contains(&format));
    }
    let unknown = "png".parse::<Format>().unwrap_err();
    assert!(unknown.to_string().contains("grid, uva"));
}

#[test]
fn only_a_binary_format_writes_what_is_not_text() {
    let board: Board = "*.\n..".parse().unwrap();
    let is_text = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    for format in Format::WRITABLE {
        let mut bytes = Vec::new();
        format.write_all(&mut bytes, [&board]).unwrap();
        assert_eq!(format.is_binary(), !bytes.iter().all(is_text), "{format}");
    }
    assert!(Format::Avf.is_binary() && !Format::Link.is_binary());
}

#[test]
fn a_reader_can_go_to_another_thread() {
    let source = io::Cursor::new("*.\n..\n\n.*\n..\n\n.*\n.");
    let mut reader = Reader::with_options(source, &ReadOptions::new()).unwrap();
    let outcomes = move || reader.boards().map(|board| board.is_ok()).collect();
    let outcomes: Vec<bool> = std::thread::spawn(outcomes).join().unwrap();
    assert_eq!(outcomes, [true, true, false]);
}

#[test]
fn a_source_that_is_tied_to_its_thread_is_still_taken() {
    let source: Box<dyn Read> = Box::new(&b"*."[..]);
    let mut reader: Reader<'_> = Reader::new(source, None).unwrap();
    assert_eq!(reader.read_board().unwrap().unwrap().to_string(), "*.");
}

#[test]
fn borrowed_boards_of_an_unknown_number_are_written() {
    let boards = ["*.\n..", "..\n.*"].map(|text| text.parse::<Board>().unwrap());
    for format in Format::WRITABLE {
        let mut borrowed = Vec::new();
        let uncounted = boards.iter().filter(|_| true);
        format.write_all(&mut borrowed, uncounted).unwrap();
        assert_eq!(borrowed, super::written(*format, &boards));
    }
}

#[test]
fn a_failed_read_is_the_source_of_its_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let error = Reader::new(Broken, None).unwrap_err();
    let source = error.source().unwrap().downcast_ref::<io::Error>();
    assert_eq!(source.unwrap().kind(), io::ErrorKind::TimedOut);
    assert!("".parse::<Board>().unwrap_err().source().is_none());
}

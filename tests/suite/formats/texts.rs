//! Links and the text files of other programs.

use lastmove::InputErrorKind as Kind;
use lastmove::mines::{Board, Dealer, Format};

use super::{read_all, shown};

const META: &str = "# MINESWEEPER-BOARD v0.1\n# a comment\nrows: 2\ncolumns: 3\nmines: 1\n\n";

fn link(code: &str, board: &Board) -> String {
    let mut digits = vec![0; (board.rows() * board.cols()).div_ceil(5)];
    for (row, col) in board.mines() {
        let cell = row * board.cols() + col;
        digits[cell / 5] |= 0x10 >> (cell % 5);
    }
    let digit = |&value| char::from_digit(value, 32).unwrap();
    let bitmap: String = digits.iter().map(digit).collect();
    format!("https://llamasweeper.com/#/game/board-editor?b={code}&m={bitmap}")
}

#[test]
fn a_link_of_any_size_gives_its_board() {
    for (code, rows, cols) in [
        ("1", 9, 9),
        ("2", 16, 16),
        ("3", 16, 30),
        ("75", 5, 7),
        ("712", 12, 7),
        ("1207", 7, 12),
        ("100100", 100, 100),
    ] {
        let board = Dealer::new(rows, cols, rows * cols / 5, 1).unwrap().deal();
        let link = link(code, &board);
        assert_eq!(Format::by_signature(link.as_bytes()), Some(Format::Link));
        for text in [
            link.split_once('?').unwrap().1.into(),
            link.replace('&', "\\u0026"),
            format!("Try [this one]({link}).\n"),
            format!("[InternetShortcut]\r\nURL={link}&c=1\r\n"),
            link.replace('&', "&amp;"),
        ] {
            let found = read_all(text.as_bytes(), None).unwrap();
            assert_eq!(found, (Format::Link, vec![board.clone()]), "{text}");
        }
    }
}

#[test]
fn every_link_is_read_whatever_stands_between_them() {
    let boards = [1, 2, 3].map(|seed| Dealer::new(9, 9, 10, seed).unwrap().deal());
    let links = boards.each_ref().map(|board| link("1", board));
    for between in ["", ",", ";", "|", "\t", "\",\"", ")[next](", "<br>", "。"] {
        let text = links.join(between);
        assert_eq!(read_all(text.as_bytes(), None).unwrap().1, boards, "{text}");
    }
    let whole = &links[0];
    for len in 0..whole.len() {
        assert!(read_all(&whole.as_bytes()[..len], Some(Format::Link)).is_err());
    }
}

#[test]
fn a_link_hides_no_grid_beside_it() {
    let boards = ["*..\n..*".parse().unwrap()];
    let link = link("32", &boards[0]);
    for text in [
        format!("*..\n...\n\n{link}\n"),
        format!("see {link}\n\n0,1\n1,0\n"),
    ] {
        let error = read_all(text.as_bytes(), None).unwrap_err();
        assert_eq!(error.formats(), ["link", "grid"], "{text}");
    }
    for text in [
        format!("# from {link}\n*..\n..*\n"),
        format!("Look...\n{link}\n***\nbye\n"),
        format!("---\n---\n{link}\n"),
    ] {
        assert_eq!(read_all(text.as_bytes(), None).unwrap().1, boards);
    }
}

#[test]
fn each_text_form_is_found_and_read() {
    let view = "[view]\nFUU\nUUU\n";
    for (text, format, boards) in [
        ("?b=32&m=gg\n?m=40&b=32\n", Format::Link, "*../..* ..*/..."),
        ("5x1x1\nH01FH\n", Format::Mine, "...*."),
        ("3x2x3\n?3H\n?MH\n", Format::Mine, "*../**."),
        (
            &format!("{META}[real]\n*10\n110\n\n{view}"),
            Format::Board,
            "*../...",
        ),
        (
            &format!("{META}{view}[real]\n*10\n110\n"),
            Format::Board,
            "*../...",
        ),
        (
            "4 5 2\n0 0\n3 4\n",
            Format::Coords,
            "*..../...../...../....*",
        ),
        (
            "Player: A\nBoard:\n*00\n000\nEvents:\n0.0 start\n",
            Format::RawVf,
            "*../...",
        ),
        (
            "Width: 3\nHeight: 1\nBoard:\n*00\nEvents:\n0.0 start\nBoard:\n0*0\n",
            Format::RawVf,
            "*..",
        ),
        ("P1\n3 1\n1 0 0\nmade in 2010\n", Format::Pbm, "*.."),
    ] {
        for given in [None, Some(format)] {
            let (found, read) = read_all(text.as_bytes(), given).expect(text);
            assert_eq!((found, &shown(&read)[..]), (format, boards), "{text:?}");
        }
    }
}

#[test]
fn a_text_form_without_a_whole_board_says_why() {
    for (text, kind, cause) in [
        ("?b=32&m=gggg", Kind::Mismatch, "more cells than a 2×3"),
        ("?b=32&m=gv", Kind::Mismatch, "more cells than a 2×3"),
        ("?b=32&m=gz", Kind::Truncated, "m= has 1 of the 2"),
        ("?b=32&m=gg ?b=32", Kind::Truncated, "b= but no m="),
        ("5x1x1\nHH1FH\n", Kind::Ambiguous, "the flag at (0, 3)"),
        ("?b=4&m=g", Kind::Range, "b=4 is no size"),
        (
            "3x2x2\nF2H\nHHH\n",
            Kind::Mismatch,
            "a position, not a board",
        ),
        (
            &format!("{META}[view]\nFUU\nUUU\n"),
            Kind::Truncated,
            "no [real]",
        ),
        (
            &format!("{META}[real]\n**1\n221\n"),
            Kind::Mismatch,
            "says 1 mines",
        ),
        (
            &format!("{META}[real]\n*10\n110\n000\n"),
            Kind::Mismatch,
            "more rows",
        ),
        ("5x1x1\nHH1HF\n", Kind::Mismatch, "the 1 at (0, 2) has 0"),
        (
            "2x3x1\nHH\n0H\nHM\n",
            Kind::Mismatch,
            "the 0 at (1, 0) has 1",
        ),
        ("4 5 3\n0 0\n3 4\n", Kind::Truncated, "mine 3 of 3"),
        ("4 5 2\n1 1\n4 5\n", Kind::Range, "(4, 5) is off"),
    ] {
        let error = read_all(text.as_bytes(), None).expect_err(text);
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
        assert_eq!(error.kind(), kind, "{text:?}");
    }
}

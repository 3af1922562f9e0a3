use std::io::Read;

use fastrand::Rng;
use lastmove::InputErrorKind as Kind;
use lastmove::mines::{Analyzer, Board, Format, Question, Reader, Report, Solver};
use lastmove::stones::Queries;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Dribble, read_all, written};
use crate::heap::peak;
use crate::oracle::random_board;

fn untidy(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let mut forms = vec![
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    forms.extend(
        ["\r\n", "\r", "\r\r\n", " \t\n", "\n  "]
            .map(|ending| text.replace('\n', ending).into_bytes()),
    );
    forms.extend(
        ["\t", "\u{a0}", "\u{3000}", "  "].map(|space| text.replace(' ', space).into_bytes()),
    );
    forms.extend(
        [marked, format!("\n \n{text}\n\n\n"), text.trim_end().into()].map(String::into_bytes),
    );
    forms
}

#[test]
fn every_format_is_written_found_and_read_however_it_is_saved() {
    let mut rng = Rng::with_seed(30);
    let small = (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols)));
    for (rows, cols) in small.chain([
        (9, 9),
        (16, 30),
        (10, 10),
        (2, 63),
        (64, 64),
        (3, 65),
        (49, 80),
        (254, 255),
        (2, 40_000),
    ]) {
        for &format in Format::WRITABLE
            .iter()
            .filter(|format| format.can_hold(rows, cols))
        {
            for (count, percent) in [(1, 0), (1, 20), (3, 30), (2, 100)] {
                let boards: Vec<_> = (0..count)
                    .map(|_| random_board(&mut rng, rows, cols, percent))
                    .collect();
                let mut forms = vec![written(format, &boards)];
                let mut own = Vec::new();
                format.write_all(&mut own, &boards).unwrap();
                assert!(own == forms[0], "{format} {rows}×{cols}");
                // Where no cell is a dot, a space may be one.
                let has_dots = |board: &Board| board.mines().count() < rows * cols;
                let takes_spaces = format != Format::Grid || boards.iter().all(has_dots);
                if !format.is_binary() && takes_spaces && rows * cols < 500 {
                    forms.extend(untidy(str::from_utf8(&forms[0]).unwrap()));
                }
                for bytes in forms {
                    let expected = Ok((format, boards.clone()));
                    let found = read_all(Dribble(&bytes, rng.fork()), None)
                        .map_err(|error| error.to_string());
                    assert!(
                        found == expected,
                        "{format} {rows}×{cols}: {:?}",
                        String::from_utf8_lossy(&bytes[..bytes.len().min(99)])
                    );
                    assert!(
                        read_all(&bytes[..], Some(format)).map_err(|error| error.to_string())
                            == expected,
                        "{format} {rows}×{cols}"
                    );
                }
            }
        }
    }
}

#[test]
fn other_spellings_give_the_same_board() {
    let board = Board::with_mines(3, 4, [(0, 3), (2, 0)]).unwrap();
    for text in [
        "...x\n....\nM...\n",
        "001*\n1111\n*100\n",
        "0 0 1 *\n1 1 1 1\n* 1 0 0\n",
        ".,.,.,m\n.,.,.,.\nX,.,.,.\n,,,\n",
        ".; .; .; *;\n.; .; .; .;\n*; .; .; .;\n",
        "\".\",\".\",\".\",\"*\"\n\".\",\".\",\".\",\".\"\n\"*\",\".\",\".\",\".\"\n",
        "3 4\n...*\n....\n*...\n",
        "1\n3 4 3\n2 0\n0 3\n2 0\n",
        "1\n3 4 2 +2 0 0 03",
        "04 03 00 02 00 02 03 00\n",
        "04 03\n00 02\n00 02\n03 00\n",
        "P1\n# a comment\n4 3\n0 0 0 1\n0 0 0 0 # another\n1 0 0 0\n",
        "Width: 4\nHeight: 3\n...*\n....\n*...\nMode: x\n",
        "P1 4 3 000100001000",
        "Program: X\nPlayer: Zoë: 雷\n\nwidth: 4\nHeight: 3\nMines: 2\n\n\
         000*\n0000\n\n*000\nEvents:\n0.00 start\n0 lc 1 1\n",
        "RawVF_Version: Rev2\nHeight: 3\nWidth: 4\nBoard:\n000*\n0000\n*000\n0.00 lc 1 1\n",
    ] {
        for bytes in untidy(text).into_iter().chain([text.into()]) {
            let found = read_all(&bytes[..], None)
                .map(|(_, boards)| boards)
                .map_err(|error| error.to_string());
            assert_eq!(
                found,
                Ok(vec![board.clone()]),
                "{:?}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
    for (bytes, format) in [
        (
            &b"Player: \xd5\xc5\xe9\nWidth: 4\nHeight: 3\nBoard:\n000*\n0000\n*000\nEvents:\n"[..],
            None,
        ),
        (b"P4\r\n4 3\r\n\x10\x00\x80", None),
        (b"P4 4 3\n\x1f\x0a\x8d", None),
        (b"0 0 0 1\n0 0 0 0\n1 0 0 0\n", Some(Format::Pbm)),
        (b"0403000200020300", Some(Format::Mbf)),
    ] {
        assert_eq!(
            read_all(bytes, format).unwrap().1,
            std::slice::from_ref(&board)
        );
    }
}

#[test]
fn utf16_is_read_wherever_a_read_cuts_it() {
    let text = format!("\u{feff}{}", "💣⬜\n⬜⬜\n".repeat(9000));
    let expected = Board::with_mines(18_000, 2, (0..9000).map(|pair| (2 * pair, 0))).unwrap();
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let mut bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
        let dribbled = read_all(Dribble(&bytes, Rng::with_seed(32)), None).unwrap();
        assert!(dribbled.1 == [expected.clone()]);
        assert!(read_all(&bytes[..], None).unwrap() == dribbled);
        bytes.push(b'.');
        assert_eq!(read_all(&bytes[..], None).unwrap_err().line(), Some(18_001));
    }
}

#[test]
fn narrow_solved_grids_are_not_taken_for_headers() {
    for (text, rows, cols) in [
        ("1 1\n* 1\n1 1\n", 3, 2),
        ("0\n0\n1\n*\n", 4, 1),
        ("11\n*1\n", 2, 2),
        ("0000\n0111\n01*1\n", 3, 4),
        ("111\n1*1\n", 2, 3),
    ] {
        let (format, boards) = read_all(text.as_bytes(), None).unwrap();
        assert_eq!(
            (format, boards[0].rows(), boards[0].cols()),
            (Format::Grid, rows, cols),
            "{text:?}"
        );
    }
}

#[test]
fn faults_have_a_kind_a_line_and_a_cause() {
    let mut faults = Vec::new();
    for (text, kind, line, cause) in [
        (&b" \n"[..], Kind::Truncated, Some(1), "empty"),
        (b"..*\n..\n", Kind::Mismatch, Some(2), "width of 2"),
        (b"..*\n.?.\n", Kind::Syntax, Some(2), "'?' in column 1"),
        (b"*,,.\n.,,*\n", Kind::Syntax, Some(1), "column 1 is empty"),
        (
            b"Width: 2\nHeight: 1\nBoard:\n*1\n11\nEvents:\n",
            Kind::Mismatch,
            Some(5),
            "more rows",
        ),
        (b"10 11 01 10\n", Kind::Truncated, Some(1), "MBF"),
        (b"2 2\n* *\n2 2\n", Kind::Ambiguous, Some(1), "format uva"),
        (b"2 3\n..*\n", Kind::Mismatch, Some(2), "header says 2"),
        (b"2 3\n..\n.*\n", Kind::Mismatch, Some(2), "header says 3"),
        (
            b"1 3\n..*\n...\n0 0\n",
            Kind::Mismatch,
            Some(3),
            "more rows",
        ),
        (
            b"3 3\n..*\n...\n0 0\n",
            Kind::Mismatch,
            Some(4),
            "header says 3",
        ),
        (b"2\n2\n.*\n..\n", Kind::Truncated, Some(4), "board 2 of 2"),
        (b"1\n3 3 2\n0 0\n", Kind::Truncated, Some(3), "mine 2 of 2"),
        (b"1\n3 3 1\n0 3\n", Kind::Range, Some(3), "(0, 3) is off"),
        (b"1\n3 3 1\n-1 0\n", Kind::Range, Some(3), "negative"),
        (b"1\n3 3 1\n1.5 0\n", Kind::Syntax, Some(3), "\"1.5\""),
        (b"1\n3 3 1\n1#5 0\n", Kind::Syntax, Some(3), "#5"),
        (b"1\n3 3 1\n0 0\n1 1\n", Kind::Mismatch, Some(4), "goes on"),
        (
            b"1\n3 3 99999999999999999999999\n",
            Kind::Range,
            Some(2),
            "too large",
        ),
        (
            b"1\n4000000000 4000000000 1\n",
            Kind::Range,
            Some(2),
            "too large",
        ),
        (b"1\n4000000000 1000 1\n", Kind::Range, Some(2), "too large"),
        (b"1\n0 3 0\n", Kind::Range, Some(2), "needs a row"),
        (
            b"Width: 2\nHeight: 1\nMines: 2\nBoard:\n*0\nEvents:\n",
            Kind::Mismatch,
            Some(3),
            "Mines: 2",
        ),
        (
            b"Width: 2\nHeight: 2\nBoard:\n*0\nEvents:\n",
            Kind::Mismatch,
            Some(4),
            "header says 2",
        ),
        (
            b"Width: 2\nHeight: 1\nBoard:\n*0\n00\nEvents:\n",
            Kind::Mismatch,
            Some(5),
            "more rows",
        ),
        (b"P1\n2 2\n0 1 0\n", Kind::Truncated, Some(3), "header says"),
        (b"P1\n2 1\n0 1 0\n", Kind::Mismatch, Some(3), "more cells"),
        (
            b"P4\n16000000 4000000000\n\0",
            Kind::Truncated,
            None,
            "header says",
        ),
        (
            b"P5\n2 1\n255\n\0\0",
            Kind::Unsupported,
            Some(1),
            "P1 or P4",
        ),
        (b"\x02\x02\0\x01\x02\0", Kind::Range, None, "off the 2×2"),
        (b"\x02\x02\0\x02\x01\0\x01\0", Kind::Mismatch, None, "twice"),
        (
            b"\x09\x09\0\x0a\x01\x01",
            Kind::Unsupported,
            None,
            "10 mines",
        ),
        (b"*rmv\0\x01\0\0", Kind::Truncated, None, "cut short"),
        (
            b"\x11\x4d\x05\0\0\x07\xe4\x01",
            Kind::Unsupported,
            None,
            "a sound replay",
        ),
        (
            b"\x34\x91\x07\xe2\x1c\x05\x01\x02",
            Kind::Unsupported,
            None,
            "a sound replay",
        ),
        (
            b"\x03\xe0\0\x10\x1e\0\x63\x10",
            Kind::Unsupported,
            None,
            "a sound replay",
        ),
    ] {
        let shown = String::from_utf8_lossy(text);
        match read_all(text, None) {
            Err(error)
                if (error.kind(), error.line()) == (kind, line)
                    && error.to_string().contains(cause) => {}
            other => faults.push(format!("{shown:?}: {other:?}")),
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_fault_deep_in_a_long_list_has_its_line() {
    for ending in ["\n", "\r\n"] {
        let text = format!(
            "1\n900 900 50001\n{}900 1\n{}",
            "899 12\n".repeat(30_000),
            "1 1\n".repeat(20_000)
        );
        assert_eq!(
            read_all(text.replace('\n', ending).as_bytes(), None)
                .unwrap_err()
                .line(),
            Some(30_003)
        );
    }
}

fn mangled(seed: u64) -> Vec<u8> {
    let mut rng = Rng::with_seed(seed);
    let (side, format) = (
        rng.usize(1..12),
        Format::WRITABLE[rng.usize(..Format::WRITABLE.len())],
    );
    let mut bytes = written(
        format,
        &[(); 2].map(|()| random_board(&mut rng, side, side, 25)),
    );
    match (rng.u8(..4), format) {
        (0, Format::Mbf) => {
            bytes = bytes
                .iter()
                .flat_map(|byte| format!("{byte:02x} ").into_bytes())
                .collect()
        }
        (0, Format::Pbm) => bytes = b"P1\n3 2 # size\n0 1 0\n110\n".to_vec(),
        (0, _) => bytes = rng.choice(untidy(str::from_utf8(&bytes).unwrap())).unwrap(),
        _ => {}
    }
    for _ in 0..rng.usize(1..5) {
        let (at, other) = (rng.usize(..=bytes.len()), rng.usize(..=bytes.len()));
        let inserts: [&[u8]; 9] = [
            b"\n",
            b" ",
            b"0",
            b"-",
            b"4000000000",
            b"99999999999999999999",
            b"\xff\xfe",
            b"\r",
            &[rng.u8(..)],
        ];
        match rng.u8(..5) {
            0 => bytes.truncate(at),
            1 => drop(bytes.drain(at..(at + 3).min(bytes.len()))),
            2 => drop(bytes.splice(at..at, bytes[other..].to_vec())),
            _ => drop(bytes.splice(at..at, rng.choice(inserts).unwrap().to_vec())),
        }
    }
    bytes
}

/// The width is capped here, since a real board of millions of columns does need megabytes.
fn judge_all(source: impl Read, format: Option<Format>) -> Result<Vec<Report>, String> {
    let start = |cols| {
        let cols = if cols < 9999 { cols } else { 0 };
        Analyzer::new(cols, Question::classic(), Solver::new())
    };
    let mut reader = Reader::new(source, format).map_err(|error| error.to_string())?;
    let mut verdicts = Vec::new();
    while let Some(judge) = reader.read_into(start).map_err(|error| error.to_string())? {
        verdicts.push(judge.finish().unwrap());
    }
    Ok(verdicts)
}

fn bad_bytes() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![
        4 => any::<u64>().prop_map(mangled),
        1 => any::<Vec<u8>>(),
        1 => "[0-9 *.\n]{0,30}".prop_map(String::into_bytes),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(31),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn mangled_input_never_panics_hangs_or_allocates_much(bytes in bad_bytes()) {
        for format in Format::WRITABLE.iter().copied().map(Some).chain([None]) {
            let (whole, heap) = peak(|| judge_all(&bytes[..], format));
            prop_assert!(heap < 1 << 20, "{heap} bytes");
            prop_assert_eq!(judge_all(Dribble(&bytes, Rng::with_seed(0)), format), whole);
        }
        if let Ok(mut queries) = Queries::new(&bytes[..]) {
            let mut count = 0;
            while let Ok(Some(batch)) = queries.next_batch() {
                count += batch.len();
            }
            prop_assert!(count <= bytes.len() / 4);
        }
    }
}

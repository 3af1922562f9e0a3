//! Memory that the system refuses to a reader gives an error: no abort, and no other reading.

use std::error::Error;
use std::fmt::Debug;
use std::io;

use lastmove::mines::{Board, Format, Reader};
use lastmove::{InputError, InputErrorKind, graph};

use crate::heap::capped;

/// Runs `read` under ever larger caps, until it gives what it does without one.
#[track_caller]
fn refused_and_then_right<T: PartialEq + Debug>(read: impl Fn() -> Result<T, InputError>) {
    const FIRST_CAP: usize = 3 << 20;
    let mut cap = FIRST_CAP;
    let found = loop {
        match capped(cap, &read) {
            Err(error) if error.kind() == InputErrorKind::Io => {
                let source = error.source().unwrap().downcast_ref::<io::Error>();
                assert_eq!(source.unwrap().kind(), io::ErrorKind::OutOfMemory);
                assert!(error.to_string().contains("not enough memory"), "{error}");
            }
            found => break found.map_err(|error| error.to_string()),
        }
        cap += cap / 4;
    };
    assert!(cap > FIRST_CAP, "too small to show anything: {found:?}");
    assert_eq!(found, read().map_err(|error| error.to_string()));
}

#[track_caller]
fn check_boards(text: String) {
    refused_and_then_right(|| {
        let mut reader = Reader::new(text.as_bytes(), None)?;
        let add = |mines, board: Result<Board, _>| Ok(mines + board?.mines().count());
        reader.boards().try_fold(0, add)
    });
}

#[test]
fn long_rows_and_lists() {
    const WIDE: usize = 1 << 24;
    check_boards(format!("1\n2 {WIDE} 1\n0 5\n"));
    check_boards(format!("1\n8192 8192 500000\n{}", "1 2\n".repeat(500_000)));
    check_boards(format!("P4 {WIDE} 1\n{}", "@".repeat(WIDE / 8)));
    check_boards(format!("*{}\n", ".".repeat(WIDE - 1)));
    check_boards(format!("1100000x1x1\nM{}\n", "H".repeat(1_099_999)));
}

#[test]
fn loose_grids_of_every_shape() {
    // Each count is just past a power of two, where a vector has the most room to spare.
    const MANY: usize = (1 << 16) + 1;
    let numbers =
        |separator: &str| Vec::from_iter((0..MANY).map(|n| n.to_string())).join(separator);
    check_boards(format!("#{}\n", "_".repeat(255)).repeat(2049));
    check_boards("#\n_\n".repeat(MANY));
    check_boards("#_\n\n".repeat(MANY));
    check_boards("1 2\n#_\n".repeat(MANY));
    check_boards(format!("#{}", "_".repeat(8 * MANY)));
    check_boards(format!("x{}\n", ",".repeat(8 * MANY)).repeat(2));
    check_boards(format!("{}\n#{}", numbers(","), ",_".repeat(MANY - 1)));
    check_boards(format!("#,_\n{}", numbers(",1\n")));
    check_boards(format!("[{}]", "[1],".repeat(MANY)));
    check_boards(format!("[{}]", "1;0;".repeat(2 * MANY)));
}

#[test]
fn matrices() {
    let cells = [1, 0, 0, 0].repeat(1 << 20);
    refused_and_then_right(|| {
        Ok(Board::from_matrix(2048, 2048, &cells, None)?
            .mines()
            .count())
    });
}

#[test]
fn writers_take_no_memory_for_a_row() {
    let board = Board::with_mines(1, 1 << 22, [(0, 5)]).unwrap();
    for format in [
        Format::Grid,
        Format::Uva,
        Format::Hdu,
        Format::RawVf,
        Format::Pbm,
    ] {
        capped(1 << 10, || format.write_all(&mut io::sink(), [&board])).unwrap();
    }
}

#[test]
fn graphs() {
    let complete = format!("~?O?{}", "~".repeat(1024 * 1023 / 12));
    let named = (0..30_000).map(|edge| format!("a{edge} b{edge}\n"));
    let long_name = format!("a {}", "b".repeat(2 << 20));
    for text in [
        complete,
        named.collect(),
        long_name,
        "a b\n".repeat(270_000),
        "a,b\n".repeat(270_000),
        format!("2 140000\n{}", "1 2 3\n".repeat(140_000)),
        format!("p td 2 140000\n{}", "1 2\n".repeat(140_000)),
        format!("{}\n", "1".repeat(400)).repeat(400),
        (0..30_000).map(|a| format!("a{a}: b{a}\n")).collect(),
    ] {
        refused_and_then_right(|| {
            let list = graph::Reader::new(text.as_bytes(), None).next().unwrap()?;
            Ok(list.graph.edges().len())
        });
    }
}

#[test]
fn the_command_exits_1() {
    if !crate::run::can_limit_memory() {
        return;
    }
    let wide = "20 16777216 1\n0 5\n";
    // This much input takes long enough for more threads to start.
    let late = format!("2\n{}1 1 0\n{wide}", " ".repeat(4 << 20));
    for (kilobytes, args, input) in [
        (
            100_000,
            "convert --to pbm",
            "1\n32768 32768 1\n5 0\n".into(),
        ),
        (30_000, "mines --json", format!("1\n{wide}")),
        (30_000, "judge mines", late),
        (30_000, "convert --to grid", "*.\n..\n\n".repeat(1 << 20)),
        (30_000, "mines --moves", "1\n8000 8000 1\n5 0\n".into()),
        (30_000, "convert --to edges", "1\n8000 8000 1\n5 0\n".into()),
        (
            30_000,
            "validate mines --max-side 32768",
            "1\n32768 32768 0\n".into(),
        ),
    ] {
        let script = format!("ulimit -v {kilobytes}; exec \"$0\" {args}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, crate::run::BINARY]);
        crate::run::finish(&mut shell, input).exits(1, &["not enough memory"]);
    }
}

//! A program that keeps the command as a child gets each answer before it writes the next case.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use lastmove::mines::{Board, Dealer, Format};

use super::written;
use crate::run::{lastmove, run};

/// Only a command that waits for more input takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Writes one case at a time, and expects the lines that the whole input gives at once.
#[track_caller]
fn converse(args: &str, cases: &[impl AsRef<[u8]>]) {
    let whole: Vec<&[u8]> = cases.iter().map(AsRef::as_ref).collect();
    let expected = run(args, whole.concat()).exits(0, &[]);
    assert_eq!(expected.lines().count(), cases.len(), "{args}");

    let mut command = lastmove(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || output.lines().try_for_each(|line| sender.send(line)));
    for (case, line) in whole.iter().zip(expected.lines()) {
        input.write_all(case).unwrap();
        let Ok(answer) = answers.recv_timeout(PATIENCE) else {
            panic!("{args}: no answer to {:?}", String::from_utf8_lossy(case));
        };
        assert_eq!(answer.unwrap(), line, "{args}");
    }
    drop(input);
    assert!(child.wait().unwrap().success(), "{args}");
}

/// What a format writes for each board, with the count before the first.
fn cases(format: Format, boards: &[Board]) -> Vec<Vec<u8>> {
    let mut cases = Vec::new();
    for board in boards {
        let mut case = written(format, std::slice::from_ref(board));
        match format {
            Format::Grid if board.rows() == 1 => case.extend(b"\n\n"),
            Format::Grid => case.push(b'\n'),
            Format::Uva => case.truncate(case.len() - "0 0\n".len()),
            Format::KickStart | Format::Hdu => drop(case.drain(.."1\n".len())),
            _ => {}
        }
        cases.push(case);
    }
    if matches!(format, Format::KickStart | Format::Hdu) {
        cases[0].splice(..0, format!("{}\n", boards.len()).into_bytes());
    }
    cases
}

fn boards() -> Vec<Board> {
    let sizes = [(9, 10), (1, 0), (2, 1), (64, 800), (10, 0), (32, 200)];
    let deal = |(side, mines)| Dealer::new(side, side, mines, 1).unwrap().deal();
    sizes.map(deal).into()
}

#[test]
fn mines_answers_each_board_of_a_named_format() {
    let mut boards = boards();
    for _ in 0..boards.len() {
        boards.rotate_left(1);
        for &format in Format::WRITABLE {
            let args = format!("mines --json --format {format}");
            converse(&args, &cases(format, &boards));
        }
    }
}

#[test]
fn mines_answers_each_board_of_the_other_text_forms() {
    for (options, case) in [
        ("grid", "[[0, 1], [0, 0]]\n"),
        ("grid", "0,1,0\n0,0,0\n,,\n"),
        ("grid", "*,1\r\n1,1\r\n\r\n"),
        ("grid --mine 1", "0 1 0\n0 0 0\n\n"),
        ("mbf", "03 02 00 01 02 01\n"),
        ("pbm", "P1\n2 2\n0 1\n0 0\n"),
        ("coords", "2 3 1\n0 0\n"),
        ("mine", "2x2x1\nF1\n11\n"),
        ("link", "?b=32&m=gg\n"),
    ] {
        converse(&format!("mines --json --format {options}"), &[case; 3]);
    }
}

#[test]
fn the_judges_answer_each_case() {
    converse("judge stones", &["4\n2 3\n", "3 5\n", "5 7\r\n", "0 1\n"]);
    let cases = cases(Format::Hdu, &vec![boards(); 100].concat());
    assert!(
        cases.concat().len() > 550 << 10,
        "too few for more threads to start"
    );
    converse("judge mines", &cases);
}

use lastmove::InputErrorKind as Kind;
use lastmove::contest::{Problem, Validator};
use lastmove::mines::Format;

use super::wrong::{Mistake, mines_answer};
use crate::oracle::random_board;
use crate::run::run;

#[track_caller]
fn refuses(problem: Problem, input: &str, kind: Kind, message: &str) {
    let error = Validator::new(problem).validate(input.as_bytes());
    let error = error.expect_err(input);
    assert!(error.to_string().contains(message), "{input:?}: {error}");
    assert_eq!(error.kind(), kind, "{input:?}");
}

#[test]
fn each_fault_of_spelling_has_its_line_case_and_cause() {
    for (input, message) in [
        ("1\r\n2 3\r\n", "line 1: expected a line feed after the"),
        ("1\n2 3\r\n", "a Windows line ending"),
        ("\u{feff}1\n2 3\n", "byte order mark"),
        ("1\n2  3\n", "line 2: case 1: expected the second pile"),
        ("1\n 2 3\n", "the first pile, but found a space"),
        ("1\n2 3 \n", "after the second pile, but found a space"),
        ("1\n2\t3\n", "found a tab"),
        ("1\n2\n3\n", "expected a space after the first pile"),
        ("2\n2 3\n\n2 3\n", "line 3: case 2: expected the first pile"),
        ("1\n2 3\n\n", "line 3: expected the end of the input"),
        ("1\n2 3\n4 5\n", "after case 1, the last that line 1"),
        ("1\n02 3\n", "the first pile has a leading zero"),
        ("1\n+2 3\n", "found '+'"),
        ("1\n2 -3\n", "found '-'"),
        ("1\n2.0 3\n", "found '.'"),
        ("1\n2 \x1b\n", "found the byte 0x1b"),
    ] {
        refuses(Problem::Stones, input, Kind::Syntax, message);
    }
    for input in ["", "1\n", "1\n2 3", "2\n2 3\n"] {
        refuses(Problem::Stones, input, Kind::Truncated, "found the end");
    }
}

#[test]
fn the_limits_are_those_of_the_contests() {
    for (input, message) in [
        ("0\n", "cases is 0, but must be from 1 to 10000"),
        ("10001\n", "cases is 10001"),
        ("1\n0 3\n", "first pile is 0, but must be from 1 to 5000"),
        ("1\n3 5001\n", "line 2: case 1: the second pile is 5001"),
        ("1\n3 18446744073709551619\n", "beyond 64 bits"),
    ] {
        refuses(Problem::Stones, input, Kind::Range, message);
    }
    for (input, message) in [
        ("51\n", "must be from 1 to 50"),
        ("1\n1001 1 0\n", "rows is 1001, but must be from 1 to 1000"),
        ("1\n1 0 0\n", "columns is 0"),
        ("1\n2 2 5\n", "line 2: case 1: 5 mines do not fit"),
        ("1\n2 3 1\n2 0\n", "row is 2, but must be from 0 to 1"),
        ("1\n2 3 1\n0 3\n", "line 3: case 1: a mine's column is 3"),
    ] {
        refuses(Problem::Mines, input, Kind::Range, message);
    }
    let stones = format!("10000\n{}", "1 5000\n".repeat(10_000));
    let mines = format!("50\n{}", "1000 1000 1\n999 0\n".repeat(50));
    assert!(run("validate stones", stones).ok().contains("10000 cases"));
    assert!(run("validate mines", mines).ok().contains("50 cases"));
}

#[test]
fn mines_are_distinct_and_a_broken_promise_names_its_cell() {
    let twice = "1\n3 3 3\n1 2\n0 0\n1 2\n";
    let message = "line 5: case 1: the mine at 1,2 is listed twice";
    refuses(Problem::Mines, twice, Kind::Mismatch, message);
    let shared = "2\n1 1 0\n4 4 2\n2 2\n0 0\n";
    let words = ["standard input: line 3: case 2: the promise", "at 1,1 "];
    assert_eq!(run("validate mines", shared).exits(2, &words), "");
    run("validate mines --allow-shared", shared).ok();
}

#[test]
fn random_boards_pass_exactly_when_they_keep_the_promise() {
    let mut rng = fastrand::Rng::with_seed(15);
    let mut passed = 0;
    for _ in 0..500 {
        let board = random_board(&mut rng, 7, 8, 15);
        let mut input = Vec::new();
        Format::Hdu.write_all(&mut input, [board]).unwrap();
        let input = String::from_utf8(input).unwrap();
        let answer = Problem::Mines.answer(input.as_bytes()).ok();
        assert_eq!(answer, mines_answer(&input, Mistake::None), "{input}");
        passed += u32::from(answer.is_some());
    }
    assert!((50..450).contains(&passed), "{passed}");
}

#[test]
fn flags_change_the_limits_and_every_file_is_checked() {
    let wide = "1\n0 18446744073709551615\n";
    run("validate stones", wide).exits(2, &["first pile is 0"]);
    let flags = "--min-pile 0 --max-pile 18446744073709551615";
    run(&format!("validate stones {flags}"), wide).ok();
    run("validate stones stones.in --max-cases 4", "").exits(2, &["stones.in: line 1"]);
    run("validate stones --min-pile 9 --max-pile 8", "").exits(2, &["is above"]);
    run("validate mines --max-side 2000", "1\n2000 1 0\n").ok();
    let huge = "1\n1000000 1000000 0\n";
    run("validate mines --max-side 1000000", huge).exits(2, &["line 2: case 1"]);
    let out = run("validate stones 4x4.txt stones.in", "").exits(2, &["4x4.txt: line 1"]);
    assert_eq!(out, "stones.in: valid, 5 cases\n");
    run("validate stones missing.in", "").exits(1, &["missing.in"]);
}

#[test]
fn judge_names_the_first_cases_that_break_the_promise() {
    let [kept, broken] = ["3 3 0\n", "4 4 2\n0 0\n2 2\n"];
    let one = format!("3\n{kept}{broken}{kept}");
    run("judge mines", one).exits(0, &["1 of 3 cases breaks", "(case 2)"]);
    let many = format!("24\n{}", [kept, broken].concat().repeat(12));
    let named = "(cases 2, 4, 6, 8, 10, 12, 14, 16, 18, 20 and 2 more)";
    run("judge mines --classic", many).exits(0, &["12 of 24 cases break ", named]);
}

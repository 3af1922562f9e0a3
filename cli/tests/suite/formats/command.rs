//! `convert`, `--mine`, and links as arguments.

use std::fs;

use fastrand::Rng;
use lastmove::mines::Format;
use serde_json::Value;

use super::{read_all, written};
use crate::oracle::random_board;
use crate::run::{data, run};

#[test]
fn any_input_converts_to_any_writable_format() {
    let text = fs::read(data("formats/beginner.txt")).unwrap();
    let board = read_all(&text[..], None).unwrap().1.remove(0);
    let inputs = "formats/beginner.mbf - formats/beginner.rawvf";
    let thrice = [board.clone(), board.clone(), board];
    for &format in Format::WRITABLE {
        let converted = run(&format!("convert {inputs} --to {format}"), &text);
        assert_eq!(converted.bytes, written(format, &thrice), "{format}");
        converted.ok();
    }
}

#[test]
fn a_conversion_that_fails_writes_nothing() {
    for (args, input, cause) in [
        (
            "--to kickstart",
            "*.\n..\n\n*..\n...\n",
            "cannot hold a 2×3",
        ),
        ("--to grid", "*.\n..\n\n*..\n..\n", "line 5"),
        ("--to edges", "*.\n..\n\n.*\n..\n", "takes one board"),
        ("--to avf", "*.\n..\n", "possible values"),
        ("4x4.txt - --to hdu", "", "empty"),
    ] {
        let ran = run(&format!("convert {args}"), input);
        assert_eq!(ran.exits(2, &[cause]), "");
    }
}

#[test]
fn the_edges_of_a_board_have_its_value() {
    let json = |args, input: &str| serde_json::from_str::<Value>(&run(args, input).ok()).unwrap();
    let mut rng = Rng::with_seed(60);
    for percent in [0, 100].into_iter().chain(5..30) {
        let board = random_board(&mut rng, 12, 14, percent).to_string();
        let report = json("mines --json", &board);
        let graph = json("graph --json", &run("convert --to edges", &board).ok());
        let count = |key: &str| report[key].as_u64().unwrap();
        assert_eq!(graph["grundy"], count("grundy"), "{board}");
        assert_eq!(graph["vertices"], count("bbbv"), "{board}");
    }
}

#[test]
fn a_named_mine_settles_a_doubt() {
    for (text, mine, board) in [
        ("@..\n..@\n", "@", "*..\n..*\n"),
        ("ab\nbb\n", "b", ".*\n**\n"),
        ("*1x\n11x\nxxx\n*xx\n", "*", "*..\n...\n...\n*..\n"),
        ("-1,-2,0\n0,0,0\n", "-2", ".*.\n...\n"),
        ("0 0 0 5\n0 0 0 0\n5 0 0 0\n", "5", "...*\n....\n*...\n"),
    ] {
        run("convert --to grid", text).exits(2, &["--mine"]);
        let named = run(&format!("convert --to grid --mine {mine}"), text);
        assert_eq!(named.ok(), board, "{text:?}");
    }
    run("mines --mine @", "*..\n...\n").exits(2, &["@"]);
}

#[test]
fn an_inferred_mine_is_told() {
    let text = "#10\n110\n";
    assert!(run("mines", text).ok().contains("Took '#' for a mine"));
    let converted = run("convert --to grid", text);
    assert_eq!(converted.exits(0, &["Took '#' for a mine"]), "*..\n...\n");
    assert_eq!(run("mines --json", text).ok().lines().count(), 1);
    assert!(!run("mines --mine #", text).ok().contains("Took"));
    assert!(!run("mines", "*10\n110\n").ok().contains("Took"));
}

#[test]
fn a_link_can_be_the_argument() {
    let site = "https://llamasweeper.com/#/game/board-editor";
    let converted = run(&format!("convert {site}?b=32&m=gg --to grid"), "");
    assert_eq!(converted.ok(), "*..\n..*\n");
    run(&format!("mines {site}?b=32&m=g!g"), "").exits(2, &["the link", "is cut"]);
}

#[test]
fn a_refusal_names_the_flags_that_read_the_text() {
    for (text, readings) in [
        (
            "1\n1\n0\n",
            &[("kickstart", ".\n"), ("grid", "*\n*\n.\n")][..],
        ),
        ("3 2\n1\n2 0\n", &[("coords", "..\n..\n*.\n")]),
        ("3x1x1\nFHH\n", &[("mine", "*..\n")]),
        ("* *\n* *\n", &[("grid", "**\n**\n")]),
    ] {
        for (format, board) in readings {
            let flag = format!("--format {format}");
            assert_eq!(run("mines", text).exits(2, &["line 1", &flag]), "");
            let args = format!("convert --to grid {flag}");
            assert_eq!(run(&args, text).exits(0, &[]), *board);
        }
    }
}

#[test]
fn the_ending_of_a_file_settles_two_readings() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("case.in");
    fs::write(&path, "1\n1\n0\n").unwrap();
    let report = run(&format!("mines --json {}", path.display()), "").ok();
    assert!(
        report.contains(r#""rows":1,"cols":1,"mines":0,"#),
        "{report}"
    );
}

//! The stones commands, and the habits that all commands share.

use std::io::Read;
use std::process::Stdio;

use crate::run::{lastmove, run};

#[test]
fn stones_in_words_and_json() {
    assert_eq!(
        run("stones 5 3", "").ok(),
        "The first player wins: take 2 from the first pile and 1 from the second, leaving 3 and 2.\n"
    );
    assert_eq!(
        run("stones 7 5", "").ok(),
        "The second player wins: every move from 7 and 5 loses.\n"
    );
    assert_eq!(
        run("stones 3 5 --json", "").ok(),
        "{\"piles\":[3,5],\"winner\":\"first\",\"move\":[3,2]}\n"
    );
    assert_eq!(
        run("stones --json -- 0 0", "").ok(),
        "{\"piles\":[0,0],\"winner\":\"second\",\"move\":null}\n"
    );
    run("stones 2000000 1", "").exits(3, &["lastmove table build --max 2000000"]);
    run("stones 4000000000 1", "").exits(3, &["no further than 50000000"]);
    run("stones -1 1", "").exits(2, &["negative"]);
    run("stones 1 99999999999", "").exits(2, &["too large"]);
    run("stones 1 x", "").exits(2, &["not a whole number"]);
}

#[test]
fn judge_stones_answers_up_to_a_fault() {
    assert_eq!(
        run("judge stones stones.in", "").ok(),
        "Bob\nAlice\nBob\nBob\nAlice\n"
    );
    assert_eq!(
        run("judge stones -", "\u{feff}2\r\n0\u{a0}0\r\n0\t9").ok(),
        "Bob\nAlice\n"
    );
    assert_eq!(run("judge stones", "0\n").ok(), "");
    assert_eq!(
        run("judge stones", "3\n2 3\n1 2000000\n5 7\n").exits(3, &["--max 2000000"]),
        "Bob\nUndecided\nBob\n"
    );
    for (input, answers, words) in [
        ("", "", ["line 1", "empty"]),
        (
            "4000000000\n2 3\n",
            "Bob\n",
            ["line 2", "query 2 of 4000000000"],
        ),
        ("2\n2 3\n-5 7\n", "Bob\n", ["line 3", "negative"]),
        ("1\n2 three\n", "", ["line 2", "\"three\""]),
        (
            "1\n2 99999999999999999999999999999999\n",
            "",
            ["line 2", "too large"],
        ),
        ("1\n2 3\n5 7\n", "Bob\n", ["line 3", "goes on"]),
    ] {
        assert_eq!(
            run("judge stones", input).exits(2, &["standard input", words[0], words[1]]),
            answers
        );
    }
    run("judge stones missing.in", "").exits(1, &["missing.in"]);
}

#[test]
fn generated_queries_are_reproducible_and_mixed() {
    let input = run("generate stones --count 20000 --seed 5", "").ok();
    assert!(
        input
            .lines()
            .skip(1)
            .flat_map(str::split_whitespace)
            .all(|pile| (1..=5000).contains(&pile.parse().unwrap()))
    );
    assert!((6000..8000).contains(&run("judge stones", &input).ok().matches("Bob").count()));
    assert_ne!(
        input,
        run("generate stones --count 20000 --seed 6", "").ok()
    );
    assert_eq!(
        run("generate stones --count 3 --max 20000 --seed 7", "").ok(),
        "3\n6209 9198\n4491 3290\n6848 5027\n"
    );
    assert_eq!(
        run("generate stones --count 1 --max 1", "").ok(),
        "1\n1 1\n"
    );
}

#[test]
fn every_subcommand_has_help_with_examples() {
    let mut commands = vec![String::new()];
    let mut seen = 0;
    while let Some(command) = commands.pop() {
        let help = run(&format!("{command} --help"), "").ok();
        assert!(
            help.contains("Examples:\n  ") && help.contains(format!("lastmove{command} ").as_str()),
            "{help}"
        );
        let listed = help
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .map_while(|line| line.split_whitespace().next());
        commands.extend(
            listed
                .filter(|name| *name != "help")
                .map(|name| format!("{command} {name}")),
        );
        seen += 1;
    }
    assert_eq!(seen, 19);
    assert_eq!(
        run("--version", "").ok(),
        concat!("lastmove ", env!("CARGO_PKG_VERSION"), "\n")
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            run(&format!("completions {shell}"), "")
                .ok()
                .contains("disjoint")
        );
    }
    run("", "").exits(2, &["Usage"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = lastmove("generate stones --count 100000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_exit_1_and_said_once() {
    for args in [
        "stones 3 5",
        "judge mines boards.hdu",
        "mines boards.hdu",
        "mines --json --moves boards.hdu",
        "table export --format c",
    ] {
        let output = lastmove(args)
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (
                output.status.code(),
                message.matches("standard output").count()
            ),
            (Some(1), 1),
            "{args}: {message}"
        );
    }
}

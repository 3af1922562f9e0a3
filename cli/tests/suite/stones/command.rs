//! `stones`, `judge stones` and `generate stones`.

use sha2::{Digest, Sha256};

use crate::run::run;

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
    run("stones -1 1", "").exits(2, &["negative"]);
    run("stones 1 18446744073709551616", "").exits(2, &["too large"]);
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
        run(
            "judge stones --sieve-to 0",
            "4\n2 3\n37110 49899\n1 2000000\n5 7\n"
        )
        .exits(3, &["`lastmove judge stones --sieve-to 49899`"]),
        "Bob\nUndecided\nAlice\nBob\n"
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
fn any_piles_get_moves_values_and_partners() {
    for (args, json) in [
        (
            "3 1000000000",
            r#"{"piles":[3,1000000000],"winner":"first","move":[3,2]}"#,
        ),
        (
            "18446744073709551615 0 --moves",
            r#"{"piles":[18446744073709551615,0],"winner":"first","move":[0,0],"moves":[[0,0]]}"#,
        ),
        (
            "3 5 --moves --grundy",
            r#"{"piles":[3,5],"winner":"first","move":[3,2],"moves":[[2,3],[3,2]],"grundy":8}"#,
        ),
        (
            "5 7 --moves --grundy",
            r#"{"piles":[5,7],"winner":"second","move":null,"moves":[],"grundy":0}"#,
        ),
        ("4401", r#"{"pile":4401,"partner":10310}"#),
        ("0", r#"{"pile":0,"partner":0}"#),
        ("1", r#"{"pile":1,"partner":null}"#),
    ] {
        assert_eq!(
            run(&format!("stones {args} --json"), "").ok(),
            format!("{json}\n")
        );
    }
}

#[test]
fn a_refusal_says_what_goes_further() {
    for (args, words) in [
        (
            "7300001 9999999",
            "`lastmove stones 7300001 9999999 --sieve-to 9999999` goes further, in about",
        ),
        (
            "1152921504606846976 1555555555555555555",
            "no further than 50000000",
        ),
        (
            "4401 --sieve-to 0",
            "`lastmove stones 4401 --sieve-to 250000`",
        ),
        (
            "4401 --table stones-5000.v1.table",
            "table build --max 250000",
        ),
        ("99999999999", "no further than 50000000"),
        (
            "5000 20000 --moves --sieve-to 0",
            "--moves --sieve-to 20000",
        ),
        ("3 5001 --grundy", "the limit is 5000"),
        (
            "3 5001 --table stones-5000.v1.table",
            "table build --max 5001",
        ),
        (
            "3 5001 --moves --table stones-5000.v1.table",
            "table build --max 5001",
        ),
    ] {
        assert_eq!(run(&format!("stones {args}"), "").exits(3, &[words]), "");
    }
    run("stones 3 --moves", "").exits(2, &["<M>"]);
    run("stones 3 5 --sieve-to 50000001", "").exits(2, &["limit of 50000000"]);
    run("generate stones --count 1 --max 50000001", "").exits(2, &["limit of 50000000"]);
}

#[test]
fn a_b_file_is_complete_or_stops_at_the_first_unknown_pile() {
    let whole = run("table export --format partners --max 10000", "").ok();
    assert_eq!(
        format!("{:x}", Sha256::digest(&whole)),
        "e7da77d17e03d3a0a460ae1d181cc913c31c797ccd2a4cef84a0709353509465"
    );
    for options in ["--sieve-to 0", "--table stones-5000.v1.table"] {
        let ran = run(
            &format!("table export --format partners --max 9000 {options}"),
            "",
        );
        let next = format!("partner of {} ", ran.out.lines().count());
        let part = ran.exits(3, &[&next]);
        assert!(whole.starts_with(&part) && part.lines().count() > 1900);
    }
}

#[test]
fn judge_stones_answers_each_query_on_a_pipe_that_stays_open() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    use std::sync::mpsc;
    use std::time::Duration;

    let mut command = crate::run::lastmove("judge stones");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || {
        output
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    let many = "5 7\n".repeat(100) + "3";
    for (text, answer, count) in [
        ("105\n2 3\n", "Bob", 1),
        ("3 5\r\n", "Alice", 1),
        (&many, "Bob", 100),
        (" 5 ", "Alice", 1),
        ("37110\t49899\n", "Bob", 1),
        ("0 0\n", "Bob", 1),
    ] {
        input.write_all(text.as_bytes()).unwrap();
        for _ in 0..count {
            let heard = answers.recv_timeout(Duration::from_secs(60));
            assert_eq!(heard.as_deref(), Ok(answer), "after {text:?}");
        }
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

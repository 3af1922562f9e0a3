//! `stones`, `judge stones` and `generate stones`.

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

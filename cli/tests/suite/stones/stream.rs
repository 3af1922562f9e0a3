//! `lastmove stones -`

use serde_json::{Value, json};

use super::oracle::{moves_where, values_by_search};
use crate::run::run;

fn objects(out: &str) -> Vec<Value> {
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn every_small_position_gets_the_answer_of_the_rules() {
    let values = values_by_search(45, 45);
    let positions: Vec<_> = (0..=45)
        .flat_map(|a| (0..=45).map(move |b| (a, b)))
        .collect();
    let input: String = positions
        .iter()
        .map(|(a, b)| format!("{a} {b}\n"))
        .collect();
    for to in [0, 3] {
        let answers = objects(
            &run(
                &format!("stones - --json --grundy --moves --to {to}"),
                &input,
            )
            .ok(),
        );
        assert_eq!(answers.len(), positions.len());
        for (&(a, b), answer) in positions.iter().zip(answers) {
            assert_eq!(answer["piles"], json!([a, b]));
            assert_eq!(answer["grundy"], values[a as usize][b as usize]);
            assert_eq!(
                answer["moves"],
                json!(moves_where(a, b, |x, y| values[x][y] == to))
            );
            let winning = moves_where(a, b, |x, y| values[x][y] == 0);
            let chosen = winning.iter().any(|to| answer["move"] == json!(to));
            assert_eq!(chosen, !answer["move"].is_null());
            assert_eq!(chosen, !winning.is_empty());
        }
    }
}

#[test]
fn a_late_line_gets_what_its_piles_get_alone() {
    let positions = ["9999 4321", "7302 7303", "3 1000000000", "5 7", "0 10000"];
    for flags in ["--json", "--json --moves", ""] {
        let input = "3 5\n".repeat(100) + &positions.join("\n");
        let out = run(&format!("stones - {flags}"), input).ok();
        let alone = positions.map(|piles| run(&format!("stones {piles} {flags}"), "").ok());
        assert!(out.ends_with(&alone.concat()), "{flags}");
    }
}

#[test]
fn an_answer_in_words_takes_one_line() {
    assert_eq!(
        run("stones - --moves --grundy", "1 1\n2 3\nx\n").exits(2, &[]),
        "The first player wins: take 1 from the first pile and 1 from the second, leaving 0 and 0. \
         The Grundy value is 2. 1 winning move: take 1 from the first pile and 1 from the second, \
         leaving 0 and 0\n\
         The second player wins: every move from 2 and 3 loses. The Grundy value is 0.\n\
         Error in line 3: \"x\" is not a whole number\n"
    );
}

#[test]
fn lines_are_read_as_people_and_programs_write_them() {
    let clean = run("stones - --json", "3 5\n2 3\n").ok();
    let texts = [
        "3\t5\n2,3",
        "3,5\r\n2,3\r\n",
        "3 5\r2 3\r",
        "\u{feff}  3 , 5  \n\n\n+2;003\n,\n",
        "\"3\",\"5\"\n(2, 3)\n",
        "3.0,5.0\n2E+00 3.000000000000000000e+00\n",
        "003 005\n002,003\n",
        "[3,5]\n2\u{a0}3\n",
    ];
    for text in texts {
        assert_eq!(run("stones - --json", text).ok(), clean, "{text:?}");
    }
    let utf16 = "\u{feff}3\t5\r\n2\t3\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    assert_eq!(
        run("stones - --json", utf16.collect::<Vec<_>>()).ok(),
        clean
    );
    assert_eq!(run("stones - --json", "").ok(), "");
    let thousands = "1,000 2,050\n\"1,000\",\"2,050\"\n1,000;2050\n(1,000, 2_050)\n12,345\n";
    let plain = "1000 2050\n".repeat(4) + "12 345\n";
    assert_eq!(run("stones -", thousands).ok(), run("stones -", plain).ok());
}

#[test]
fn a_bad_line_gets_an_error_in_its_place() {
    let long = "1".repeat(50_000);
    let lines = [
        ("7", "two piles, and this has 1"),
        ("[]", "this has 0"),
        ("1 2 3", "this has 3"),
        ("-3 5", "negative"),
        ("3.5 2", "\"3.5\" is not a whole number"),
        ("1,000", "looks like one number"),
        ("12 050", "looks like one number"),
        ("\"1,234\"", "looks like one number"),
        ("1,000,000", "this has 3"),
        ("1.000 5", "thousands or decimals"),
        ("\u{1b}[2J 1", "\\u{1b}"),
        ("18446744073709551616 1", "too large"),
        (&long, "too long"),
        ("37110 49899", "`lastmove stones - --json --sieve-to 49899`"),
    ];
    let input: String = lines
        .iter()
        .map(|(line, _)| format!("{line}\n\n2 3\n"))
        .collect();
    let ran = run("stones - --json --sieve-to 0", input);
    let answers = objects(&ran.exits(2, &["14 lines", "line 1"]));
    assert_eq!(answers.len(), 2 * lines.len());
    for ((pair, (_, cause)), index) in answers.chunks(2).zip(lines).zip(0..) {
        assert_eq!(pair[0]["line"], 3 * index + 1);
        assert!(
            pair[0]["error"].as_str().unwrap().contains(cause),
            "{pair:?}"
        );
        assert_eq!(pair[1]["winner"], "second");
    }
    run("stones - --sieve-to 0", "37110 49899\n2 3\n").exits(3, &["1 line "]);
    run("stones - 3", "").exits(2, &["both piles"]);
}

#[test]
fn a_line_that_ends_in_a_broken_character_is_answered_without_more_input() {
    use std::io::Read;

    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the reader waits for more");
        }
    }
    for line in [&b"3 5\xe9\n"[..], b"3 5\xf0\x9f\n", b"3 5\xff\n"] {
        let mut positions = lastmove::stones::Positions::new(line.chain(Silent));
        assert!(matches!(positions.next(), Some((1, Err(_)))));
    }
}

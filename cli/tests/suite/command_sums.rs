//! `--moves --to` in the command. The lists themselves are checked with the library.

use crate::run::run;

#[test]
fn a_lost_position_has_moves_to_another_value() {
    let board = ".*.\n";
    let lines = [
        (
            "stones 2 3 --moves --to 4",
            "",
            "2 moves to the value 4:\n  take 1 from the first",
        ),
        (
            "stones 2 3 --moves --to 9",
            "",
            "No move leaves the value 9.\n",
        ),
        (
            "mines --moves --to 1",
            board,
            "2 clicks to the value 1 (row,column): 0,0 0,2\n",
        ),
        (
            "mines --moves --to 2",
            board,
            "No click leaves the value 2.\n",
        ),
        (
            "graph --moves --to 2",
            "Bw\n",
            "Leaves the value 2: delete vertex 1\n",
        ),
        (
            "graph --moves --to 3",
            "Bw\n",
            "No move leaves the value 3.\n",
        ),
    ];
    for (args, input, line) in lines {
        let out = run(args, input).ok();
        assert!(
            out.contains("second player wins") && out.contains(line),
            "{out}"
        );
    }
}

#[test]
fn only_the_list_changes() {
    let cases = [
        ("stones 3 5 --grundy", "", "moves"),
        ("mines expert.txt", "", "winning_clicks"),
        ("graph", "a b\nb c\nc c\n", "moves"),
    ];
    for (args, input, list) in cases {
        let answer = |to: &str| -> serde_json::Value {
            serde_json::from_str(&run(&format!("{args} --json --moves {to}"), input).ok()).unwrap()
        };
        let (mut winning, mut other) = (answer(""), answer("--to 2"));
        assert_eq!(answer("--to 0"), winning);
        assert_ne!(winning[list].take(), other[list].take());
        assert_eq!(winning, other);
        run(&format!("{args} --to 2"), input).exits(2, &["--moves"]);
        run(&format!("{args} --moves --to -1"), input).exits(2, &["negative"]);
    }
    run("stones 3 6000 --moves --to 1", "").exits(3, &["the limit is 5000"]);
}

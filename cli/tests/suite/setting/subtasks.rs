//! Suites within other limits than the contest's.

use std::fs;

use lastmove::contest::{Problem, Suite, SuiteError, Validator};
use lastmove::mines::Reader;

use super::wrong::{Mistake, mines_answer, queries, stones_answer};
use crate::oracle::{flood_fill, flooded_graph, summed_value};
use crate::run::{Ran, finish, lastmove};
use crate::stones::oracle::lost_by_search;

#[test]
fn stones_suites_are_valid_and_right_within_any_limits() {
    let lost = lost_by_search(130);
    let limits = [
        (1, 1, 1),
        (9, 0, 0),
        (50, 0, 2),
        (3, 1, 30),
        (500, 1, 130),
        (200, 60, 130),
        (9, 99, 100),
    ];
    for (cases, least, most) in limits {
        let subtask = Validator::new(Problem::Stones)
            .max_cases(cases)
            .min_size(least)
            .max_size(most);
        let tests: Vec<_> = Suite::within(subtask, 1).unwrap().tests().collect();
        for test in &tests {
            subtask.validate(test.input.as_bytes()).unwrap();
            assert_eq!(test.answer, stones_answer(&test.input, |a, b| lost[a][b]));
            assert!(!test.purpose.contains("every") && !test.purpose.contains("000"));
        }
        let largest = queries(&tests[11].input);
        assert_eq!(largest.len() as u64, cases);
        if most == 130 {
            let answers: String = tests.iter().map(|test| test.answer.as_str()).collect();
            assert!(answers.matches("Bob").count() > answers.lines().count() / 8);
            assert!(queries(&tests[2].input).contains(&(least as usize, 130)));
        }
    }
}

#[test]
fn a_stones_suite_can_go_beyond_the_contest() {
    let larger = Validator::new(Problem::Stones).max_size(40_000);
    let suite = Suite::within(larger, 0).unwrap();
    let test = suite.tests().nth(1).unwrap();
    let [(_, pile)] = queries(&test.input)[..] else {
        panic!("{test:?}");
    };
    assert!(pile > 39_900 && test.answer == "Bob\n");
}

#[test]
fn mines_suites_are_valid_and_right_within_any_limits() {
    for (cases, side) in [(1, 1), (3, 2), (50, 3), (1, 8), (70, 5), (10, 40)] {
        let subtask = Validator::new(Problem::Mines)
            .max_cases(cases)
            .max_size(side);
        let tests: Vec<_> = Suite::within(subtask, 1).unwrap().tests().collect();
        for test in &tests {
            subtask.validate(test.input.as_bytes()).unwrap();
            assert_eq!(
                Some(&test.answer),
                mines_answer(&test.input, Mistake::None).as_ref()
            );
        }
        assert!(
            tests[12]
                .input
                .starts_with(&format!("{cases}\n{side} {side} "))
        );
    }
}

#[test]
fn a_suite_that_may_share_cells_has_exact_answers_that_the_formula_misses() {
    let subtask = Validator::new(Problem::Mines)
        .max_size(7)
        .allow_shared(true);
    let test = Suite::within(subtask, 0).unwrap().tests().last().unwrap();
    let mut reader = Reader::new(test.input.as_bytes(), None).unwrap();
    let mut misses = 0;
    for (board, answer) in reader.boards().map(Result::unwrap).zip(test.answer.lines()) {
        let (vertices, edges) = flooded_graph(&board);
        let is_lost = summed_value(vertices, &edges, 20).unwrap() == 0;
        assert_eq!(answer.ends_with("Fanglaoshi"), is_lost, "{board}");
        misses += usize::from(is_lost != (flood_fill(&board).classic == 0));
    }
    assert!(misses >= 5, "{misses}");
}

#[test]
fn limits_that_no_suite_meets_are_refused() {
    let [stones, mines] = [Problem::Stones, Problem::Mines].map(Validator::new);
    for (limits, error) in [
        (stones.max_cases(0), SuiteError::NoInput),
        (stones.min_size(9).max_size(8), SuiteError::NoInput),
        (mines.max_size(0), SuiteError::NoInput),
        (stones.max_size(u64::MAX), SuiteError::TooLarge(2_000_000)),
        (mines.max_size(u64::MAX), SuiteError::TooLarge(2000)),
        (mines.max_cases(u64::MAX), SuiteError::TooManyCases(1073)),
        (mines.min_size(2), SuiteError::SmallestSide),
    ] {
        let refusal = Suite::within(limits, 0).unwrap_err();
        assert_eq!(refusal.to_string(), error.to_string());
    }
}

#[test]
fn the_command_replaces_a_suite_of_other_limits_and_validates_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str| -> Ran { finish(lastmove(args).current_dir(folder.path()), "") };
    let files = || fs::read_dir(folder.path()).unwrap().count();
    let first_line = || {
        let index = fs::read_to_string(folder.path().join("suite.txt")).unwrap();
        index.lines().next().unwrap().to_owned()
    };
    for (limits, tests) in [
        ("--max-side 9", 13),
        ("--max-cases 4 --max-side 6 --allow-shared", 14),
        ("--max-side 5", 13),
    ] {
        run(&format!("generate mines --suite . {limits}")).ok();
        assert_eq!(files(), 2 * tests + 1);
        assert_eq!(
            first_line(),
            format!("lastmove generate mines --suite . --seed 0 {limits}")
        );
        run(&format!("validate mines {tests}.in {limits}")).ok();
    }
    fs::write(folder.path().join("14.in"), "mine").unwrap();
    run("generate mines --suite . --max-side 5 --allow-shared").exits(2, &["14.in"]);
    run("generate mines --suite . --max-side 5000").exits(2, &["at most 2000"]);
    run("generate stones --suite s --min-pile 9 --max-pile 8").exits(2, &["--min-pile 9"]);
    run("generate stones --suite s --min-pile 9 --max 8").exits(2, &["--max-pile 8"]);
    run("generate stones --count 3 --min-pile 8").exits(2, &["--min-pile"]);
    let queries = |flag| run(&format!("generate stones --count 9 {flag} 8")).ok();
    assert_eq!(queries("--max-pile"), queries("--max"));
    run("generate mines --rows 3 --cols 3 --mines 1 --max-side 2").exits(2, &["--max-side"]);
}

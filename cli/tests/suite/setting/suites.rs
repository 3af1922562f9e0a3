use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::LazyLock;

use lastmove::contest::{Problem, Suite, SuiteError, Test, Validator};
use lastmove::stones::Table;
use sha2::{Digest, Sha256};

use super::wrong::{Mistake, is_lost, knowing_only, mines_answer, queries, stones_answer};
use crate::run::{Ran, finish, lastmove, run};

fn tests(problem: Problem) -> Vec<Test> {
    Suite::new(problem, 0).tests().collect()
}

static STONES: LazyLock<Vec<Test>> = LazyLock::new(|| tests(Problem::Stones));
static MINES: LazyLock<Vec<Test>> = LazyLock::new(|| tests(Problem::Mines));

#[test]
fn every_answer_is_right_and_each_player_wins_often() {
    for test in STONES.iter() {
        assert!(test.answer == stones_answer(&test.input, is_lost));
    }
    for test in MINES.iter() {
        let plain = mines_answer(&test.input, Mistake::None);
        assert_eq!(Some(&test.answer), plain.as_ref(), "{}", test.purpose);
        assert!(test.answer.contains("Xiemao") && test.answer.contains("Fanglaoshi"));
    }
    for (tests, second) in [(&STONES, "Bob"), (&MINES, "Fanglaoshi")] {
        let answers: String = tests.iter().map(|test| test.answer.as_str()).collect();
        let percent = 100 * answers.matches(second).count() / answers.lines().count();
        assert!((35..=65).contains(&percent), "{second}: {percent}%");
    }
}

#[test]
fn the_tests_of_a_seed_never_change() {
    let digest = |tests: &[Test]| {
        let mut hash = Sha256::new();
        for test in tests {
            hash.update(&test.input);
        }
        format!("{:.16x}", hash.finalize())
    };
    assert_eq!(
        [digest(&STONES), digest(&MINES)],
        ["c756f7b4457435bf", "904976a7c754f2cb"]
    );
}

#[test]
fn stones_has_every_losing_pair_and_its_neighbours_in_both_orders() {
    let asked = STONES.iter().flat_map(|test| queries(&test.input));
    let asked: HashSet<_> = asked.collect();
    let table = Table::builtin().truncated(5000).unwrap();
    assert_eq!(table.pair_count(), 1 + 1359, "with (0, 0)");
    for pair in table.pairs().filter(|pair| pair.smaller > 0) {
        let near = |pile: u32| pile as usize - 1..=(pile as usize + 1).min(5000);
        for a in near(pair.smaller) {
            for b in near(pair.larger) {
                assert!(asked.contains(&(a, b)) && asked.contains(&(b, a)));
            }
        }
    }
    for corner in [(1, 1), (1, 5000), (5000, 1), (5000, 5000)] {
        assert!(asked.contains(&corner));
    }
}

#[test]
fn stones_fails_typical_wrong_solutions() {
    let passes = |solution: &dyn Fn(usize, usize) -> bool| {
        let is_right = |test: &Test| stones_answer(&test.input, solution) == test.answer;
        STONES.iter().all(is_right)
    };
    assert!(passes(&knowing_only(|_, _, _| true)));
    assert!(!passes(&knowing_only(|_, _, s| s > 0)), "forgets s = 0");
    assert!(!passes(&knowing_only(|_, _, s| s <= 1)), "Wythoff's game");
    assert!(!passes(&knowing_only(|_, _, s| s <= 10)), "only small s");
    assert!(!passes(&knowing_only(|_, k, _| k <= 10)), "only small k");
    assert!(!passes(&knowing_only(|first, _, _| first)), "one direction");
    assert!(!passes(&|a, b| a <= b && is_lost(a, b)), "one order");
    assert!(!passes(&|a, b| a.max(b) < 4990 && is_lost(a, b)), "short");
    assert!(!passes(&|_, _| false), "always Alice");
}

#[test]
fn mines_fails_typical_wrong_solutions() {
    for (mistake, caught_by) in [
        (Mistake::FourConnectedFill, "only at a corner"),
        (Mistake::ParityTheWrongWayRound, "small boards"),
        (Mistake::IsolatedNumbersForgotten, "every board of"),
        (Mistake::OnlyCountsTheClicks, "single rows"),
        (Mistake::MinesOfTheLastCaseKept, "small boards"),
        (Mistake::ExpectsSortedMines, "mines in random order"),
        (Mistake::RowsAndColumnsSwapped, "single columns"),
        (Mistake::RowsWrapAround, "small boards"),
        (Mistake::RoomForFewOpenings, "62,500 openings"),
        (Mistake::RoomForSmallOpenings, "deepest flood fills"),
    ] {
        let test = MINES.iter().find(|test| test.purpose.contains(caught_by));
        let Test { input, answer, .. } = test.unwrap();
        let printed = mines_answer(input, mistake);
        assert_ne!(printed.as_ref(), Some(answer), "{mistake:?}");
    }
}

#[test]
fn random_input_is_valid_within_any_limits() {
    for problem in [Problem::Stones, Problem::Mines] {
        for size in 0..20 {
            let input = problem.random_input(size, size, size.into());
            let limit = size.max(1).into();
            let validator = Validator::new(problem).max_size(limit);
            assert_eq!(validator.validate(input.as_bytes()).unwrap(), limit);
        }
    }
}

#[test]
fn a_cancelled_suite_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let saved = Suite::new(Problem::Stones, 0).save(&folder, |progress| {
        if progress.done == 1.0 {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    assert!(matches!(saved, Err(SuiteError::Cancelled)));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

fn generate(args: &str, folder: &Path) -> Ran {
    let mut command = lastmove(&format!("generate {args} --suite"));
    finish(command.arg(folder), "")
}

fn files(folder: &Path) -> BTreeMap<String, String> {
    let entries = folder.read_dir().unwrap().map(Result::unwrap);
    let file = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().unwrap();
        (name, fs::read_to_string(entry.path()).unwrap())
    };
    entries.map(file).collect()
}

#[test]
fn the_command_writes_the_suite_and_replaces_only_its_own_files() {
    let parent = tempfile::tempdir().unwrap();
    let folder = &parent.path().join("new/tests");
    let listed = generate("stones", folder).ok();
    let first = files(folder);
    assert_eq!(first.len(), 2 * STONES.len() + 1);
    assert!(first["suite.txt"].ends_with(&listed));
    for test in STONES.iter() {
        assert!(first[&format!("{}.in", test.name)] == test.input);
        assert!(first[&format!("{}.ans", test.name)] == test.answer);
        assert!(listed.contains(&format!("{}.in  {}\n", test.name, test.purpose)));
    }

    fs::write(folder.join("99.in"), "mine").unwrap();
    fs::remove_file(folder.join("04.ans")).unwrap();
    generate("stones --seed 9", folder).ok();
    generate("stones --seed 9", folder).ok();
    let second = files(folder);
    assert!(second["05.in"] != first["05.in"] && second["04.ans"] == first["04.ans"]);
    assert_eq!(second["99.in"], "mine");

    generate("mines", folder).exits(2, &["01.in: not overwritten"]);
    for name in ["07.ans", "suite.txt"] {
        fs::write(folder.join(name), second[name].clone() + "edited").unwrap();
        let before = files(folder);
        generate("stones", folder).exits(2, &[name, "nothing was written"]);
        assert!(files(folder) == before);
        fs::write(folder.join(name), &second[name]).unwrap();
    }
}

#[test]
fn a_suite_needs_a_folder_and_takes_no_sizes() {
    let folder = tempfile::tempdir().unwrap();
    generate("stones --count 3", folder.path()).exits(2, &["cannot be used with"]);
    generate("mines --rows 3", folder.path()).exits(2, &["cannot be used with"]);
    run("generate stones --suite -", "").exits(2, &["other than -"]);
    run("generate stones --suite stones.in", "").exits(1, &["stones.in"]);
    run("generate mines --rows 3", "").exits(2, &["--cols", "--mines"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("elsewhere", folder.path().join("02.in")).unwrap();
        generate("stones", folder.path()).exits(2, &["02.in: not overwritten"]);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

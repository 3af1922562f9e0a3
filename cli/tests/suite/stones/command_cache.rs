//! The cache saves time and changes nothing that is printed.

use std::fs;
use std::path::{Path, PathBuf};

use lastmove::stones::Cache;

use crate::run::{Ran, data, finish, lastmove};

const LOST: &str = "stones 37110 49899 --sieve-to 50000";

fn with_cache(folder: &Path, args: &str) -> Ran {
    let input = "3\n37110 49899\n146997 199936\n15000 23456\n";
    finish(lastmove(args).env("LASTMOVE_CACHE", folder), input)
}

fn only_file(folder: &Path) -> PathBuf {
    let [file] = Cache::at(folder).files().try_into().unwrap();
    file
}

#[test]
fn cold_and_warm_print_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let warm = folder.path().join("warm");
    with_cache(&warm, "generate stones --count 1 --max 200000").ok();
    assert!(
        with_cache(&warm, "table cache")
            .ok()
            .contains("sieved-250000-")
    );
    let questions = [
        "stones 37110 49899",
        "stones 41234 56789 --moves",
        "stones 31234 1000000000000000003",
        "stones 146997 199936",
        "stones 13462",
        "stones 9000 150000 --moves",
        "judge stones",
        "table export --format partners --max 14000",
    ];
    for (index, question) in questions.iter().enumerate() {
        for limit in [0, 60_000] {
            let args = format!("{question} --sieve-to {limit}");
            let cold = with_cache(&folder.path().join(format!("{index}-{limit}")), &args);
            let warm = with_cache(&warm, &args);
            assert!(matches!(cold.code, Some(0 | 3)), "{cold:?}");
            assert_eq!(
                (cold.code, cold.err.split(" goes further").next(), cold.out),
                (warm.code, warm.err.split(" goes further").next(), warm.out)
            );
        }
    }
    let refused = "stones 37110 49899 --sieve-to 0";
    with_cache(&warm, refused).exits(3, &["goes further, from the cache"]);
}

#[test]
fn the_cache_is_made_only_when_needed_reused_and_cleared() {
    let folder = tempfile::tempdir().unwrap();
    let cache = folder.path().join("a/b");
    for args in [
        "stones 9999 10000 --moves",
        "stones 3 1000000000",
        "table cache --clear",
    ] {
        with_cache(&cache, args).ok();
    }
    with_cache(
        &cache,
        "stones 37110 49899 --table stones-5000.v1.table --in-memory",
    )
    .exits(3, &[]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    with_cache(&cache, LOST).ok();
    let written = || fs::metadata(only_file(&cache)).unwrap().modified().unwrap();
    let first = written();
    with_cache(&cache, "stones 37110 49899").ok();
    assert_eq!(written(), first);
    fs::write(cache.join("mine.table"), "mine").unwrap();
    assert!(
        with_cache(&cache, "table cache --clear")
            .ok()
            .contains("empty")
    );
    assert_eq!(cache.read_dir().unwrap().count(), 1);
    assert!(cache.join("mine.table").exists());
}

#[test]
fn a_damaged_or_unusable_cache_changes_no_answer() {
    let folder = tempfile::tempdir().unwrap();
    let expected = with_cache(folder.path(), LOST).ok();
    let path = only_file(folder.path());
    let good = fs::read(&path).unwrap();
    let flipped = [&good[..999], &[!good[999]], &good[1000..]].concat();
    let forged = fs::read(data("raised-bound.table")).unwrap();
    for bytes in [&[], &good[..999], &flipped, &forged] {
        fs::remove_file(&path).unwrap();
        fs::write(&path, bytes).unwrap();
        with_cache(folder.path(), "table cache").ok();
        assert_eq!(with_cache(folder.path(), LOST).ok(), expected);
        assert!(fs::read(&path).unwrap() == good);
    }
    assert_eq!(with_cache(&path.join("under-a-file"), LOST).ok(), expected);
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    assert_eq!(with_cache(folder.path(), LOST).ok(), expected);
}

#[cfg(unix)]
#[test]
fn a_full_disk_changes_no_answer() {
    let folder = tempfile::tempdir().unwrap();
    let named = "stones 2 3 --table raised-bound.table";
    let script = format!("ulimit -f 8; \"$0\" {named} && exec \"$0\" {LOST}");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, crate::run::BINARY]);
    shell
        .current_dir(data(""))
        .env("LASTMOVE_CACHE", folder.path())
        .env_remove("LASTMOVE_TABLE");
    assert_eq!(
        finish(&mut shell, "").ok().matches("second player").count(),
        2
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn runs_at_once_agree_and_leave_one_sound_table() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                assert!(
                    with_cache(folder.path(), LOST)
                        .ok()
                        .contains("second player")
                )
            });
        }
    });
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert!(
        with_cache(folder.path(), "table cache")
            .ok()
            .contains("sieved-50000-")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_user_with_no_home_has_the_cache_that_xdg_names() {
    use std::os::unix::process::CommandExt;

    const NO_ACCOUNT: u32 = 54_321;
    if option_env!("LASTMOVE_TEST_COMMAND").is_some() {
        return super::skipped("another user may not run the emulator");
    }
    for (named, shown) in [
        ("/var/cache", "folder: /var/cache/lastmove\n"),
        ("relative", "no cache folder"),
    ] {
        let mut command = lastmove("table cache");
        command.env_remove("HOME").env_remove("LASTMOVE_CACHE");
        command.env("XDG_CACHE_HOME", named).current_dir("/");
        let Ok(output) = command.uid(NO_ACCOUNT).output() else {
            return super::skipped("the command cannot be run as a user with no home");
        };
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.contains(shown), "{text}");
    }
}

#[test]
fn grundy_values_are_kept_and_a_damaged_file_changes_no_answer() {
    let folder = tempfile::tempdir().unwrap();
    let values = super::oracle::values_by_search(150, 200);
    let ask = |a: usize, b: usize| {
        let answer = with_cache(folder.path(), &format!("stones {b} {a} --grundy --json")).ok();
        assert!(
            answer.ends_with(&format!(":{}}}\n", values[a][b])),
            "{answer}"
        );
    };
    ask(20, 31);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    ask(120, 190);
    ask(150, 200);
    let path = only_file(folder.path());
    let good = fs::read(&path).unwrap();
    ask(149, 160);
    let last = good.len() - 2;
    for bytes in [&good[..last], &[&good[..last], &[9, 9]].concat()] {
        assert_eq!(only_file(folder.path()), path);
        fs::remove_file(&path).unwrap();
        fs::write(&path, bytes).unwrap();
        ask(150, 200);
        assert!(fs::read(&path).unwrap() == good);
    }
}

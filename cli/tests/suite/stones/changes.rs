//! A mapped table whose file is changed in place gives an error, and never a wrong answer.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::SystemTime;

use lastmove::Winner;
use lastmove::stones::*;

use crate::run::lastmove;

const BOUND: u32 = 50_000;
const LOST: (u32, u32) = (37_110, 49_899);

fn bytes(bound: u32) -> Vec<u8> {
    Builder::new(bound).build().unwrap().as_bytes().to_vec()
}

fn table_file(folder: &tempfile::TempDir) -> PathBuf {
    let path = folder.path().join("shared.table");
    fs::write(&path, bytes(BOUND)).unwrap();
    path
}

fn writable(path: &Path) -> File {
    File::options().write(true).open(path).unwrap()
}

fn copy_a_larger_table(path: &Path) {
    fs::write(path, bytes(80_000)).unwrap();
}

/// Most of the map is then past the end of the file.
fn copy_a_smaller_table(path: &Path) {
    fs::write(path, bytes(100)).unwrap();
}

fn wipe_the_body(path: &Path) {
    let zeros = vec![0; fs::read(path).unwrap().len() - 48];
    writable(path).write_all_at(&zeros, 48).unwrap();
}

const CHANGES: [fn(&Path); 3] = [copy_a_larger_table, copy_a_smaller_table, wipe_the_body];

#[test]
fn whatever_can_carry_the_error_does() {
    const CHANGED: Option<SolveError> = Some(SolveError::TableChanged);
    for (change, is_old) in CHANGES.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let folder = tempfile::tempdir().unwrap();
        let path = table_file(&folder);
        if is_old {
            writable(&path)
                .set_modified(SystemTime::UNIX_EPOCH)
                .unwrap();
        }
        let table = Table::open(&path).unwrap();
        let mut solver = Solver::with_table(table.clone());
        change(&path);
        let (a, b) = LOST;
        assert!(table.checked(|table| table.winner(a, b)).is_err());
        assert_eq!(table.sorted_pairs().err(), CHANGED);
        assert_eq!(table.partners().err(), Some(BuildError::TableChanged));
        assert_eq!(table.verify(), Err(VerifyError::TableChanged));
        let copy = folder.path().join("copy");
        assert!(Destination::new(&copy).unwrap().save(&table).is_err() && !copy.exists());
        assert_eq!(
            solver.winners(&[[a, b]], |winner| winner.map(drop)).err(),
            CHANGED
        );
        let (a, b) = (a.into(), b.into());
        assert_eq!(solver.winning_move(a, b).err(), CHANGED);
        assert_eq!(solver.winning_moves(a, b).err(), CHANGED);
        assert_eq!(solver.partner(a).err(), CHANGED);
        assert_eq!(solver.partners(100).err(), CHANGED);
        assert_eq!(solver.table(100).err(), CHANGED);
    }
}

#[test]
fn the_quickest_lookups_notice_another_table() {
    for change in [copy_a_larger_table, copy_a_smaller_table] {
        let folder = tempfile::tempdir().unwrap();
        let path = table_file(&folder);
        let table = Table::open(&path).unwrap();
        let mut solver = Solver::with_table(table.clone());
        change(&path);
        let (a, b) = LOST;
        assert_eq!(
            solver.winner(a.into(), b.into()),
            Err(SolveError::TableChanged)
        );
        for len in [1, 2 * BOUND as usize] {
            let answered = table.are_losing(&vec![a; len], &vec![b; len], &mut vec![false; len]);
            assert_eq!(answered, Err(BatchError::TableChanged));
        }
    }
}

#[test]
fn a_change_during_the_lookups_is_noticed_and_a_touch_is_none() {
    for change in CHANGES {
        let folder = tempfile::tempdir().unwrap();
        let path = table_file(&folder);
        let table = Table::open(&path).unwrap();
        writable(&path)
            .set_modified(SystemTime::UNIX_EPOCH)
            .unwrap();
        let (a, b) = LOST;
        assert_eq!(
            table.checked(|table| table.winner(a, b)),
            Ok(Ok(Winner::Second))
        );
        assert!(table.checked(|_| change(&path)).is_err());
    }
}

#[test]
fn no_method_panics_on_bytes_that_keep_changing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    fs::write(&path, bytes(700)).unwrap();
    let table = Table::open(&path).unwrap();
    let len = table.as_bytes().len();
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..300 {
        let noise: Vec<u8> = (0..len / 20)
            .map(|_| [0, 255, rng.u8(..)][round % 3])
            .collect();
        let at = rng.usize(..=len - noise.len());
        writable(&path).write_all_at(&noise, at as u64).unwrap();
        let (a, b) = (rng.u32(..=700), rng.u32(..=700));
        assert!(
            table.winning_move(a, b).is_ok() && table.winning_moves(a, b).unwrap().count() < len
        );
        assert!(
            table
                .answer(a.into(), u64::MAX)
                .is_none_or(|answer| answer.winner == Winner::First)
        );
        assert_eq!(table.truncated(a).unwrap().bound(), a);
        assert!(
            table
                .sample_queries(0)
                .take(20)
                .all(|(a, b)| a.max(b) <= 700)
        );
        assert!(
            lastmove::picture::Plot::new(&table)
                .to_string()
                .contains("up to 700")
        );
    }
}

/// Asks about a lost position, changes the table, and asks again. Gives the exit code, the output
/// after the change, and the message.
fn ask_across(
    change: fn(&Path),
    args: &str,
    first: &str,
    answer: &str,
    second: &str,
) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = table_file(&folder);
    let mut command = lastmove(args);
    command.arg("--table").arg(&path).stdin(Stdio::piped());
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    input.write_all(first.as_bytes()).unwrap();
    assert!(
        (&mut output)
            .lines()
            .any(|line| line.unwrap().contains(answer))
    );
    change(&path);
    input.write_all(second.as_bytes()).unwrap();
    drop(input);
    let mut rest = String::new();
    output.read_to_string(&mut rest).unwrap();
    let ended = child.wait_with_output().unwrap();
    (
        ended.status.code(),
        rest,
        String::from_utf8(ended.stderr).unwrap(),
    )
}

#[test]
fn a_running_command_stops_unless_its_table_is_in_memory() {
    for change in CHANGES {
        let judge = |args| ask_across(change, args, "2\n37110 49899\n", "Bob", "37110 49899\n");
        let (code, rest, message) = judge("judge stones");
        assert_eq!((code, rest.as_str()), (Some(2), ""));
        assert!(
            message.contains("shared.table: the table's file was changed"),
            "{message}"
        );
        assert_eq!(
            judge("judge stones --in-memory"),
            (Some(0), "Bob\n".into(), String::new())
        );
        let loses = "every move loses";
        let (code, rest, _) =
            ask_across(change, "play stones 37110 49899", "hint\n", loses, "hint\n");
        assert!(code == Some(0) && rest.contains(loses), "{rest}");
    }
}

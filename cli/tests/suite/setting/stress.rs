//! The solutions here are shell scripts, most of which spoil the right answer.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use lastmove::contest::{Problem, Validator};

use super::wrong::numbers;
use crate::run::{BINARY, Ran, finish, lastmove, run};

/// In the script, `right` prints the answer, and the file `in` holds the input.
fn command(game: &str, flags: &str, script: &str, folder: &Path) -> Command {
    let mut command = lastmove(&format!("stress {game} {flags} -- sh -c"));
    let script = format!("cat >in; right() {{ \"$0\" judge {game} in; }}; {script}");
    command.args([&script, BINARY]).current_dir(folder);
    command
}

fn stress(game: &str, flags: &str, script: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    finish(&mut command(game, flags, script, folder.path()), "")
}

/// Long enough for the busiest machine. A search ends at its first failure.
const PATIENT: &str = "--seconds 600 --timeout 60";

#[test]
fn a_right_solution_passes_whatever_its_white_space_and_its_chatter() {
    let script = "right | sed 's/ /  /; s/$/ /' | tr '\\n' '\\r'; echo debugging >&2";
    for game in ["stones", "mines"] {
        let ran = stress(game, "--seconds 0.3 --timeout 60", script);
        assert_eq!(ran.exits(0, &["no failure on"]), "");
    }
}

#[test]
fn a_wrong_answer_shrinks_to_the_smallest_query() {
    let forgets_the_swap =
        "right | paste - in.body | awk '{ print ($2 > $3 && $2 > 10) ? \"Alice\" : $1 }'";
    let script = format!("sed 1d in >in.body; {forgets_the_swap}");
    let words = ["wrong answer in case 1\nexpected:\n  Bob\ngot:\n  Alice\n"];
    let failing = stress("stones", PATIENT, &script).exits(4, &words);
    assert_eq!(failing, "1\n12 9\n");
}

#[test]
fn the_words_must_be_exact_and_complete() {
    for (script, words) in [
        ("right | tr A a", "got:\n  alice"),
        ("right; echo Bob", "more follows the last case"),
        ("true", "got: nothing"),
        ("printf '\\033[2J\\377'", "got:\n  \\u{1b}[2J\u{fffd}"),
        ("right; exit 3", "crash: exit status: 3"),
        ("echo oh >&2; kill -KILL $$", "its standard error:\n  oh"),
    ] {
        let failing = stress("stones", PATIENT, script).exits(4, &[words]);
        assert_eq!(failing, "1\n1 1\n");
    }
}

#[test]
fn a_slow_start_still_meets_the_largest_piles() {
    let script = "[ -e started ] || { sleep 10; touch started; }; ! grep -q ' 5000$' in && right";
    let failing = stress("stones", "--timeout 60", script).exits(4, &["crash"]);
    assert_eq!(failing, "1\n1 5000\n");
}

#[test]
fn a_failure_is_exit_4_also_on_a_closed_pipe() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut stress = lastmove("stress stones -- false");
    let output = stress.stdout(writer).output().unwrap();
    assert_eq!(output.status.code(), Some(4));
    assert!(String::from_utf8(output.stderr).unwrap().contains("crash"));
}

#[test]
fn a_crash_shrinks_to_its_threshold() {
    let script = "awk 'NR > 1 && $2 >= 37 { exit 1 }' in && right";
    let failing = stress("stones", PATIENT, script).exits(4, &["crash"]);
    assert_eq!(failing, "1\n1 37\n");
    let script = "awk 'NF == 3 && $1 >= 9 && $2 >= 5 { exit 1 }' in && right";
    let failing = stress("mines", PATIENT, script).exits(4, &["crash"]);
    assert_eq!(failing, "1\n9 5 0\n");
}

#[test]
fn a_board_shrinks_through_valid_input_only() {
    // Taking a mine or a row from a board with two openings often makes them share a cell.
    let script = "\"$0\" validate mines in >/dev/null || echo >>invalid
        \"$0\" mines in --stats --json | grep -q '\"openings\":[2-9]' || right";
    let folder = tempfile::tempdir().unwrap();
    let ran = finish(&mut command("mines", PATIENT, script, folder.path()), "");
    let failing = ran.exits(4, &["wrong answer in case 1", "Case #1: "]);
    let cases = Validator::new(Problem::Mines).validate(failing.as_bytes());
    assert_eq!(cases.unwrap(), 1);
    let sides = numbers(&failing).skip(1).take(2);
    assert!(sides.product::<usize>() <= 25, "{failing}");
    assert!(!folder.path().join("invalid").exists());
}

#[test]
fn a_fault_that_needs_two_cases_keeps_two() {
    let failing = stress("mines", PATIENT, "right | sed 's/#[0-9]*/#1/'");
    assert_eq!(failing.exits(4, &["in case 2"]), "2\n1 1 0\n1 1 0\n");
}

#[test]
fn the_suite_is_tried_and_the_largest_size_can_be_lowered() {
    // Only the suite lists every position in order. The solution ends the search when it sees that.
    let script = "awk 'NR > 1 && ($1 > 30 || $2 > 30) { exit 1 }' in || exit 7
        [ $(head -1 in) = 900 ] && [ \"$(sed -n 2,3p in | xargs)\" = '1 1 1 2' ] && kill $PPID
        right";
    let ran = stress("stones", &format!("{PATIENT} --max-pile 30"), script);
    assert_eq!((ran.code, ran.out.as_str()), (None, ""));
}

#[track_caller]
fn eventually(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(60));
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Starts a child that holds the pipes, and writes its number to the file `child`.
const WITH_A_CHILD: &str = "sleep 300 & echo $! >new; mv new child";

#[track_caller]
fn assert_child_ends(folder: &Path) {
    let child = fs::read_to_string(folder.join("child")).unwrap();
    eventually(|| {
        // A process that has ended stays in the list until somebody waits for it.
        if let Ok(status) = fs::read_to_string(format!("/proc/{}/stat", child.trim())) {
            return status.contains(") Z ");
        }
        !signal("0", child.trim())
    });
}

fn signal(name: &str, process: &str) -> bool {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("kill -{name} {process}")]);
    shell.stderr(Stdio::null()).status().unwrap().success()
}

#[test]
fn a_command_that_never_ends_is_stopped_with_its_children() {
    for (flags, rest, words) in [
        ("--timeout 1", "wait", "time-out: stopped after 1 s"),
        ("--timeout 1", "yes >&2", "its standard error ends:\n  y\n"),
        (PATIENT, "yes", "too much output"),
        (PATIENT, "cat /dev/zero", "too much output"),
        (PATIENT, "echo Bob", "wrong answer"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!("{WITH_A_CHILD}; {rest}");
        let ran = finish(&mut command("stones", flags, &script, folder.path()), "");
        assert!(ran.err.len() < 2000, "{rest}");
        assert_eq!(ran.exits(4, &[words]), "1\n1 1\n");
        assert_child_ends(folder.path());
    }
}

#[test]
fn ctrl_c_stops_the_solution_and_keeps_what_was_found() {
    let fails_once = "[ $(head -1 in) = 1 ] && [ ! -e failed ] && right && exit
        [ -e failed ] || { touch failed; exit 1; }";
    for (before, code, ended_by) in [("true", None, Some(2)), (fails_once, Some(4), None)] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!("{before}; {WITH_A_CHILD}; wait");
        let mut command = command("stones", PATIENT, &script, folder.path());
        let piped = command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let running = piped.spawn().unwrap();
        eventually(|| folder.path().join("child").exists());
        assert!(signal("INT", &running.id().to_string()));
        let output = running.wait_with_output().unwrap();
        assert_eq!(output.status.code(), code);
        assert_eq!(output.status.signal(), ended_by);
        let failing = Problem::Stones.answer(&output.stdout[..]);
        assert_eq!(failing.is_ok(), code.is_some());
        assert_child_ends(folder.path());
    }
}

#[test]
fn a_command_that_cannot_start_is_no_failing_input() {
    let words = ["./missing: cannot be started", "no shell"];
    assert_eq!(run("stress mines -- ./missing", "").exits(1, &words), "");
    run("stress mines", "").exits(2, &["COMMAND"]);
    run("stress mines --seconds -1 -- true", "").exits(2, &["number of seconds"]);
    run("stress mines --max-side 1001 -- true", "").exits(2, &["limit of 1000"]);
}

//! `judge mines` does the same with its second thread as without it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use fastrand::Rng;

use crate::run::{finish, lastmove};

/// The system refuses a thread with a stack this large.
fn on_one_thread(args: &str) -> Command {
    let mut command = lastmove(args);
    command.env("RUST_MIN_STACK", (1u64 << 60).to_string());
    command
}

/// Whether the command can start its second thread here. If not, it says that `test` was skipped.
fn has_second_core(test: &str) -> bool {
    let has_one = std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
    if !has_one {
        drop(writeln!(
            std::io::stderr(),
            "skipped: {test} needs a second core"
        ));
    }
    has_one
}

/// So much white space that the second thread starts with the case after it.
fn warm_up() -> String {
    " ".repeat(512 << 10)
}

fn case(rng: &mut Rng, rows: usize, cols: usize, mines: usize) -> String {
    let mut text = format!("{rows} {cols} {mines}\n");
    for _ in 0..mines {
        text += &format!("{} {}\n", rng.usize(..rows), rng.usize(..cols));
    }
    text
}

#[test]
fn answers_messages_and_exit_codes_are_those_of_one_thread() {
    if !has_second_core("comparing two threads with one") {
        return;
    }
    let mut rng = Rng::with_seed(40);
    // The tall and the wide board are more than the thread may read ahead. They leave the main
    // thread behind, so that the other one scans the cases after them.
    let sizes = [
        (100, 100, 1000),
        (90_000, 3, 9000),
        (40, 900_000, 30),
        (1 << 30, 5, 9),
    ];
    let mut cases = warm_up();
    for (rows, cols, mines) in sizes.repeat(2) {
        cases += &case(&mut rng, rows, cols, mines);
        for _ in 0..99 {
            cases += &case(&mut rng, 6, 9, 5);
        }
    }
    let endings = [
        (800, "", 3),
        (800, "7", 2),
        (801, "", 2),
        (801, "4 4 2 0 0 4 0", 2),
        (801, "4 0 0", 2),
    ];
    for (count, ending, code) in endings {
        let input = format!("{count}\n{cases}{ending}");
        let args = "judge mines --budget 20";
        let one = finish(&mut on_one_thread(args), &input);
        let two = finish(&mut lastmove(args), &input);
        assert_eq!((one.code, one.out.lines().count()), (Some(code), 800));
        assert_eq!((two.code, two.out, two.err), (one.code, one.out, one.err));
    }
}

#[test]
fn a_fault_among_sparse_boards_comes_in_its_place() {
    if !has_second_core("a fault on the reading thread") {
        return;
    }
    let mut rng = Rng::with_seed(41);
    let mut input = format!("99\n{}", warm_up());
    for _ in 0..30 {
        input += &case(&mut rng, 1000, 1000, 3000);
    }
    for ending in ["9 9 2 0 0 9 9", "9 9 2 0 0", "9 0 0"] {
        let input = format!("{input}{ending}");
        let one = finish(&mut on_one_thread("judge mines"), &input);
        let two = finish(&mut lastmove("judge mines"), &input);
        assert_eq!((one.code, one.out.lines().count()), (Some(2), 30));
        assert_eq!((two.code, two.out, two.err), (one.code, one.out, one.err));
    }
}

#[test]
fn each_answer_comes_while_the_pipe_is_open() {
    const CASES: usize = 40;
    let two = has_second_core("an open pipe on two threads").then(|| (lastmove("judge mines"), 2));
    for (mut command, threads) in two.into_iter().chain([(on_one_thread("judge mines"), 1)]) {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (send, answers) = mpsc::channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| send.send(line.unwrap())));
        writeln!(input, "{CASES}").unwrap();
        for number in 1..=CASES {
            if number == CASES / 2 {
                input.write_all(warm_up().as_bytes()).unwrap();
            }
            // The cell that is left is an isolated number.
            input.write_all(b"1 2 1\n0 0\n").unwrap();
            let answer = answers.recv_timeout(Duration::from_secs(60));
            assert_eq!(answer, Ok(format!("Case #{number}: Xiemao")));
        }
        // The other tests rely on these numbers. An emulator has threads of its own.
        if cfg!(target_os = "linux") && option_env!("LASTMOVE_TEST_COMMAND").is_none() {
            let tasks = std::fs::read_dir(format!("/proc/{}/task", child.id()));
            assert_eq!(tasks.unwrap().count(), threads);
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

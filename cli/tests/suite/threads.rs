//! The command does the same on many threads as on one.

use std::fs;
use std::process::Command;
use std::time::Duration;

use fastrand::Rng;

use crate::oracle::direct_value;
use crate::run::{BINARY, Ran, Talk, can_limit_memory, finish, lastmove, skipped};

/// Whether the command can start a second thread here. If not, it says that `test` was skipped.
fn has_second_core(test: &str) -> bool {
    let has_one = std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
    if !has_one {
        skipped(&format!("{test} needs a second core"));
    }
    has_one
}

/// What the command gives on one thread, which it must also give on all.
#[track_caller]
fn on_any_threads(command: impl Fn() -> Command, input: &str) -> Ran {
    let one = finish(command().args(["--threads", "1"]), input);
    if has_second_core("comparing threads") {
        let all = finish(&mut command(), input);
        assert_eq!((all.code, &all.err), (one.code, &one.err));
        let mut pairs = all.out.lines().zip(one.out.lines());
        assert_eq!(pairs.find(|(all, one)| all != one), None);
        assert_eq!(all.out.len(), one.out.len());
    }
    one
}

/// So much white space that more threads start with the case after it.
fn warm_up() -> String {
    " ".repeat(4 << 20)
}

fn case(rng: &mut Rng, rows: usize, cols: usize, mines: usize) -> String {
    let mut text = format!("{rows} {cols} {mines}\n");
    for _ in 0..mines {
        text += &format!("{} {}\n", rng.usize(..rows), rng.usize(..cols));
    }
    text
}

#[test]
fn a_limit_on_memory_that_one_thread_meets_stops_no_answer() {
    if !can_limit_memory() || !has_second_core("limiting the memory of threads") {
        return;
    }
    let mut rng = Rng::with_seed(8);
    let cases: String = (0..2000).map(|_| case(&mut rng, 16, 30, 99)).collect();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("boards.hdu");
    fs::write(&file, format!("2000\n{cases}")).unwrap();
    let mut answered = 0;
    for kib in (8 << 10..32 << 10).step_by(256) {
        let limited = |flags: &str| {
            let script = format!("ulimit -v {kib} && exec \"$0\" mines --json {flags} \"$1\"");
            let mut shell = Command::new("sh");
            finish(shell.args(["-c", &script, BINARY]).arg(&file), "")
        };
        let one = limited("--threads 1");
        if one.code == Some(0) {
            let all = limited("");
            assert!(all.out == one.out, "{kib} KiB: {}", all.err);
            answered += 1;
        }
    }
    assert!(answered > 10);
}

#[test]
fn boards_of_every_size_keep_their_answers_messages_and_exit_codes() {
    let mut rng = Rng::with_seed(40);
    // The widest is too large to be held for another thread.
    let sizes = [
        (100, 100, 1000),
        (9000, 3, 900),
        (40, 1_200_000, 60),
        (1 << 30, 5, 9),
    ];
    let mut cases = warm_up();
    for (rows, cols, mines) in sizes.repeat(2) {
        cases += &case(&mut rng, rows, cols, mines);
        for _ in 0..99 {
            cases += &case(&mut rng, 6, 9, 5);
        }
    }
    let runs = [
        ("judge mines", 800, "", 3),
        ("judge mines", 800, "7", 2),
        ("judge mines", 801, "4 4 2 0 0 4 0", 2),
        ("mines --format hdu --json", 800, "", 3),
        ("mines --format hdu --csv", 801, "", 2),
        ("mines --format hdu", 801, "4 0 0", 2),
    ];
    for (args, count, ending, code) in runs {
        let command = || lastmove(&format!("{args} --budget 20"));
        let ran = on_any_threads(command, &format!("{count}\n{cases}{ending}"));
        assert_eq!(ran.code, Some(code), "{args}");
        assert!(ran.out.lines().count() >= 800);
    }
}

#[test]
fn a_folder_keeps_its_order() {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Rng::with_seed(41);
    for number in 0..600 {
        let text = match number % 200 {
            7 => "*..\n...\n.\n".into(),
            8 => "x\n".into(),
            // Too slow for one thread to finish before its turn.
            10 => format!("100\n{}", "999 999 2 0 0 500 500\n".repeat(100)),
            // Too large for one thread to take whole.
            9 => format!("2000\n{}", case(&mut rng, 9, 30, 40).repeat(2000)),
            _ => format!("1\n{}", case(&mut rng, 16, 30, 60)),
        };
        let ending = if number % 200 == 8 { "md" } else { "txt" };
        fs::write(folder.path().join(format!("{number:03}.{ending}")), text).unwrap();
    }
    for flags in ["--csv", "--json --click 0,1"] {
        let command = || {
            let mut command = lastmove(&format!("mines . {flags}"));
            command.current_dir(folder.path());
            command
        };
        let ran = on_any_threads(command, "");
        assert_eq!(ran.err.matches("passed over").count(), 3);
        assert!(ran.exits(2, &["407.txt"]).lines().count() >= 6000);
    }
}

/// The graph6 of a random graph, and its edges.
fn random_graph(rng: &mut Rng, vertices: u32, percent: u32) -> (String, Vec<(u32, u32)>) {
    let pairs: Vec<_> = (0..vertices)
        .flat_map(|b| (0..b).map(move |a| (a, b)))
        .collect();
    let mut line = String::from(char::from(63 + vertices as u8));
    let mut edges = Vec::new();
    for six in pairs.chunks(6) {
        let mut bits = 0;
        for (place, &pair) in six.iter().enumerate().filter(|_| rng.u32(..100) < percent) {
            bits |= 32 >> place;
            edges.push(pair);
        }
        line.push(char::from(63 + bits));
    }
    (line, edges)
}

#[test]
fn graphs_get_their_true_values_from_a_shared_memo() {
    let mut rng = Rng::with_seed(42);
    let graphs: Vec<_> = (0..3000)
        .map(|index| random_graph(&mut rng, 5 + index % 6, 22))
        .collect();
    let input: String = graphs.iter().map(|(line, _)| format!("{line}\n")).collect();
    let out = on_any_threads(|| lastmove("graph --json"), &input).ok();
    let mut checked = 0;
    for ((line, edges), answer) in graphs.iter().zip(out.lines()).step_by(7) {
        if edges.len() <= 9 {
            let value = direct_value(u32::from(line.as_bytes()[0] - 63), edges);
            assert!(answer.contains(&format!("\"grundy\":{value},")), "{line}");
            checked += 1;
        }
    }
    assert!(checked > 300);
}

#[test]
fn graphs_that_a_memo_may_help_are_decided_alike() {
    let mut rng = Rng::with_seed(43);
    // Those of 30 vertices go beyond what is shared, and those of 60 beyond any budget.
    let sizes = |index| match index % 300 {
        150 => (30, 6),
        299 => (60, 50),
        _ => (7, 50),
    };
    let graphs = (0..900)
        .map(sizes)
        .map(|(vertices, percent)| random_graph(&mut rng, vertices, percent).0);
    let input = graphs.collect::<Vec<_>>().join("\n") + "\nnot a graph\n";
    for flags in ["", "--csv --moves", "--json --budget 300"] {
        let ran = on_any_threads(|| lastmove(&format!("graph {flags}")), &input);
        assert!(
            ran.exits(2, &["graph 900: not decided", "line 901"])
                .lines()
                .count()
                >= 900
        );
    }
}

#[test]
fn each_answer_comes_while_the_pipe_is_open() {
    let talks = [
        ("judge mines", "99\n", "1 2 1\n0 0\n", "Xiemao"),
        ("mines --json --format grid", "", "*\n.\n\n", "\"first\""),
        ("graph --json", "", "Bg\n", "\"first\""),
    ];
    let has_two = has_second_core("an open pipe on two threads");
    for (args, start, question, answer) in talks {
        for threads in [1, 2] {
            let mut talk = Talk::start(&mut lastmove(&format!("{args} --threads {threads}")));
            talk.say(start);
            for number in 0..99 {
                if number == 9 {
                    std::thread::sleep(Duration::from_millis(20));
                }
                assert!(talk.ask(question).contains(answer), "{args}");
            }
            // The other tests rely on these numbers. An emulator has threads of its own.
            if cfg!(target_os = "linux") && option_env!("LASTMOVE_TEST_COMMAND").is_none() {
                let tasks = fs::read_dir(format!("/proc/{}/task", talk.id()));
                assert_eq!(tasks.unwrap().count(), if has_two { threads } else { 1 });
            }
            assert_eq!(talk.end().code, Some(0));
        }
    }
}

#[test]
fn a_count_of_threads_is_at_least_one() {
    for args in ["mines", "graph", "judge mines"] {
        let ran = finish(&mut lastmove(&format!("{args} --threads 0")), "");
        ran.exits(2, &["--threads", "at least 1"]);
    }
}

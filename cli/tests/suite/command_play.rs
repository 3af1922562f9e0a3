use std::collections::HashSet;

use crate::run::{finish, lastmove, run};

/// Checks that the lines appear in this order.
#[track_caller]
fn says(transcript: &str, lines: &[&str]) {
    let mut rest = transcript;
    for line in lines {
        rest = rest
            .split_once(line)
            .unwrap_or_else(|| panic!("no {line:?} in turn in:\n{transcript}"))
            .1;
    }
}

#[test]
fn stones_explains_mistakes_hints_undoes_and_loses_to_perfect_play() {
    let transcript = run(
        "play stones 3 5",
        "undo\nabc\n2 3\n9 0\n0 0\n1 0\nundo\nhint\n0 3\nhint\n2 2\n",
    )
    .ok();
    let mistakes = [
        "no move to take back",
        "two whole numbers",
        "3 is not a multiple of 2",
        "only 3 and 5",
        "at least one",
    ];
    says(&transcript, &mistakes);
    says(
        &transcript,
        &[
            "leaving 2 and 5",
            "I take",
            "taken back",
            "Piles: 3 and 5",
            "Hint: 0 3 wins",
            "Hint: 2 2 wins",
            "you win",
        ],
    );
}

#[test]
fn the_computer_can_start_and_the_input_can_end() {
    says(
        &run("play stones 4 4 --first computer", "").ok(),
        &["I take", "leaving"],
    );
    says(
        &run("play stones 0 6 --first computer", "").ok(),
        &["I take 6", "I win"],
    );
    says(&run("play stones 0 0", "").ok(), &["I win"]);
    says(
        &run("play stones 5 7", "hint").ok(),
        &["every move loses", "Goodbye"],
    );
    says(
        &run("play mines", b"\xff\xfe\nquit\n0 0\n").ok(),
        &["8 ", "not a move", "Goodbye"],
    );
}

#[test]
fn the_opponent_plays_on_where_it_cannot_decide() {
    for (game, further) in [
        ("stones 37110 49899 --sieve-to 0", "--sieve-to 49899"),
        (
            "mines --rows 100 --cols 100 --mines 1100 --seed 1 --budget 0",
            "--budget",
        ),
    ] {
        let ran = run(&format!("play {game} --first computer"), "").ok();
        says(&ran, &["\nI ", "this move is not proved", "Goodbye"]);
        let ran = run(&format!("play {game}"), "hint\nhelp\n").exits(0, &[further]);
        says(&ran, &["cannot decide", "Whoever cannot", "Goodbye"]);
    }
    assert!(
        !run("play stones 20 31 --first computer", "")
            .ok()
            .contains("proved")
    );
}

#[test]
fn dealt_piles_can_be_won_and_a_seed_brings_them_back() {
    for first in ["you", "computer"] {
        let mut games = HashSet::new();
        for seed in 0..10 {
            let game = run(
                &format!("play stones --seed {seed} --first {first}"),
                "hint",
            )
            .ok();
            says(&game, &[&format!("--seed {seed}."), "Piles: ", " wins."]);
            games.insert(game.split_once('\n').unwrap().1.to_owned());
        }
        assert!(games.len() > 5);
    }
    let game = run("play stones", "").ok();
    let (_, seed) = game
        .split_once('.')
        .unwrap()
        .0
        .split_once("--seed")
        .unwrap();
    assert_eq!(run(&format!("play stones --seed {seed}"), "").ok(), game);
    run("play stones 5", "").exits(2, &["<M>"]);
}

#[test]
fn only_the_beatable_opponent_lets_a_won_game_slip() {
    for game in ["stones 20 31", "mines expert.txt"] {
        let slips = |opponent: &str| {
            let args = |seed| format!("play {game} --first computer --seed {seed} {opponent}");
            let games = (0..16).map(|seed| run(&args(seed), "hint").ok());
            games.filter(|game| game.contains(" wins.")).count()
        };
        assert_eq!(slips(""), 0);
        assert!((1..16).contains(&slips("--opponent beatable")), "{game}");
    }
}

#[test]
fn mines_shows_the_digits_and_the_last_click() {
    let start = "0  *  1  A  A\n1  1  2  1  1\n2  B  1  *  1\n3  B  1  1  1\n";
    let game = run("play mines 4x4.txt", "3 3\n").ok();
    let (_, reply) = game.split_once("I click ").unwrap();
    let [row, col] = [0, 2].map(|at| usize::from(reply.as_bytes()[at] - b'0'));
    let line = reply.lines().nth(3 + row).unwrap();
    assert_eq!(&line[2 + 3 * col..][..3], "[_]", "{game}");
    assert_eq!(game.matches("[_]").count(), 1);
    says(&game, &[start, "You click 3 3", "last click"]);
}

#[test]
fn mines_deals_a_level_or_a_size() {
    for (size, rows, cols, mines) in [
        ("", 9, 9, 10),
        ("--level intermediate", 16, 16, 40),
        ("--level expert", 16, 30, 99),
        ("--level expert --mines 5", 16, 30, 5),
        ("--rows 3 --cols 27", 3, 27, 10),
        ("--rows 2 --cols 5 --mines 9", 2, 5, 9),
    ] {
        let sides = format!("--rows {rows} --cols {cols} --mines {mines}");
        let board = run(&format!("generate mines {sides} --seed 7"), "").ok();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, board).unwrap();
        let from_file = finish(lastmove("play mines").arg(file.path()), "").ok();
        let dealt = run(&format!("play mines {size} --seed 7"), "").ok();
        assert_eq!(dealt, format!("This game is --seed 7.\n{from_file}"));
    }
    run("play mines --rows 0", "").exits(2, &["at least 1"]);
    run("play mines --cols 99999999999999", "").exits(2, &["too large"]);
    run("play mines --mines 82", "").exits(2, &["82"]);
    run("play mines 4x4.txt --level expert", "").exits(2, &["cannot be used with"]);
}

#[test]
fn a_piped_board_is_never_taken_for_moves() {
    let words = ["both the board and the moves", "put the board in a file"];
    assert_eq!(run("play mines -", "1\n3 3 1\n0 0\n").exits(2, &words), "");
}

#[test]
fn mines_wins_a_won_game_whatever_is_tried() {
    let mut rng = fastrand::Rng::with_seed(40);
    for _ in 0..10 {
        let mut cells: Vec<String> = (0..16)
            .map(|cell| format!("{},{}\n", cell / 4, cell % 4))
            .collect();
        rng.shuffle(&mut cells);
        let transcript = run(
            "play mines 4x4.txt",
            format!("0 0\n7 7\n3 3\n3 3\nundo\n{}", cells.concat()),
        )
        .ok();
        says(
            &transcript,
            &[
                "is a mine",
                "off the board",
                "You click 3 3",
                "I click",
                "already revealed",
                "taken back",
                "I win",
            ],
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_edits_lines_and_recalls_them() {
    use std::fs::File;
    use std::io::{Read, Write};
    use std::os::fd::FromRawFd;
    use std::ptr::{null, null_mut};

    let mut ends = [0; 2];
    let [ours, theirs] = &mut ends;
    // SAFETY: both pointers are valid, and the others may be null.
    let status = unsafe { libc::openpty(ours, theirs, null_mut(), null(), null()) };
    assert_eq!(status, 0);
    // SAFETY: they were just opened, and nothing else owns them.
    let [mut terminal, device] = ends.map(|end| unsafe { File::from_raw_fd(end) });
    let mut game = lastmove("play stones 20 31")
        .env("TERM", "xterm")
        .stdin(device.try_clone().unwrap())
        .stdout(device)
        .spawn()
        .unwrap();
    let mut shown = Vec::new();
    let mut wait_for = |terminal: &mut File, end: &str| {
        while !shown.ends_with(end.as_bytes()) {
            let mut byte = [0];
            terminal.read_exact(&mut byte).unwrap();
            shown.extend(byte);
        }
    };
    wait_for(&mut terminal, "each pile? ");
    let [left, up, backspace] = ["\x1b[D", "\x1b[A", "\x7f"];
    let keys = format!("x 1{left}{left}{backspace}0\r{up}\rquit\r");
    terminal.write_all(keys.as_bytes()).unwrap();
    wait_for(&mut terminal, "Goodbye.");
    assert!(game.wait().unwrap().success());
    says(
        &String::from_utf8_lossy(&shown),
        &["You take 1 from the second pile"; 2],
    );
}

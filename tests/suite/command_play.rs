use crate::run::run;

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
    run("play stones 37110 49899 --sieve-to 0", "").exits(3, &["--sieve-to 49899"]);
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

//! What `--show` draws.

use std::collections::BTreeSet;

use crate::run::{finish, lastmove, run};

/// The cells in brackets, in a drawing with two columns a cell.
fn bracketed(shown: &str) -> BTreeSet<(usize, usize)> {
    let mut cells = BTreeSet::new();
    let panels = shown.split("\n\n").skip(1);
    for panel in panels.take_while(|panel| !panel.starts_with('*')) {
        let lines: Vec<_> = panel.lines().map(str::as_bytes).collect();
        let digit = |line: &[u8], at: usize| line.get(at).map_or(0, |d| d.saturating_sub(b'0'));
        for (row, line) in lines[2..].iter().enumerate() {
            let mut is_inside = false;
            for (at, &symbol) in line.iter().enumerate() {
                match symbol {
                    b'[' | b']' => is_inside = symbol == b'[',
                    b' ' => {}
                    _ if is_inside => {
                        let col = 10 * digit(lines[0], at) + digit(lines[1], at);
                        cells.insert((row, col.into()));
                    }
                    _ => {}
                }
            }
            assert!(!is_inside, "{shown}");
        }
    }
    cells
}

#[test]
fn a_wide_board_fits_80_columns_and_brackets_just_the_winning_clicks() {
    let mut marked = 0;
    for cols in [26, 30, 38, 39, 77, 100] {
        let size = format!("--rows 16 --cols {cols} --mines {}", 3 * cols);
        let board = run(&format!("generate mines {size}"), "").ok();
        let shown = run("mines --show", &board).ok();
        let (_, drawing) = shown.split_once("\n\n").unwrap();
        assert!(drawing.lines().all(|line| line.len() <= 80), "{shown}");
        assert_eq!(drawing.matches('*').count(), 3 * cols + 1);
        let answer = run("mines --moves --json", &board).ok();
        let mut answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
        let winning: BTreeSet<_> = serde_json::from_value(answer["winning_clicks"].take()).unwrap();
        assert_eq!(bracketed(&shown), winning, "{shown}");
        marked += winning.len();
    }
    assert!(marked > 100);
}

#[test]
fn boards_are_in_colour_just_when_help_is() {
    for (settings, expected) in [
        (&[][..], false),
        (&[("CLICOLOR", "1")], false),
        (&[("CLICOLOR_FORCE", "1")], true),
        (&[("CLICOLOR_FORCE", "1"), ("CLICOLOR", "0")], true),
        (&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], false),
    ] {
        for args in ["--help", "mines expert.txt --show", "play mines"] {
            let mut command = lastmove(args);
            command.env_remove("NO_COLOR").env_remove("CLICOLOR");
            let shown = finish(command.envs(settings.iter().copied()), "").ok();
            assert_eq!(shown.contains("\x1b["), expected, "{args} {settings:?}");
        }
    }
}

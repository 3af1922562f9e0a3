//! Texts so long that a reader with a quadratic step would take 10¹⁰ to 10¹² steps on them.

use lastmove::mines::{Format, ReadOptions};

use super::{read_with, shown};

const MANY: usize = 500_000;

/// The text has `count` boards, and the last is `last`.
#[track_caller]
fn assert_boards(text: String, count: usize, last: &str) {
    let boards = read_with(&text, &ReadOptions::new()).unwrap();
    assert_eq!(
        (boards.len(), &shown(&boards[count - 1..])[..]),
        (count, last)
    );
}

#[test]
fn many_boards_without_mines() {
    assert_boards("[[0]]\n\n".repeat(MANY) + "[[0,1]]", MANY + 1, ".*");
}

#[test]
fn many_lists_on_one_line() {
    assert_boards("[[0 1]] ".repeat(MANY), MANY, ".*");
}

#[test]
fn many_matrices_under_a_long_key() {
    let (key, matrices) = ("k".repeat(2 * MANY), "[[0,1]],".repeat(MANY / 4));
    assert_boards(format!("{{\"{key}\": [{matrices}]}}"), MANY / 4, ".*");
}

#[test]
fn a_long_title_over_long_rows() {
    let (title, row) = ("!".repeat(MANY), "_".repeat(MANY));
    let text = format!("Some fine board {title}\n#{row}\n_{row}\n");
    assert_boards(text, 1, &format!("*{0}/.{0}", ".".repeat(MANY)));
}

#[test]
fn many_rules_under_a_long_row() {
    let row = ".".repeat(MANY);
    let text = format!("#{row}\n{}.{row}\n", "--\n".repeat(MANY));
    assert_boards(text, 1, &format!("*{row}/.{row}"));
}

#[test]
fn many_titles_and_blank_lines() {
    for filler in ["A title\n", "\n", "```\n"] {
        assert_boards(filler.repeat(MANY / 2) + "\n#.\n..\n", 1, "*./..");
    }
    let text = "\n".repeat(MANY) + "#.\n..\n";
    let boards = read_with(&text, &ReadOptions::new().format(Format::Grid));
    assert_eq!(shown(&boards.unwrap()), "*./..");
}

#[test]
fn many_brackets_that_never_close() {
    for (piece, cause) in [
        ("[", "nested too deeply"),
        ("[[0], ", "nested too deeply"),
        ("Title (see\n", "no row of cells"),
        ("Title (see [this] np.f(\n", "no row of cells"),
    ] {
        let error = read_with(&piece.repeat(MANY), &ReadOptions::new()).unwrap_err();
        assert!(error.to_string().contains(cause), "{piece}: {error}");
    }
}

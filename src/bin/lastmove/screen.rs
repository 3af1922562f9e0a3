//! A board as text, three characters a cell, or two where the terminal is too narrow for that.

use std::io::{self, IsTerminal};

use lastmove::mines::{Cell, CellSet, Game};

/// Select Graphic Rendition codes.
const MINE: &str = "1;31";
const OPENING: &str = "36";
const SHARED: &str = "1;35";
const ISOLATED: &str = "33";
const WINNING: &str = "1;32";
const FAINT: &str = "2";

fn uses_colour() -> bool {
    let set = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    io::stdout().is_terminal()
        && set("NO_COLOR").is_none()
        && set("TERM").is_none_or(|term| term != "dumb")
}

/// Refuses a board that no terminal shows.
pub fn check_size(rows: u64, cols: usize) -> Result<(), String> {
    if rows <= 255 && cols <= 100 {
        return Ok(());
    }
    Err(format!(
        "a {rows}×{cols} board is too large to draw in a terminal: the limit is 255×100"
    ))
}

pub fn board(game: &Game, winning: Option<&CellSet>) -> String {
    let colour = uses_colour();
    let paint = |text: &str, code| {
        if colour {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.into()
        }
    };
    let (rows, cols) = (game.board().rows(), game.board().cols());
    let margin = (rows - 1).to_string().len();
    let narrow = console::Term::stdout()
        .size_checked()
        .is_some_and(|(_, width)| margin + 3 * cols >= width.into());
    let heading = |number: &dyn Fn(usize) -> String| {
        paint(
            format!(
                "{:margin$} {}",
                "",
                (0..cols).map(number).collect::<String>()
            )
            .trim_end(),
            FAINT,
        ) + "\n"
    };
    let mut text = match narrow {
        true => {
            heading(&|col| {
                if col < 10 {
                    "  ".into()
                } else {
                    format!("{} ", col / 10)
                }
            }) + &heading(&|col| format!("{} ", col % 10))
        }
        false => heading(&|col| format!("{col:>2} ")),
    };
    let (open, close) = if narrow { ("", "!") } else { ("[", "]") };
    for row in 0..rows {
        let mut line = paint(&format!("{row:>margin$}"), FAINT) + " ";
        for col in 0..cols {
            let (mark, code) = match game.cell(row, col) {
                _ if game.is_revealed(row, col) => ('_', FAINT),
                Some(Cell::Blank(opening)) => (Cell::letter(opening), OPENING),
                Some(Cell::Border(_)) => ('.', OPENING),
                Some(Cell::Shared(..)) => ('=', SHARED),
                Some(Cell::Isolated) => ('o', ISOLATED),
                Some(Cell::Mine) | None => ('*', MINE),
            };
            let mark = paint(&mark.to_string(), code);
            line += &match winning.is_some_and(|clicks| clicks.contains(row, col)) {
                true => paint(open, WINNING) + &mark + &paint(close, WINNING),
                false if narrow => format!("{mark} "),
                false => format!(" {mark} "),
            };
        }
        text += line.trim_end();
        text.push('\n');
    }
    let mut legend = vec![
        ("*", MINE, "mine"),
        ("A", OPENING, "blank of opening A"),
        (".", OPENING, "its border"),
    ];
    legend.extend([
        ("=", SHARED, "shared by two openings"),
        ("o", ISOLATED, "isolated number"),
    ]);
    legend.extend((!game.clicks().is_empty()).then_some(("_", FAINT, "revealed")));
    legend.extend(winning.map(|_| (if narrow { "!" } else { "[ ]" }, WINNING, "winning click")));
    let entries: Vec<_> = legend
        .iter()
        .map(|(mark, code, meaning)| format!("{} {meaning}", paint(mark, code)))
        .collect();
    format!(
        "{text}\n{}\n{}\n",
        entries[..3].join("   "),
        entries[3..].join("   ")
    )
}

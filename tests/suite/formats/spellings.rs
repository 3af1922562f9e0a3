//! Random boards in random spellings: each is read right or refused, and ordinary ones are read.

use fastrand::Rng;
use lastmove::mines::{Board, Format, ReadOptions};

use super::{read_with, shown};
use crate::oracle::random_board;

type Cells = Vec<Vec<String>>;

/// How cells are written.
struct Symbols {
    mine: &'static str,
    blank: &'static str,
    /// How a number above 0 is written, unless it is a blank too.
    clue: Option<fn(u8) -> String>,
    is_ordinary: bool,
}

const fn plain(mine: &'static str, blank: &'static str) -> Symbols {
    Symbols {
        mine,
        blank,
        clue: None,
        is_ordinary: true,
    }
}

const fn solved(mine: &'static str, blank: &'static str) -> Symbols {
    styled(mine, blank, |clue| clue.to_string())
}

const fn styled(mine: &'static str, blank: &'static str, clue: fn(u8) -> String) -> Symbols {
    Symbols {
        clue: Some(clue),
        ..plain(mine, blank)
    }
}

const fn odd(symbols: Symbols) -> Symbols {
    Symbols {
        is_ordinary: false,
        ..symbols
    }
}

const SYMBOLS: &[Symbols] = &[
    plain("*", "."),
    plain("*", "0"),
    plain("X", "_"),
    plain("#", "."),
    plain("M", "E"),
    plain("*", "·"),
    plain("1", "0"),
    plain("-1", "0"),
    plain("1.0", "0.0"),
    plain("True", "False"),
    plain("💣", "⬜"),
    solved("*", "0"),
    solved("x", "."),
    solved("-1", "0"),
    solved("9", "0"),
    solved("F", "0"),
    solved("@", "0"),
    styled("-1.0e+00", "0.0e+00", |clue| format!("{clue}.0e+00")),
    styled("💣", "⬜", |clue| format!("{clue}\u{fe0f}\u{20e3}")),
    odd(plain("*", " ")),
    odd(plain("x", "")),
    odd(plain("1", "")),
    odd(plain("*", "-")),
    odd(plain("X", "O")),
    odd(plain("@", ".")),
    odd(plain("255", "0")),
    odd(plain("*", "#")),
    odd(solved("*", " ")),
    odd(solved("#", "")),
    odd(solved("B", ".")),
    odd(solved("10", "0")),
];

impl Symbols {
    fn cells(&self, board: &Board) -> Cells {
        let cell = |row, col| match (board.number(row, col), self.clue) {
            (None, _) => self.mine.into(),
            (Some(number @ 1..), Some(clue)) => clue(number),
            _ => self.blank.into(),
        };
        let row = |row| (0..board.cols()).map(|col| cell(row, col)).collect();
        (0..board.rows()).map(row).collect()
    }

    /// Whether the layout at this index leaves the cells apart.
    fn fit(&self, layout: usize) -> bool {
        match layout {
            ..SPACED => self.mine.chars().count() == 1 && !self.blank.is_empty(),
            // Spaces between spaces are the very text of a wider board, unless digits tell.
            SPACED..DELIMITED => {
                !self.blank.is_empty() && (self.blank != " " || self.clue.is_some())
            }
            _ => true,
        }
    }
}

fn lines(cells: &Cells, line: impl Fn(usize, &[String]) -> String) -> String {
    let rows = cells.iter().enumerate();
    rows.map(|(index, row)| line(index, row) + "\n").collect()
}

fn numbering(cells: &Cells, first: usize, separator: &str) -> String {
    let labels = (first..first + cells[0].len()).map(|label| label.to_string());
    labels.collect::<Vec<_>>().join(separator)
}

fn quoted(row: &[String], quote: char) -> Vec<String> {
    let quoted = |cell| format!("{quote}{cell}{quote}");
    row.iter().map(quoted).collect()
}

const SPACED: usize = 3;
const DELIMITED: usize = 8;

/// Ways to lay cells out: with nothing between them, then with spaces, then with delimiters.
const LAYOUTS: &[fn(&Cells) -> String] = &[
    |cells| lines(cells, |_, row| row.concat()),
    |cells| {
        let rule = format!("+{}+\n", "-".repeat(cells[0].len()));
        let rows = lines(cells, |_, row| format!("|{}|", row.concat()));
        format!("{rule}{rows}{rule}")
    },
    |cells| lines(cells, |at, row| format!("{:2}|{}", at + 1, row.concat())),
    |cells| lines(cells, |_, row| row.join(" ")),
    |cells| {
        let rows = lines(cells, |at, row| format!("{at:2} {}", row.join(" ")));
        format!("   {}\n{rows}", numbering(cells, 0, " "))
    },
    |cells| {
        let rows = lines(cells, |_, row| format!(" [{}]", row.join(" ")));
        format!("[{}]\n", rows.trim())
    },
    |cells| lines(cells, |_, row| format!("||{}||", row.join("||||"))),
    |cells| lines(cells, |_, row| format!("[{}]", row.join(", "))),
    |cells| lines(cells, |_, row| row.join(",")),
    |cells| lines(cells, |_, row| row.join("\t")),
    |cells| lines(cells, |_, row| quoted(row, '"').join(";")),
    |cells| {
        let rows = lines(cells, |at, row| format!("{at},{}", row.join(",")));
        format!(",{}\n{rows}", numbering(cells, 0, ","))
    },
    |cells| {
        let rows = lines(cells, |_, row| format!("| {} |", row.join(" | ")));
        let rule = "|---".repeat(cells[0].len());
        format!("| {} |\n{rule}|\n{rows}", numbering(cells, 1, " | "))
    },
    |cells| {
        let rows = lines(cells, |_, row| {
            format!("[{}],", quoted(row, '\'').join(","))
        });
        format!("board = [\n{rows}]\n")
    },
];

/// What stands around a board. The first six are ordinary.
const WRAPPINGS: &[fn(&str, &Board) -> String] = &[
    |text, _| text.into(),
    |text, _| format!("\u{feff}{}", text.replace('\n', "\r\n")),
    |text, _| format!("Field #1:\n{text}"),
    |text, _| format!("Who wins here?\n\n```text\n{text}```\nThanks!\n"),
    |text, _| format!("# saved on Monday\n{text}\n\n"),
    |text, _| text.trim_end_matches('\n').into(),
    |text, board| format!("{} {}\n{text}", board.rows(), board.cols()),
    |text, board| format!("{}x{}\n{text}", board.cols(), board.rows()),
    |text, board| format!("{text}Mines: {}\n", board.mines().count()),
    |text, _| text.replace('\n', "\n\n"),
];

struct Spelled {
    board: Board,
    text: String,
    mine: &'static str,
    is_ordinary: bool,
}

fn spell(rng: &mut Rng) -> Spelled {
    let rows = rng.usize(4..13);
    let cols = rng.usize(4..20);
    let percent = rng.choice([5, 15, 20, 40]).unwrap();
    let mut board = random_board(rng, rows, cols, percent);
    let mine = rng.usize(..rows * cols);
    board.set_mine(mine / cols, mine % cols, true).unwrap();

    let symbols = rng.choice(SYMBOLS).unwrap();
    let mut layouts = std::iter::repeat_with(|| rng.usize(..LAYOUTS.len()));
    let layout = layouts.find(|&layout| symbols.fit(layout)).unwrap();
    let wrapping = rng.usize(..WRAPPINGS.len());
    Spelled {
        text: WRAPPINGS[wrapping](&LAYOUTS[layout](&symbols.cells(&board)), &board),
        board,
        mine: symbols.mine,
        is_ordinary: symbols.is_ordinary && wrapping < 6,
    }
}

#[test]
fn a_spelled_board_is_read_right_or_refused() {
    let mut rng = Rng::with_seed(50);
    let mut faults = Vec::new();
    for _ in 0..6000 {
        let spelled = spell(&mut rng);
        for options in [ReadOptions::new(), ReadOptions::new().mine(spelled.mine)] {
            let outcome = match read_with(&spelled.text, &options) {
                Ok(boards) if boards == [spelled.board.clone()] => {
                    let named = read_with(&spelled.text, &options.format(Format::Grid));
                    assert_eq!(named.unwrap(), boards, "{:?}", spelled.text);
                    continue;
                }
                Err(_) if !spelled.is_ordinary => continue,
                Ok(boards) => shown(&boards),
                Err(error) => error.to_string(),
            };
            faults.push(format!("{:?} {:?}: {outcome}", spelled.text, options.mine));
        }
    }
    faults.sort_by_key(String::len);
    let shortest = faults[..faults.len().min(40)].join("\n");
    assert!(faults.is_empty(), "{} faults:\n{shortest}", faults.len());
}

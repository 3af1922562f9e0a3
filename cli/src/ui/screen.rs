//! A board as text that fits the terminal.
//!
//! A cell takes three columns, or two where that is too wide. A board that is still too wide is
//! drawn in panels, one under the other.

use std::io;
use std::ops::Range;

use anstream::{AutoStream, ColorChoice};
use lastmove::mines::{Cell, CellSet, Game};

/// The width of output that goes to no terminal.
const USUAL_WIDTH: usize = 80;

/// Select Graphic Rendition codes.
const MINE: &str = "1;31";
const OPENING: &str = "36";
const SHARED: &str = "1;35";
const ISOLATED: &str = "33";
const FAINT: &str = "2";
const MARKED: &str = "30;42";

/// Refuses a board that no terminal shows.
pub fn check_size(rows: u64, cols: usize) -> Result<(), String> {
    if rows <= 255 && cols <= 100 {
        return Ok(());
    }
    Err(format!(
        "a {rows}×{cols} board is too large to draw in a terminal: the limit is 255×100"
    ))
}

/// The part that each cell plays, and the winning clicks.
pub fn board(game: &Game, winning: Option<&CellSet>) -> String {
    let wins = |row, col| winning.is_some_and(|clicks| clicks.contains(row, col));
    let screen = Screen::new(game, Numbers::Roles, &wins);
    let mut legend = vec![
        screen.entry("*", MINE, "mine"),
        screen.entry("A", OPENING, "blank of opening A"),
        screen.entry(".", OPENING, "its border"),
        screen.entry("=", SHARED, "shared by two openings"),
        screen.entry("o", ISOLATED, "isolated number"),
    ];
    if !game.clicks().is_empty() {
        legend.push(screen.entry("_", FAINT, "revealed"));
    }
    if winning.is_some() {
        legend.push(screen.marked_entry("winning click"));
    }
    let (first, second) = legend.split_at(3);
    let lines = [screen.panels(), first.join("   "), second.join("   ")];
    lines.join("\n") + "\n"
}

/// The digit of each hidden number, and the last click.
pub fn game(game: &Game) -> String {
    let is_last = |row, col| game.clicks().last() == Some(&(row, col));
    let screen = Screen::new(game, Numbers::Digits, &is_last);
    let mut legend = vec![
        screen.entry("*", MINE, "mine"),
        screen.entry("A", OPENING, "blank of opening A"),
        screen.entry("1", OPENING, "number"),
    ];
    if !game.clicks().is_empty() {
        legend.push(screen.entry("_", FAINT, "revealed"));
        legend.push(screen.marked_entry("last click"));
    }
    format!("{}\n{}\n", screen.panels(), legend.join("   "))
}

/// What a hidden number is drawn as.
#[derive(Clone, Copy)]
enum Numbers {
    Roles,
    Digits,
}

struct Screen<'a> {
    game: &'a Game,
    numbers: Numbers,
    /// The cells that stand out: on green, or else in brackets.
    marked: &'a dyn Fn(usize, usize) -> bool,
    has_colour: bool,
    /// The columns of the terminal that the row numbers take, and that are left for the cells.
    margin: usize,
    room: usize,
}

impl<'a> Screen<'a> {
    fn new(game: &'a Game, numbers: Numbers, marked: &'a dyn Fn(usize, usize) -> bool) -> Self {
        let size = console::Term::stdout().size_checked();
        let width = size.map_or(USUAL_WIDTH, |(_, width)| width.into());
        let margin = game.board().rows().saturating_sub(1).to_string().len();
        // This decides as `--help` does, and switches a Windows console to ANSI codes.
        let choice = AutoStream::auto(io::stdout()).current_choice();
        Self {
            game,
            numbers,
            marked,
            has_colour: choice == ColorChoice::AlwaysAnsi,
            margin,
            room: width.saturating_sub(margin + 2),
        }
    }

    fn is_narrow(&self) -> bool {
        3 * self.game.board().cols() > self.room
    }

    fn paint(&self, text: &str, code: &str) -> String {
        if self.has_colour {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.into()
        }
    }

    fn entry(&self, symbol: &str, code: &str, meaning: &str) -> String {
        format!("{} {meaning}", self.paint(symbol, code))
    }

    fn marked_entry(&self, meaning: &str) -> String {
        self.entry(if self.has_colour { "   " } else { "[ ]" }, MARKED, meaning)
    }

    fn panels(&self) -> String {
        let cols = self.game.board().cols();
        let count = cols.div_ceil((self.room / 2).max(1));
        let width = cols.div_ceil(count.max(1)).max(1);
        let starts = (0..cols).step_by(width);
        let panels = starts.map(|start| self.panel(start..cols.min(start + width)));
        panels.collect::<Vec<_>>().join("\n")
    }

    fn panel(&self, cols: Range<usize>) -> String {
        let margin = self.margin;
        let heading = |label: fn(usize) -> String| {
            let labels: String = cols.clone().map(label).collect();
            self.paint(format!("{:margin$} {labels}", "").trim_end(), FAINT) + "\n"
        };
        let mut text = if self.is_narrow() {
            let tens = heading(|col| match col / 10 {
                0 => "  ".into(),
                tens => format!(" {tens}"),
            });
            tens + &heading(|col| format!(" {}", col % 10))
        } else {
            heading(|col| format!("{col:>2} "))
        };
        for row in 0..self.game.board().rows() {
            let cells = if self.is_narrow() {
                self.narrow_row(row, cols.clone())
            } else {
                cols.clone().map(|col| self.wide_cell(row, col)).collect()
            };
            let label = self.paint(&format!("{row:>margin$}"), FAINT);
            text += &format!("{label} {}\n", cells.trim_end());
        }
        text
    }

    fn wide_cell(&self, row: usize, col: usize) -> String {
        let (symbol, code) = self.symbol(row, col);
        match (self.marked)(row, col) {
            true if self.has_colour => self.paint(&format!(" {symbol} "), MARKED),
            true => format!("[{symbol}]"),
            false => format!(" {} ", self.paint(&symbol.to_string(), code)),
        }
    }

    /// One column lies between two cells, so a whole run of marked cells shares its brackets.
    fn narrow_row(&self, row: usize, cols: Range<usize>) -> String {
        let gap = |left_is_marked, right_is_marked| match (left_is_marked, right_is_marked) {
            (true, true) => self.paint(" ", MARKED),
            (false, true) if !self.has_colour => "[".into(),
            (true, false) if !self.has_colour => "]".into(),
            _ => " ".into(),
        };
        let mut text = String::new();
        let mut was_marked = false;
        for col in cols {
            let is_marked = (self.marked)(row, col);
            let (symbol, code) = self.symbol(row, col);
            text += &gap(was_marked, is_marked);
            text += &self.paint(&symbol.to_string(), if is_marked { MARKED } else { code });
            was_marked = is_marked;
        }
        text + &gap(was_marked, false)
    }

    fn symbol(&self, row: usize, col: usize) -> (char, &'static str) {
        let (role, code) = match self.game.cell(row, col) {
            _ if self.game.is_revealed(row, col) => return ('_', FAINT),
            Some(Cell::Mine) | None => return ('*', MINE),
            Some(Cell::Blank(opening)) => return (Cell::letter(opening), OPENING),
            Some(Cell::Border(_)) => ('.', OPENING),
            Some(Cell::Shared(..)) => ('=', SHARED),
            Some(Cell::Isolated) => ('o', ISOLATED),
        };
        match (self.numbers, self.game.board().number(row, col)) {
            (Numbers::Digits, Some(number)) => (char::from(b'0' + number), code),
            _ => (role, code),
        }
    }
}

//! `lastmove play mines`

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lastmove::mines::{Board, Dealer, Game, Level};
use lastmove::{Opponent, Outlook};

use super::{Duel, Entry, Keyboard, Match, Start};
use crate::ui::boards::Reading;
use crate::ui::failure::{Failure, Outcome, tell};
use crate::ui::screen;
use crate::ui::search::{Budget, clear_progress};
use crate::ui::streams::{self, Output};
use crate::ui::words::{positive, whole};

const NO_TERMINAL: &str = "standard input cannot carry both the board and the moves, and there is \
                           no terminal to take the moves from; put the board in a file";

/// Play two-player Minesweeper. Type the row and the column of a safe cell
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    mut_arg("format", |arg| arg.requires("file")),
    mut_arg("mine", |arg| arg.requires("file")),
    after_help = "\
Examples:
  lastmove play mines --level expert
  lastmove play mines --rows 5 --cols 8 --mines 6 --opponent beatable
  lastmove play mines board.txt --first computer"
)]
pub struct Args {
    /// A file whose first board is played, a link, or - for standard input [default: a random
    /// board]
    #[arg(conflicts_with_all = ["level", "rows", "cols", "mines"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    budget: Budget,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    let named = |name: String| Level::ALL.iter().find(|level| level.name() == name);
    let names = Level::ALL.iter().map(|level| level.name());
    PossibleValuesParser::new(names).map(move |name| *named(name).expect("clap checked the name"))
}

#[derive(clap::Args)]
struct Size {
    /// Deal 9×9 with 10 mines, 16×16 with 40, or 16×30 with 99
    #[arg(long, value_parser = level_parser(), default_value = "beginner")]
    level: Level,
    /// The height [default: the level's]
    #[arg(long, value_name = "R", value_parser = positive)]
    rows: Option<u64>,
    /// The width [default: the level's]
    #[arg(long, value_name = "C", value_parser = positive)]
    cols: Option<u64>,
    /// The number of mines [default: as dense as the level]
    #[arg(long, value_name = "K", value_parser = whole::<usize>)]
    mines: Option<usize>,
}

impl Size {
    fn deal(&self, seed: u64) -> Outcome<Board> {
        let level = self.level;
        let [usual_rows, usual_cols, usual_mines] =
            [level.rows(), level.cols(), level.mines()].map(|number| number as u64);
        let rows = self.rows.unwrap_or(usual_rows);
        let cols = self.cols.unwrap_or(usual_cols);
        let width = cols.try_into().unwrap_or(usize::MAX);
        screen::check_size(rows, width).map_err(Failure::usage)?;
        let as_dense = rows * cols * usual_mines / (usual_rows * usual_cols);
        let mines = self.mines.unwrap_or(as_dense as usize);
        let dealer = Dealer::new(rows as usize, width, mines, seed);
        Ok(dealer.map_err(Failure::usage)?.deal())
    }
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let keyboard = if self.file.as_deref().is_some_and(streams::is_stdin) {
            Keyboard::terminal().ok_or_else(|| Failure::usage(NO_TERMINAL))?
        } else {
            Keyboard::standard()
        };
        let seed = self.start.seed();
        let board = match &self.file {
            Some(path) => self.read(path)?,
            None => self.size.deal(seed)?,
        };
        let game = Mines {
            game: Game::new(board, self.budget.solver()).map_err(Failure::usage)?,
            budget: self.budget,
        };
        let duel = Duel {
            game,
            opponent: self.start.opponent(seed, self.file.is_none(), out)?,
            keyboard,
            out,
        };
        duel.run(self.start.first)
    }

    fn read(&self, path: &Path) -> Outcome<Board> {
        let mut boards = self.reading.open(path)?;
        let board = boards.read_board()?.expect("no board at all is a failure");
        screen::check_size(board.rows() as u64, board.cols())
            .map_err(|cause| Failure::usage(format_args!("{}: {cause}", boards.name)))?;
        boards.inference().iter().for_each(tell);
        Ok(board)
    }
}

struct Mines {
    game: Game,
    budget: Budget,
}

fn as_entry((row, col): (usize, usize)) -> Entry {
    (row as u64, col as u64)
}

impl Match for Mines {
    const RULES: &'static str = "\
Click a hidden safe cell. A blank reveals its whole opening with the border.
Whoever cannot click loses. Type the row and the column, such as 2 5.";
    const PROMPT: &'static str = "Click which row and column?";

    fn picture(&self) -> String {
        screen::game(&self.game)
    }

    fn is_over(&self) -> bool {
        self.game.legal_clicks().next().is_none()
    }

    fn hint(&mut self) -> Outcome<Option<Entry>> {
        let click = self.game.winning_click();
        clear_progress();
        let exceeded = |undecided| self.budget.exceeded_for_clicks("the position", undecided);
        Ok(click.map_err(exceeded)?.map(as_entry))
    }

    fn choose(&mut self, opponent: &mut Opponent) -> Option<(Entry, Outlook)> {
        let choice = self.game.choose(opponent);
        clear_progress();
        choice.map(|choice| (as_entry(choice.play), choice.outlook))
    }

    fn play(&mut self, (row, col): Entry) -> Result<String, String> {
        let clicked = self.game.click(row as usize, col as usize);
        clicked.map_err(|error| error.to_string())?;
        Ok(format!("click {row} {col}"))
    }

    fn undo(&mut self) {
        self.game.undo();
    }
}

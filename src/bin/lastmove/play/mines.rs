//! `lastmove play mines`

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};

use lastmove::mines::{Board, Cell, Dealer, Format, Game, Reader};

use super::{Match, Move, Start};
use crate::failure::{Failure, Outcome};
use crate::screen;
use crate::search::{Budget, clear_progress};
use crate::streams::{self, Output};
use crate::words::{board_format, whole};

/// Play two-player Minesweeper. Type the row and the column of a safe cell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove play mines
  lastmove play mines board.txt --first computer")]
pub struct Args {
    /// A file whose first board is played [default: a random 9×9 board with 10 mines]
    file: Option<PathBuf>,
    #[command(flatten)]
    start: Start,
    /// The seed of the random board [default: a new one]
    #[arg(long, value_name = "S", conflicts_with = "file", value_parser = whole::<u64>)]
    seed: Option<u64>,
    /// The format of the file [default: found from the content]
    #[arg(long, value_name = "F", requires = "file", value_parser = board_format())]
    format: Option<Format>,
    #[command(flatten)]
    budget: Budget,
}

impl Args {
    fn read(&self, path: &Path) -> Outcome<Board> {
        let (name, input) = streams::open(path)?;
        let board = Reader::new(input, self.format).and_then(|mut reader| reader.read_board());
        let board = board.map_err(|error| Failure::input(&name, &error))?;
        let board = board
            .ok_or_else(|| Failure::usage(format_args!("{name}: the input holds no board")))?;
        screen::check_size(board.rows() as u64, board.cols())
            .map_err(|cause| Failure::usage(format_args!("{name}: {cause}")))?;
        Ok(board)
    }

    pub fn run(self, out: &mut Output) -> Outcome {
        // Standard input carries the moves, so it cannot carry the board.
        let board = match self.file.as_deref().filter(|path| !streams::is_stdin(path)) {
            Some(path) => self.read(path)?,
            None => {
                let seed = self
                    .seed
                    .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
                writeln!(out, "This board is --seed {seed}.")?;
                Dealer::new(9, 9, 10, seed).map_err(Failure::usage)?.deal()
            }
        };
        let game = Game::new(board, self.budget.solver()).map_err(Failure::usage)?;
        super::run(
            Mines {
                game,
                budget: self.budget,
            },
            &self.start,
            out,
        )
    }
}

struct Mines {
    game: Game,
    budget: Budget,
}

impl Match for Mines {
    const RULES: &'static str = "Click a hidden safe cell. A blank reveals its whole opening with the border.\n\
                                 Whoever cannot click loses. Type the row and the column, such as 2 5.";
    const PROMPT: &'static str = "Click which row and column?";

    fn picture(&self) -> String {
        screen::board(&self.game, None)
    }

    fn best(&mut self) -> Outcome<Option<Move>> {
        let click = self.game.winning_click();
        clear_progress();
        click.map_err(|undecided| self.budget.exceeded("the position", undecided))
    }

    fn slowest(&self) -> Option<Move> {
        self.game
            .legal_clicks()
            .min_by_key(|&(row, col)| matches!(self.game.cell(row, col), Some(Cell::Blank(_))))
    }

    fn play(&mut self, (row, col): Move) -> Result<String, String> {
        self.game
            .click(row, col)
            .map_err(|error| error.to_string())?;
        Ok(format!("click {row} {col}"))
    }

    fn undo(&mut self) {
        self.game.undo();
    }
}

//! `lastmove mines`

mod report;

use std::io::Write;
use std::path::{Path, PathBuf};

use lastmove::mines::{AskError, BoardError, Depth, Game, Inquiry, Question, Report, Stats};
use lastmove::picture::BoardPicture;

use crate::ui::boards::{Boards, Inputs};
use crate::ui::failure::{Failure, Outcome, Tally};
use crate::ui::screen;
use crate::ui::search::{Budget, clear_progress};
use crate::ui::streams::{self, Output, Pace};
use crate::ui::words::two_numbers;
use report::Origin;

/// Say who wins two-player Minesweeper on each board, with its statistics
///
/// Both players see the mines and take turns clicking safe cells. The player who cannot click
/// loses. Cells are 0-based ROW,COL.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove mines board.txt
  lastmove mines board.txt --click 3,3 --moves --show
  lastmove mines --json *.avf
  printf '*...\\n....\\n..*.\\n....\\n' | lastmove mines")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    /// Give only the statistics, with no search
    #[arg(long, conflicts_with_all = ["winner_only", "moves", "click"])]
    stats: bool,
    /// Give the winner and not the Grundy value, which decides more boards
    #[arg(long, conflicts_with = "moves")]
    winner_only: bool,
    /// List every winning click
    #[arg(long)]
    moves: bool,
    /// Click this cell first; repeat it for a game in progress
    #[arg(long, value_name = "ROW,COL", value_parser = two_numbers, allow_hyphen_values = true)]
    click: Vec<(usize, usize)>,
    #[command(flatten)]
    budget: Budget,
    /// Draw the board in the terminal
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Draw the board to an SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

/// What carries over from one board to the next.
struct Run<'a> {
    args: &'a Args,
    out: &'a mut Output,
    boards: u64,
    tally: Tally,
    pace: Pace,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        if self.svg.as_deref().is_some_and(streams::is_stdin) {
            return Err(Failure::usage(
                "standard output carries the answers: give --svg a name other than -",
            ));
        }
        let mut run = Run {
            args: &self,
            out,
            boards: 0,
            tally: Tally::default(),
            pace: Pace::new(),
        };
        for path in &self.inputs.files {
            let outcome = run.file(path);
            clear_progress();
            run.tally.note(run.out, outcome)?;
        }
        run.tally.finish()
    }

    fn question(&self) -> Question {
        let depth = match (self.stats, self.winner_only) {
            (true, _) => Depth::Stats,
            (_, true) => Depth::Winner,
            _ => Depth::Value,
        };
        Question::new(depth)
            .every_click(self.moves)
            .suggest(!self.json && !self.stats)
            .keep_game(self.show || self.svg.is_some())
    }
}

impl Run<'_> {
    fn file(&mut self, path: &Path) -> Outcome {
        let args = self.args;
        let mut boards = args.inputs.reading.open(path)?;
        let start = |cols| Inquiry::new(cols, args.question(), &args.click, args.budget.solver());
        while let Some(inquiry) = boards.read_into(start)? {
            let outcome = self.board(inquiry, path, &boards);
            clear_progress();
            self.tally.note(self.out, outcome)?;
            self.pace.answered(self.out)?;
        }
        Ok(())
    }

    fn board(&mut self, inquiry: Inquiry, path: &Path, boards: &Boards) -> Outcome {
        let args = self.args;
        let title = boards.title();
        let (report, mut game) = inquiry.finish().map_err(|error| match error {
            AskError::Board(BoardError::OutOfMemory) => Failure::file(&title, error),
            AskError::Click { .. } => Failure::usage(format_args!("{title}: --{error}")),
            _ => Failure::usage(format_args!("{title}: with --moves or --click, {error}")),
        })?;
        clear_progress();
        self.boards += 1;
        if args.json {
            let file = path.to_string_lossy();
            let origin = (args.inputs.files.len() > 1).then_some(Origin {
                file: &file,
                board: boards.count,
            });
            let warning = boards.warnings().collect::<Vec<_>>().join("; ");
            report::write_json(self.out, &report, origin, &warning)?;
        } else {
            write!(self.out, "{}", if self.boards > 1 { "\n" } else { "" })?;
            report::write_text(self.out, &report, &title, args.click.len())?;
            if let Some(inference) = boards.inference() {
                writeln!(self.out, "{inference}")?;
            }
        }
        let drawn = self.draw(&report, game.as_mut(), &title);
        self.tally.note(self.out, drawn)?;
        let Some(undecided) = report.undecided() else {
            return Ok(());
        };
        Err(match report.winner {
            Some(Ok(_)) => args.budget.exceeded_for_clicks(&title, undecided),
            _ if args.json && !args.winner_only => {
                args.budget.exceeded_for_value(&title, undecided)
            }
            _ => args.budget.exceeded(&title, undecided),
        })
    }

    fn draw(&mut self, report: &Report, game: Option<&mut Game>, title: &str) -> Outcome {
        let args = self.args;
        let refused =
            |cause: &dyn std::fmt::Display| Failure::usage(format_args!("{title}: {cause}"));
        let Stats { rows, cols, .. } = report.stats;
        if args.svg.is_some() && self.boards > 1 {
            return Err(refused(
                &"not drawn, because --svg takes only the first board",
            ));
        } else if args.svg.is_some() {
            BoardPicture::check_size(rows, cols).map_err(|error| refused(&error))?;
        } else if args.show {
            screen::check_size(rows, cols).map_err(|cause| refused(&cause))?;
        } else {
            return Ok(());
        }
        let game = game.expect("a board that fits a picture is held");
        // A picture marks the winning clicks, and can do without them.
        let winning = match &report.winning_clicks {
            Some(clicks) => clicks.clone().ok(),
            None if matches!(report.grundy, Some(Ok(_))) => game.winning_cells().ok(),
            None => None,
        };
        clear_progress();
        if let Some(path) = &args.svg {
            let verdict = report::verdict(report, args.click.len()).unwrap_or_default();
            let picture = BoardPicture::new(game).map_err(|error| refused(&error))?;
            let picture = picture
                .winning(winning.as_ref())
                .title(title)
                .subtitle(&verdict);
            crate::ui::save::picture(path, &picture.to_string(), self.out)?;
        }
        if args.show {
            screen::check_size(rows, cols).map_err(|cause| refused(&cause))?;
            write!(self.out, "\n{}", screen::board(game, winning.as_ref()))?;
        }
        Ok(())
    }
}

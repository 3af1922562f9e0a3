//! `lastmove mines`

mod holder;
mod report;

use std::io::Write;
use std::path::{Path, PathBuf};

use lastmove::mines::{Board, Format, Game, Reader, Solver, Stats};
use lastmove::picture::BoardPicture;

use crate::failure::{Failure, Outcome, Tally};
use crate::screen;
use crate::search::{Budget, clear_progress};
use crate::streams::{self, Output, Pace};
use crate::words::{board_format, two_numbers};
use holder::Holder;
use report::{Clicks, Report};

/// The readable output suggests a click on boards up to this size, which are held for it.
const SUGGESTION_CELLS: u64 = 1 << 20;

/// Say who wins two-player Minesweeper on each board, with its statistics
///
/// Both players see the mines and take turns clicking safe cells. The player who cannot click loses.
/// Cells are 0-based ROW,COL.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove mines board.txt
  lastmove mines board.txt --click 3,3 --moves --show
  lastmove mines --json *.rawvf
  printf '*...\\n....\\n..*.\\n....\\n' | lastmove mines")]
pub struct Args {
    /// Board files, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The format of the boards [default: found from the content]
    #[arg(long, value_name = "F", value_parser = board_format())]
    format: Option<Format>,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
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
        for path in &self.files {
            let outcome = run.file(path);
            clear_progress();
            run.tally.note(run.out, outcome)?;
        }
        run.tally.finish()
    }

    fn needs_game(&self) -> bool {
        self.moves || !self.click.is_empty()
    }

    fn draws(&self) -> bool {
        self.show || self.svg.is_some()
    }

    fn find_clicks(&self, game: &mut Game) -> Clicks {
        let (rows, cols) = (game.board().rows(), game.board().cols());
        let is_drawn = (self.show && screen::check_size(rows as u64, cols).is_ok())
            || (self.svg.is_some() && BoardPicture::check_size(rows as u64, cols).is_ok());
        if self.moves || is_drawn {
            let all = game.winning_cells();
            // A picture can do without them.
            if self.moves || all.is_ok() {
                return Clicks::All(all);
            }
        }
        if self.json {
            Clicks::Unasked
        } else {
            Clicks::One(game.winning_click())
        }
    }

    fn start_game(&self, board: Board, title: &str) -> Outcome<Game> {
        let mut game = Game::new(board, self.budget.solver())
            .map_err(|error| Failure::usage(format_args!("{title}: {error}")))?;
        for &(row, col) in &self.click {
            game.click(row, col).map_err(|error| {
                let size = format!("{}×{}", game.board().rows(), game.board().cols());
                Failure::usage(format_args!(
                    "{title} ({size}): --click {row},{col}: {error}"
                ))
            })?;
        }
        Ok(game)
    }
}

impl Run<'_> {
    fn file(&mut self, path: &Path) -> Outcome {
        let (args, (name, input)) = (self.args, streams::open(path)?);
        let failed = |error| Failure::input(&name, &error);
        let mut reader = Reader::new(input, args.format).map_err(failed)?;
        let most_cells = match (args.needs_game(), args.json && !args.draws()) {
            (true, _) => Game::MAX_CELLS,
            (false, true) => 0,
            (false, false) => SUGGESTION_CELLS,
        };
        let start = |cols| Holder::new(cols, most_cells, args.budget);
        let guess = args.format.is_none().then_some(reader.format());
        let failed = |error| Failure::input_as(guess, &name, &error);
        let mut number = 0;
        while let Some(holder) = reader.read_into(start).map_err(failed)? {
            number += 1;
            let outcome = self.board(holder, path, &name, number);
            clear_progress();
            self.tally.note(self.out, outcome)?;
            self.pace.answered(self.out)?;
        }
        if number == 0 {
            Err(Failure::usage(format_args!(
                "{name}: the input holds no board"
            )))
        } else {
            Ok(())
        }
    }

    fn board(&mut self, holder: Holder, path: &Path, name: &str, number: u64) -> Outcome {
        let args = self.args;
        let title = if number == 1 {
            name.into()
        } else {
            format!("{name}, board {number}")
        };
        let (report, game) = match holder {
            Holder::Streaming(_) if args.needs_game() => {
                let limit = format!(
                    "the limit is {} cells, with each row rounded up to 64",
                    Game::MAX_CELLS
                );
                return Err(Failure::usage(format_args!(
                    "{title}: too large to hold for --moves or --click: {limit}"
                )));
            }
            Holder::Streaming(analyzer) => {
                let analysis = analyzer.finish();
                (
                    Report {
                        stats: analysis.stats,
                        grundy: analysis.grundy,
                        played: 0,
                        clicks: Clicks::Unasked,
                    },
                    None,
                )
            }
            Holder::Holding { board, .. } => {
                // The verdict on a fresh board comes from the analyzer in every mode, so one budget decides alike.
                let fresh = args.click.is_empty();
                let analysis = board.analyze(if fresh {
                    args.budget.solver()
                } else {
                    Solver::new().budget(0)
                });
                let mut game = args.start_game(board, &title)?;
                let grundy = if fresh {
                    analysis.grundy
                } else {
                    game.grundy()
                };
                let clicks = if grundy.is_ok() {
                    args.find_clicks(&mut game)
                } else {
                    Clicks::Unasked
                };
                (
                    Report {
                        stats: analysis.stats,
                        grundy,
                        played: args.click.len() as u64,
                        clicks,
                    },
                    Some(game),
                )
            }
        };
        clear_progress();
        self.boards += 1;
        if args.json {
            let file = path.to_string_lossy();
            report.write_json(
                self.out,
                args.moves,
                (args.files.len() > 1).then_some((&file, number)),
            )?;
        } else {
            write!(self.out, "{}", if self.boards > 1 { "\n" } else { "" })?;
            report.write_text(self.out, &title, args.moves)?;
        }
        let drawn = self.draw(&report, game.as_ref(), &title);
        self.tally.note(self.out, drawn)?;
        match (report.grundy, &report.clicks) {
            (Err(undecided), _) => Err(args.budget.exceeded(&title, undecided)),
            (_, Clicks::All(Err(undecided))) => {
                Err(args.budget.exceeded_for_clicks(&title, *undecided))
            }
            _ => Ok(()),
        }
    }

    fn draw(&mut self, report: &Report, game: Option<&Game>, title: &str) -> Outcome {
        let too_large = |cause| Failure::usage(format_args!("{title}: {cause}"));
        let Stats { rows, cols, .. } = report.stats;
        // A board that fits a picture is always held.
        if let Some(path) = &self.args.svg {
            if self.boards > 1 {
                return Err(Failure::usage(format_args!(
                    "{title}: not drawn, because --svg takes only the first board"
                )));
            }
            BoardPicture::check_size(rows, cols).map_err(|error| too_large(error.to_string()))?;
            if let Some(Ok(picture)) = game.map(BoardPicture::new) {
                let verdict = report.verdict();
                let picture = picture
                    .winning(report.winning())
                    .title(title)
                    .subtitle(&verdict);
                crate::save::picture(path, &picture.to_string(), self.out)?;
            }
        }
        if self.args.show {
            screen::check_size(rows, cols).map_err(too_large)?;
            write!(
                self.out,
                "\n{}",
                game.map(|game| screen::board(game, report.winning()))
                    .unwrap_or_default()
            )?;
        }
        Ok(())
    }
}

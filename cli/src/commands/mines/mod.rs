//! `lastmove mines`

mod drawing;
mod explanation;
mod report;
mod row;

use std::io;
use std::path::{Path, PathBuf};

use lastmove::Threads;
use lastmove::mines::{Batch, BoardError, Finding, Game, Question, Report, Unread};

use crate::ui::answers::{Answer, Printer, ThreadLimit};
use crate::ui::boards::{self, Reading};
use crate::ui::failure::{Failure, Outcome};
use crate::ui::search::{Budget, clear_progress};
use crate::ui::streams::{self, Output, Source};
use crate::ui::target::Target;
use crate::ui::words::two_numbers;
use drawing::Drawing;
use report::Style;

/// Say who wins two-player Minesweeper on each board, with its statistics
///
/// Both players see the mines and take turns clicking safe cells. The player who cannot click
/// loses. Cells are 0-based ROW,COL.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove mines board.txt
  lastmove mines board.txt --click 3,3 --moves --show
  lastmove mines board.txt --explain
  lastmove mines --json *.avf
  lastmove mines replays --csv > replays.csv
  printf '*...\\n....\\n..*.\\n....\\n' | lastmove mines")]
pub struct Args {
    /// Board files, folders of them, calculator links, or - for standard input
    #[arg(value_name = "PATH", default_value = "-")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    /// Print a table, with a row for each board and for each bad file
    #[arg(long, conflicts_with_all = ["json", "show"])]
    csv: bool,
    /// Give only the statistics, with no search
    #[arg(long, conflicts_with_all = ["winner_only", "moves", "click"])]
    stats: bool,
    /// Give the winner and not the Grundy value, which decides more boards
    #[arg(long, conflicts_with = "moves")]
    winner_only: bool,
    /// List every winning click
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    target: Target,
    /// List each group of linked openings with its value; with --json, also its graph
    #[arg(long, conflicts_with_all = ["csv", "stats"])]
    explain: bool,
    /// Click this cell first; repeat it for a game in progress
    #[arg(long, value_name = "ROW,COL", value_parser = two_numbers, allow_hyphen_values = true)]
    click: Vec<(usize, usize)>,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    limit: ThreadLimit,
    #[command(flatten)]
    drawing: Drawing,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        self.drawing.check()?;
        // A drawing searches for its own clicks, outside the batch's limit on long searches. And an
        // SVG is of the first board, which only one thread can tell.
        let threads = match self.drawing.is_wanted() {
            true => Threads::ONE,
            false => self.limit.threads(),
        };
        let solver = || self.budget.solver();
        let batch = Batch::new(&self.paths, self.question())
            .options(self.reading.options())
            .solver(&solver)
            .streams(stream);
        if self.csv {
            row::write_header(out)?;
        }
        let style = self.style();
        let mut printer = Printer::new(out, if self.is_readable() { "\n" } else { "" });
        let printed = batch.run(
            threads,
            |finding| self.answer(finding, style),
            |answer| printer.print(answer),
        );
        clear_progress();
        let has_printed = printer.has_printed();
        printed.and(printer.finish())?;
        has_printed
            .then_some(())
            .ok_or_else(|| Failure::usage("no board: every file was passed over"))
    }

    fn is_readable(&self) -> bool {
        !self.json && !self.csv
    }

    fn style(&self) -> Style {
        let is_nameless = |path: &Path| streams::is_stdin(path) || boards::as_link(path).is_some();
        if self.csv {
            Style::Row
        } else if self.json {
            let has_origin = !matches!(&self.paths[..], [only] if is_nameless(only));
            Style::Json { has_origin }
        } else {
            let (played, target) = (self.click.len(), self.target);
            Style::Words { played, target }
        }
    }

    fn question(&self) -> Question {
        let question = match (self.stats, self.winner_only) {
            (true, _) => Question::stats(),
            (_, true) => Question::winner(),
            _ => Question::value(),
        };
        question
            .after(self.click.iter().copied())
            .every_click(self.moves)
            .to(self.target.value())
            .suggest(self.is_readable() && !self.stats)
            .explain(self.explain)
    }

    fn answer(&self, finding: Finding, style: Style) -> Answer {
        let mut answer = Answer::default();
        if let Err(Unread::PassedOver(reason)) = finding.report {
            let name = boards::name(&finding.path);
            answer.remarks.push(format!("passed over {name}: {reason}"));
            return answer;
        }
        let failure = self.failure(&finding);
        let cause = failure
            .as_ref()
            .map(|failure| failure.cause(&boards::name(&finding.path)));
        let cause = cause.unwrap_or_default();
        // Lists are as long as their board is large. Any board that can be drawn is held.
        if (self.moves || self.explain) && finding.report.is_ok() && finding.board.is_none() {
            answer
                .failures
                .extend(self.draw(&mut answer.text, &finding).err());
            let cause = cause.to_owned();
            let finding = finding.into_owned();
            answer.later = Some(Box::new(move |out| style.write(out, &finding, &cause)));
        } else {
            answer.write(|text| style.write(text, &finding, cause));
            answer
                .failures
                .extend(self.draw(&mut answer.text, &finding).err());
        }
        answer.failures.extend(failure);
        answer
    }

    fn draw(&self, text: &mut Vec<u8>, finding: &Finding) -> Outcome {
        match &finding.report {
            Ok(report) if self.drawing.is_wanted() => {
                let game = || self.game(finding);
                let title = report::title(finding);
                self.drawing
                    .draw(text, report, game, &title, self.click.len())
            }
            _ => Ok(()),
        }
    }

    /// The position of a board that has been answered, and that fits a picture.
    fn game(&self, finding: &Finding) -> Outcome<Game> {
        let board = finding.board.clone().expect("so small a board is held");
        let mut game = Game::new(board, self.budget.solver()).map_err(Failure::board)?;
        for &(row, col) in &self.click {
            game.click(row, col).map_err(Failure::usage)?;
        }
        Ok(game)
    }

    fn failure(&self, finding: &Finding) -> Option<Failure> {
        let name = || boards::name(&finding.path);
        let guess = finding.format.filter(|_| self.reading.format.is_none());
        Some(match &finding.report {
            Ok(report) => return self.undecided(finding, report),
            Err(Unread::Input(error)) => Failure::input_as(guess, &name(), error),
            Err(Unread::Board(error)) => unanswered(&report::title(finding), *error),
            Err(unread) => Failure::usage(format_args!("{}: {unread}", name())),
        })
    }

    fn undecided(&self, finding: &Finding, report: &Report) -> Option<Failure> {
        if let Some(Err(refused)) = &report.explanation {
            return Some(Failure::file(&report::title(finding), refused));
        }
        let undecided = report.undecided()?;
        let title = report::title(finding);
        Some(match report.winner {
            Some(Ok(_)) => self.budget.exceeded_for_clicks(&title, undecided),
            _ if self.is_readable() || self.winner_only => self.budget.exceeded(&title, undecided),
            _ => self.budget.exceeded_for_value(&title, undecided),
        })
    }
}

/// Standard input, a link or a pipe. The batch opens files and folders itself.
fn stream(name: &Path) -> Option<io::Result<Source>> {
    let is_stored = name.metadata().is_ok_and(|it| it.is_file() || it.is_dir());
    (streams::is_stdin(name) || !is_stored).then(|| boards::source(name))
}

fn unanswered(title: &str, error: BoardError) -> Failure {
    match error {
        BoardError::OutOfMemory => Failure::file(title, error),
        BoardError::Click { .. } => Failure::usage(format_args!("{title}: --{error}")),
        _ => Failure::usage(format_args!(
            "{title}: with --moves, --click or --explain, {error}"
        )),
    }
}

//! `lastmove mines`

mod drawing;
mod report;
mod row;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use lastmove::Threads;
use lastmove::mines::{
    AskError, Batch, BoardError, Depth, Examiner, Game, Inquiry, Origin, Question, Report, Unread,
};

use crate::ui::answers::{Answer, Printer, ThreadLimit};
use crate::ui::boards::{self, Reading};
use crate::ui::failure::{Failure, Outcome, with_flags};
use crate::ui::search::{Budget, clear_progress};
use crate::ui::streams::{self, Output, Source};
use crate::ui::target::Target;
use crate::ui::words::two_numbers;
use drawing::Drawing;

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
        // The picture is of the first board, which only one thread can tell.
        let threads = match self.drawing.svg {
            Some(_) => Threads::ONE,
            None => self.limit.threads(),
        };
        let batch = Batch::new(&self.paths, threads)
            .options(self.reading.options())
            .may_name_notes(self.csv);
        if self.csv {
            row::write_header(out)?;
        }
        let mut printer = Printer::new(out, if self.is_readable() { "\n" } else { "" });
        let printed = batch.run(&&self, |answer| printer.print(answer));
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

    fn question(&self) -> Question {
        let depth = match (self.stats, self.winner_only) {
            (true, _) => Depth::Stats,
            (_, true) => Depth::Winner,
            _ => Depth::Value,
        };
        Question::new(depth)
            .every_click(self.moves)
            .to(self.target.value())
            .suggest(self.is_readable() && !self.stats)
            .keep_game(self.drawing.is_wanted())
    }

    fn answer(&self, origin: &Origin, report: &Report, game: Option<Game>) -> Answer {
        let mut answer = Answer::default();
        let doubts: Vec<String> = origin.warnings.iter().map(with_flags).collect();
        for doubt in &doubts {
            answer
                .remarks
                .push(format!("warning: {}: {doubt}", title(origin)));
        }
        let warning = doubts.join("; ");
        let failure = self.undecided(origin, report);
        answer.write(|text| {
            if self.csv {
                row::write(text, origin, Some(report), &warning, failure.as_ref())
            } else if self.json {
                let is_one_of_many = origin.is_in_folder || self.paths.len() > 1;
                report::write_json(text, report, is_one_of_many.then_some(origin), &warning)
            } else {
                report::write_text(text, report, &title(origin), self.click.len(), self.target)?;
                let inference = origin.inferred_mine.as_deref().map(boards::inference);
                inference.map_or(Ok(()), |inference| writeln!(text, "{inference}"))
            }
        });
        if self.drawing.is_wanted() {
            let played = self.click.len();
            let drawn = self
                .drawing
                .draw(&mut answer.text, report, game, &title(origin), played);
            answer.failures.extend(drawn.err());
        }
        answer.failures.extend(failure);
        answer
    }

    fn undecided(&self, origin: &Origin, report: &Report) -> Option<Failure> {
        let undecided = report.undecided()?;
        let title = title(origin);
        Some(match report.winner {
            Some(Ok(_)) => self.budget.exceeded_for_clicks(&title, undecided),
            _ if self.is_readable() || self.winner_only => self.budget.exceeded(&title, undecided),
            _ => self.budget.exceeded_for_value(&title, undecided),
        })
    }

    fn unread(&self, origin: &Origin, unread: Unread) -> Answer {
        let name = boards::name(&origin.path);
        let guess = origin.format.filter(|_| self.reading.format.is_none());
        let failure = match unread {
            Unread::PassedOver(reason) => {
                return Answer {
                    remarks: vec![format!("passed over {name}: {reason}")],
                    ..Answer::default()
                };
            }
            Unread::Input(error) => Failure::input_as(guess, &name, &error),
            _ => Failure::usage(format_args!("{name}: {unread}")),
        };
        self.refusal(origin, failure)
    }

    fn refusal(&self, origin: &Origin, failure: Failure) -> Answer {
        let mut answer = Answer::default();
        if self.csv {
            answer.write(|text| row::write(text, origin, None, "", Some(&failure)));
        }
        answer.failures.push(failure);
        answer
    }
}

impl<'a> Examiner for &'a Args {
    type Sink = Inquiry<'a>;
    type Finding = Answer;

    fn start(&self, cols: usize) -> Result<Inquiry<'a>, BoardError> {
        Inquiry::new(cols, self.question(), &self.click, self.budget.solver())
    }

    fn finish(&self, origin: &Origin, board: Result<Inquiry, Unread>) -> Answer {
        match board.map(Inquiry::finish) {
            Ok(Ok((report, game))) => self.answer(origin, &report, game),
            Ok(Err(error)) => self.refusal(origin, unanswered(&title(origin), error)),
            Err(unread) => self.unread(origin, unread),
        }
    }

    fn stream(&self, name: &Path) -> Option<io::Result<Source>> {
        let is_stored = name.metadata().is_ok_and(|it| it.is_file() || it.is_dir());
        (streams::is_stdin(name) || !is_stored).then(|| boards::source(name))
    }
}

fn title(origin: &Origin) -> String {
    boards::title(&boards::name(&origin.path), origin.board)
}

fn unanswered(title: &str, error: AskError) -> Failure {
    match error {
        AskError::Board(BoardError::OutOfMemory) => Failure::file(title, error),
        AskError::Click { .. } => Failure::usage(format_args!("{title}: --{error}")),
        _ => Failure::usage(format_args!("{title}: with --moves or --click, {error}")),
    }
}

//! Puts a question to a held board or a game, by the quickest way that answers it.

use super::question::{Goal, Question};
use super::report::Report;
use crate::Winner;
use crate::graph::{Limit, Solver};
use crate::mines::board::Board;
use crate::mines::board::error::BoardError;
use crate::mines::board::stats::{Analysis, Stats};
use crate::mines::game::Game;
use crate::mines::stream::sink::{Stream, stats_of};
use crate::mines::{quick, small};

impl Question {
    /// Answers the question for a held board.
    ///
    /// The solver's memo carries over to its next question, and may then decide a board that a new
    /// solver would give up on.
    pub fn ask(&self, board: &Board, solver: &mut Solver) -> Result<Report, BoardError> {
        (self.asker)(self, board, solver)
    }

    /// `CELLS` is whether the question may be about clicks or parts.
    pub(super) fn ask_by<const CELLS: bool>(
        &self,
        board: &Board,
        solver: &mut Solver,
    ) -> Result<Report, BoardError> {
        if let Some(report) = self.ask_small::<CELLS>(board, solver) {
            return Ok(report);
        }
        if !CELLS || !self.needs_game() && board.words().len() > self.words_for_game() {
            return Ok(self.finish_scan(self.start_scan(board, solver)?, solver));
        }
        let mut game = Game::new(board.try_clone()?, Solver::new())?;
        core::mem::swap(game.solver_mut(), solver);
        let report = game.report(self);
        core::mem::swap(game.solver_mut(), solver);
        report
    }

    /// Spares an untouched small board the scan and the [`Game`], which take most of its time.
    #[inline]
    fn ask_small<const CELLS: bool>(&self, board: &Board, solver: &Solver) -> Option<Report> {
        if self.goal == Goal::Classic || self.explain || !self.played.is_empty() {
            return None;
        }
        let board = quick::board(board)?;
        if self.goal == Goal::None && !self.every_click {
            return Some(self.report_of(board.stats(), (None, None)));
        }
        // Low limits must give the same verdict for a small board as they do inside a large one.
        if !solver.has_ample_limits() {
            return None;
        }
        let (stats, mut value) = quick::analyze(&board)?;
        let mut report = self.report_of(stats, self.verdict_on(&mut value));
        if CELLS && (self.every_click || self.suggest) {
            let game = small::Game::new(board);
            if self.every_click {
                report.winning_clicks = Some(Ok(quick::clicks_to(&game, value, self.to)?));
            }
            if self.wants_suggestion(&report) {
                report.suggestion = quick::winning_click(&game, value)?.map(Ok);
            }
        }
        Some(report)
    }

    fn wants_suggestion(&self, report: &Report) -> bool {
        let is_cancelled =
            matches!(&report.winning_clicks, Some(Err(why)) if why.limit == Limit::Cancelled);
        self.suggest && report.winner == Some(Ok(Winner::First)) && !is_cancelled
    }

    /// Starts a scan with the rows of `board`.
    pub(super) fn start_scan(
        &self,
        board: &Board,
        solver: &mut Solver,
    ) -> Result<Stream, BoardError> {
        // A board that outgrows a needed game has no answer, so nothing is searched.
        if matches!(self.goal, Goal::None | Goal::Classic) || self.needs_game() {
            Stream::classic(board, self.islands)
        } else {
            Stream::exact(board, self.islands, solver)
        }
    }

    pub(super) fn finish_scan(&self, stream: Stream, solver: &mut Solver) -> Report {
        let mut scanned = stream.finish(solver);
        self.report_of(scanned.stats, self.verdict_on(&mut scanned))
    }
}

impl Game {
    /// Answers a question about the position. Each part of the report gets the whole budget.
    ///
    /// The clicks of [`Question::after`] follow those of the game, and are taken back at the end.
    pub fn report(&mut self, question: &Question) -> Result<Report, BoardError> {
        let before = self.clicks().len();
        let size = (self.board().rows(), self.board().cols());
        let played = question.played.iter().try_for_each(|&cell| {
            let clicked = self.click(cell.0, cell.1);
            clicked.map_err(|error| BoardError::Click { cell, size, error })
        });
        let report = played.and_then(|()| self.report_here(question));
        while self.clicks().len() > before {
            self.undo();
        }
        report
    }

    fn report_here(&mut self, question: &Question) -> Result<Report, BoardError> {
        let verdict = match question.goal {
            Goal::Classic => (None, Some(self.formula().map(|value| value.winner()))),
            _ => question.verdict_on(self),
        };
        // A search finds the statistics on its way, so they come second.
        let mut report = question.report_of(self.whole_stats()?, verdict);
        if question.every_click {
            report.winning_clicks = Some(match report.grundy {
                Some(Err(undecided)) => Err(undecided),
                _ => self.clicks_to(question.to),
            });
        }
        if question.wants_suggestion(&report) {
            report.suggestion = self.winning_click().transpose();
        }
        report.explanation = question.explain.then(|| self.explain());
        Ok(report)
    }
}

const REFUSED: &str = "there is not enough memory to scan the board";

impl Board {
    /// The statistics, with no search.
    ///
    /// # Panics
    ///
    /// As [`Self::analyze`] does.
    pub fn stats(&self) -> Stats {
        stats_of(self).expect(REFUSED)
    }

    /// The statistics and the exact value: a short way to ask [`Question::value`].
    ///
    /// # Panics
    ///
    /// If the system refuses the memory to scan a very wide board. [`Question::ask`] gives an error
    /// for that.
    pub fn analyze(&self, mut solver: Solver) -> Analysis {
        let report = Question::value().ask(self, &mut solver).expect(REFUSED);
        Analysis {
            stats: report.stats,
            grundy: report.grundy.expect("the value was asked for"),
        }
    }
}

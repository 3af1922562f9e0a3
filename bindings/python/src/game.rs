//! A game of mines in progress.

use std::mem;
use std::ops::ControlFlow;

use lastmove::mines::{self, Cell};
use lastmove::picture::BoardPicture;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::board::Board;
use crate::errors::{IllegalMoveError, board_refused, board_undecided, invalid};
use crate::memory::{pair_list, push};
use crate::opponent::{Chosen, Opponent};
use crate::report::{BoardQuestion, fields, outcome};
use crate::watch::{Watcher, solver};

/// `_game.py` lets in one call at a time.
#[pyclass(module = "lastmove._native")]
pub struct Game(mines::Game);

/// The openings, the shared cells, the value and the formula's value.
type Group<'py> = (Vec<u32>, usize, Bound<'py, PyAny>, u32);

impl Game {
    fn search<T: Send>(
        &mut self,
        py: Python<'_>,
        watcher: &Watcher,
        work: impl FnOnce(&mut mines::Game) -> T + Send,
    ) -> PyResult<T> {
        let game = &mut self.0;
        *game.solver_mut() = watcher.watch(mem::take(game.solver_mut()));
        let result = watcher.run(py, || work(game));
        // The game must not keep the callback alive.
        let solver = mem::take(game.solver_mut());
        *game.solver_mut() = solver.on_progress(|_| ControlFlow::Continue(()));
        result
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python<'_>, board: &Board, budget: Option<u64>) -> PyResult<Self> {
        let board = board.copied(py)?;
        let game = py.detach(|| mines::Game::new(board, solver(budget)));
        game.map(Self).map_err(board_refused)
    }

    fn click(&mut self, py: Python<'_>, row: usize, col: usize) -> PyResult<()> {
        py.detach(|| self.0.click(row, col))
            .map_err(|error| IllegalMoveError::new_err(format!("click ({row}, {col}): {error}")))
    }

    fn undo(&mut self, py: Python<'_>) -> Option<(usize, usize)> {
        py.detach(|| self.0.undo())
    }

    fn clicks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        pair_list(py, self.0.clicks().iter().copied())
    }

    /// The role of a cell, its openings, and whether it is revealed. `None` off the board.
    fn cell(&self, row: usize, col: usize) -> Option<(&str, Vec<u32>, bool)> {
        let (role, openings) = match self.0.cell(row, col)? {
            Cell::Mine => ("mine", vec![]),
            Cell::Blank(opening) => ("blank", vec![opening]),
            Cell::Border(opening) => ("border", vec![opening]),
            Cell::Shared(a, b) => ("shared", vec![a, b]),
            Cell::Isolated => ("isolated", vec![]),
        };
        Some((role, openings, self.0.is_revealed(row, col)))
    }

    fn is_over(&self, py: Python<'_>) -> bool {
        py.detach(|| self.0.legal_clicks().next().is_none())
    }

    fn legal_clicks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        pair_list(py, self.0.legal_clicks())
    }

    fn ask<'py>(
        &mut self,
        py: Python<'py>,
        question: BoardQuestion,
        watcher: Watcher,
    ) -> PyResult<Bound<'py, PyAny>> {
        let report = self.search(py, &watcher, |game| game.report(&question.0))?;
        fields(py, report.map_err(board_refused)?)
    }

    fn winning_click(
        &mut self,
        py: Python<'_>,
        watcher: Watcher,
    ) -> PyResult<Option<(usize, usize)>> {
        let click = self.search(py, &watcher, mines::Game::winning_click)?;
        click.map_err(board_undecided)
    }

    fn choose(
        &mut self,
        py: Python<'_>,
        opponent: &Opponent,
        watcher: Watcher,
    ) -> PyResult<Chosen<(usize, usize)>> {
        opponent.lend(|opponent| self.search(py, &watcher, |game| game.choose(opponent)))
    }

    /// The groups, the isolated numbers, and the formula's value.
    fn explain<'py>(
        &mut self,
        py: Python<'py>,
        watcher: Watcher,
    ) -> PyResult<(Vec<Group<'py>>, u32, u32)> {
        let explanation = self.search(py, &watcher, mines::Game::explain)?;
        let explanation = explanation.map_err(board_undecided)?;
        let mut groups = Vec::new();
        for group in explanation.groups {
            py.check_signals()?;
            let grundy = outcome(py, group.grundy, board_undecided, |value| Ok(value.0))?;
            push(
                &mut groups,
                (group.openings, group.shared, grundy, group.formula.0),
            )?;
        }
        Ok((groups, explanation.isolated, explanation.formula.0))
    }

    /// With `moves`, it searches for the winning clicks and marks them.
    fn svg(
        &mut self,
        py: Python<'_>,
        title: String,
        subtitle: String,
        moves: bool,
        watcher: Watcher,
    ) -> PyResult<String> {
        self.search(py, &watcher, |game| {
            let board = game.board();
            BoardPicture::check_size(board.rows() as u64, board.cols()).map_err(invalid)?;
            let winning = moves.then(|| game.winning_clicks());
            let winning = winning.transpose().map_err(board_undecided)?;
            let picture = BoardPicture::new(game).map_err(invalid)?;
            let picture = picture.title(&title).subtitle(&subtitle);
            Ok(picture.winning(winning.as_ref()).to_string())
        })?
    }
}

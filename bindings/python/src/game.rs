//! A game of mines in progress.

use std::mem;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use lastmove::mines::{self, Cell};
use lastmove::picture::BoardPicture;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::board::Board;
use crate::errors::{IllegalMoveError, board_undecided, invalid};
use crate::locked;
use crate::opponent::{Chosen, Opponent};
use crate::report::{Asked, fields, outcome};
use crate::watch::{Watcher, long_list, solver};

/// `_game.py` lets in one call at a time. The lock is for a worker that Ctrl-C left behind.
#[pyclass(module = "lastmove._native", frozen)]
pub struct Game {
    game: Arc<Mutex<mines::Game>>,
    size: u64,
}

/// The openings, the shared cells, the value and the formula's value.
type Group<'py> = (Vec<u32>, usize, Bound<'py, PyAny>, u32);

impl Game {
    fn step<T: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut mines::Game) -> T + Send) -> T {
        py.detach(|| work(&mut locked(&self.game)))
    }

    fn search<T: Send + 'static>(
        &self,
        py: Python<'_>,
        watcher: &Watcher,
        work: impl FnOnce(&mut mines::Game) -> T + Send + 'static,
    ) -> PyResult<T> {
        let game = self.game.clone();
        let reporting = watcher.clone();
        watcher.run_sized(py, self.size, move || {
            let mut game = locked(&game);
            *game.solver_mut() = reporting.watch(mem::take(game.solver_mut()));
            let result = work(&mut game);
            // The game must not keep the callback alive.
            let solver = mem::take(game.solver_mut());
            *game.solver_mut() = solver.cancellable(|_| ControlFlow::Continue(()));
            result
        })
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python<'_>, board: &Board, budget: Option<u64>) -> PyResult<Self> {
        let size = board.size();
        let board = board.0.clone();
        let game = Watcher::silent().run_sized(py, size, move || {
            mines::Game::new(Arc::unwrap_or_clone(board), solver(budget))
        })?;
        let game = Arc::new(Mutex::new(game.map_err(invalid)?));
        Ok(Self { game, size })
    }

    fn click(&self, py: Python<'_>, row: usize, col: usize) -> PyResult<()> {
        self.step(py, |game| game.click(row, col))
            .map_err(|error| IllegalMoveError::new_err(format!("click ({row}, {col}): {error}")))
    }

    fn undo(&self, py: Python<'_>) -> Option<(usize, usize)> {
        self.step(py, mines::Game::undo)
    }

    fn clicks(&self, py: Python<'_>) -> Vec<(usize, usize)> {
        self.step(py, |game| game.clicks().to_vec())
    }

    /// The role of a cell, its openings, and whether it is revealed. `None` off the board.
    fn cell(&self, py: Python<'_>, row: usize, col: usize) -> Option<(&str, Vec<u32>, bool)> {
        self.step(py, |game| {
            let (role, openings) = match game.cell(row, col)? {
                Cell::Mine => ("mine", vec![]),
                Cell::Blank(opening) => ("blank", vec![opening]),
                Cell::Border(opening) => ("border", vec![opening]),
                Cell::Shared(a, b) => ("shared", vec![a, b]),
                Cell::Isolated => ("isolated", vec![]),
            };
            Some((role, openings, game.is_revealed(row, col)))
        })
    }

    fn is_over(&self, py: Python<'_>) -> PyResult<bool> {
        self.search(py, &Watcher::silent(), |game| {
            game.legal_clicks().next().is_none()
        })
    }

    fn legal_clicks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let clicks: Vec<_> =
            self.search(py, &Watcher::silent(), |game| game.legal_clicks().collect())?;
        long_list(py, clicks)
    }

    fn ask<'py>(
        &self,
        py: Python<'py>,
        question: Asked,
        watcher: Watcher,
    ) -> PyResult<Bound<'py, PyAny>> {
        let report = self.search(py, &watcher, move |game| game.report(question.0))?;
        fields(py, report)
    }

    fn winning_click(&self, py: Python<'_>, watcher: Watcher) -> PyResult<Option<(usize, usize)>> {
        let click = self.search(py, &watcher, mines::Game::winning_click)?;
        click.map_err(board_undecided)
    }

    fn choose(
        &self,
        py: Python<'_>,
        opponent: &Opponent,
        watcher: Watcher,
    ) -> PyResult<Chosen<(usize, usize)>> {
        opponent.lend(|mut opponent| {
            self.search(py, &watcher, |game| (game.choose(&mut opponent), opponent))
        })
    }

    /// The groups, the isolated numbers, and the formula's value.
    fn explain<'py>(
        &self,
        py: Python<'py>,
        watcher: Watcher,
    ) -> PyResult<(Vec<Group<'py>>, u32, u32)> {
        let explanation = self.search(py, &watcher, mines::Game::explain)?;
        let mut groups = Vec::new();
        for group in explanation.groups {
            py.check_signals()?;
            let grundy = outcome(py, group.grundy, board_undecided, |value| Ok(value.0))?;
            groups.push((group.openings, group.shared, grundy, group.formula.0));
        }
        Ok((groups, explanation.isolated, explanation.formula.0))
    }

    /// With `moves`, it searches for the winning clicks and marks them.
    fn svg(
        &self,
        py: Python<'_>,
        title: String,
        subtitle: String,
        moves: bool,
        watcher: Watcher,
    ) -> PyResult<String> {
        self.search(py, &watcher, move |game| {
            let board = game.board();
            BoardPicture::check_size(board.rows() as u64, board.cols()).map_err(invalid)?;
            let winning = moves.then(|| game.winning_cells());
            let winning = winning.transpose().map_err(board_undecided)?;
            let picture = BoardPicture::new(game).map_err(invalid)?;
            let picture = picture.title(&title).subtitle(&subtitle);
            Ok(picture.winning(winning.as_ref()).to_string())
        })?
    }
}

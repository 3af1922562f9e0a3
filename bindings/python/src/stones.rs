//! Questions about stones, and a game in progress.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Mutex;

use lastmove::stones::{Cache, Error, Game, Queries, Question, Solver};
use lastmove::{Grundy, Winner};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::arrays::{Array, array};
use crate::errors::{IllegalMoveError, file_error, unreadable, unsolved};
use crate::locked;
use crate::memory::{collected, push, reserved};
use crate::opponent::{Chosen, Opponent};
use crate::report::winner_name;
use crate::source::Source;
use crate::table::{NO_PARTNER, Table};
use crate::watch::{Watcher, long_list};

type Piles = (u64, u64);

thread_local! {
    /// The last solver, and whether it uses the cache. It keeps what it sieved for the next call.
    static KEPT: Cell<Option<(Solver, bool)>> = const { Cell::new(None) };
}

/// Where the answers come from: the arguments `table`, `sieve_to`, `cache` and `progress`.
#[derive(FromPyObject)]
pub struct Reach(Option<Py<Table>>, Option<u32>, bool, Watcher);

impl Reach {
    fn solver(&self) -> Solver {
        let Self(table, limit, is_cached, watcher) = self;
        let solver = match table {
            Some(table) => table.get().solver(),
            None => {
                KEPT.take()
                    .filter(|kept| kept.1 == *is_cached)
                    .unwrap_or_default()
                    .0
            }
        };
        let solver = if *is_cached {
            solver.cache(Cache::user())
        } else {
            solver
        };
        let watcher = watcher.clone();
        solver
            .sieve_to(limit.unwrap_or(Solver::DEFAULT_SIEVE_LIMIT))
            .on_progress(move |progress| watcher.report(progress))
    }

    fn keep(&self, solver: Solver) {
        let Self(table, _, is_cached, _) = self;
        if table.is_none() {
            // The solver must not keep the callback alive.
            let solver = solver.on_progress(|_| ControlFlow::Continue(()));
            KEPT.set(Some((solver, *is_cached)));
        }
    }

    fn solve<T: Send>(
        &self,
        py: Python<'_>,
        ask: impl FnOnce(&mut Solver) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let Self(table, _, _, watcher) = self;
        let mut solver = self.solver();
        let answer = watcher.run(py, || ask(&mut solver))?;
        self.keep(solver);
        answer.map_err(|error| unsolved(error, table.is_some()))
    }
}

/// The winner, one move, every move and the value.
type AnswerFields = (&'static str, Option<Piles>, Option<Vec<Piles>>, Option<u32>);

#[pyfunction]
pub fn stones(
    py: Python<'_>,
    piles: Piles,
    to: Option<u32>,
    grundy: bool,
    reach: Reach,
) -> PyResult<AnswerFields> {
    let (a, b) = piles;
    let question = Question::new(a, b)
        .moves(to.is_some())
        .to(Grundy(to.unwrap_or(0)))
        .grundy(grundy);
    let answer = reach.solve(py, |solver| solver.answer(question))?;
    Ok((
        winner_name(answer.winner),
        answer.winning_move,
        answer.moves,
        answer.grundy.map(|value| value.0),
    ))
}

#[pyfunction]
pub fn partner(py: Python<'_>, pile: u64, reach: Reach) -> PyResult<Option<u64>> {
    reach.solve(py, |solver| solver.partner(pile))
}

#[pyfunction]
pub fn partners(py: Python<'_>, last: u32, reach: Reach) -> PyResult<Array<'_, i64>> {
    let partners = reach.solve(py, |solver| {
        let partners = solver.partners(last)?;
        partners.stopped.map_or(Ok(partners.known), Err)
    })?;
    let numbers = partners.iter().map(|it| it.map_or(NO_PARTNER, i64::from));
    array(py, collected(numbers)?)
}

#[pyfunction]
pub fn table_for(py: Python<'_>, bound: u32, reach: Reach) -> PyResult<Table> {
    reach.solve(py, |solver| solver.table(bound)).map(Table::of)
}

#[pyfunction]
pub fn grundy_grid(py: Python<'_>, piles: Piles, reach: Reach) -> PyResult<Array<'_, u16>> {
    let (a, b) = piles;
    let grid = reach.solve(py, |solver| solver.grundy_grid(a, b))?;
    let mut values = reserved(((a + 1) * (b + 1)) as usize)?;
    py.detach(|| grid.values().for_each(|value| values.push(value)));
    array(py, values)
}

#[pyfunction]
pub fn judge_stones<'py>(source: &Bound<'py, PyAny>, reach: Reach) -> PyResult<Bound<'py, PyList>> {
    let py = source.py();
    let Reach(table, _, _, watcher) = &reach;
    let (source, name) = Source::new(source, watcher)?;
    let mut solver = reach.solver();
    let winners = watcher.run(py, || {
        let failed = |error| unreadable(&name, &error);
        let mut queries = Queries::new(source).map_err(failed)?;
        let mut winners = Vec::new();
        while let Some(batch) = queries.next_batch().map_err(failed)? {
            for &[a, b] in batch {
                let winner = match solver.winner(a.into(), b.into()) {
                    Ok(winner) => Some(winner),
                    // A failed search for a witness is the one slow answer.
                    Err(Error::Beyond { .. }) if watcher.poll().is_continue() => None,
                    Err(error) => return Err(unsolved(error, table.is_some())),
                };
                push(&mut winners, winner)?;
            }
        }
        PyResult::Ok(winners)
    })??;
    reach.keep(solver);
    // One string each, so that ten million answers take no memory of their own.
    let [first, second] =
        [Winner::First, Winner::Second].map(|winner| PyString::new(py, winner_name(winner)));
    let name = |winner| match winner {
        Winner::First => &first,
        Winner::Second => &second,
    };
    long_list(py, winners.into_iter().map(|winner| winner.map(name)))
}

#[pyfunction]
pub fn cache_folder() -> Option<PathBuf> {
    Cache::user().folder()
}

#[pyfunction]
pub fn cache_files() -> Vec<PathBuf> {
    Cache::user().files()
}

#[pyfunction]
pub fn clear_cache() -> PyResult<()> {
    KEPT.take();
    let cache = Cache::user();
    let failed = |error| file_error(&cache.folder().unwrap_or_default(), &error);
    cache.clear().map_err(failed)
}

#[pyclass(module = "lastmove._native", frozen)]
pub struct StonesGame(Mutex<Game>);

impl StonesGame {
    /// The position alone, so that a long question holds no lock.
    fn position(&self) -> Game {
        let (a, b) = locked(&self.0).piles();
        Game::new(a, b)
    }
}

#[pymethods]
impl StonesGame {
    #[new]
    fn new(a: u64, b: u64) -> Self {
        Self(Mutex::new(Game::new(a, b)))
    }

    fn piles(&self) -> Piles {
        locked(&self.0).piles()
    }

    fn history(&self) -> Vec<Piles> {
        locked(&self.0).history().to_vec()
    }

    fn is_over(&self) -> bool {
        locked(&self.0).is_over()
    }

    fn take(&self, first: u64, second: u64) -> PyResult<()> {
        let taken = locked(&self.0).take(first, second);
        taken
            .map_err(|error| IllegalMoveError::new_err(format!("take({first}, {second}): {error}")))
    }

    /// What the move took, and the piles that it left.
    fn undo(&self) -> Option<(Piles, Piles)> {
        let mut game = locked(&self.0);
        let after = game.piles();
        Some((game.undo()?, after))
    }

    fn choose(&self, py: Python<'_>, opponent: &Opponent, reach: Reach) -> PyResult<Chosen<Piles>> {
        let game = self.position();
        opponent.lend(|opponent| reach.solve(py, |solver| Ok(game.choose(solver, opponent))))
    }
}

#[pyclass(module = "lastmove._native")]
pub struct LegalTakes(Box<dyn Iterator<Item = Piles> + Send + Sync>);

#[pymethods]
impl LegalTakes {
    #[new]
    fn new(piles: Piles) -> Self {
        Self(Box::new(Game::new(piles.0, piles.1).legal_moves()))
    }

    fn next_taken(&mut self) -> Option<Piles> {
        self.0.next()
    }
}

//! Many boards at once, answered as columns of numbers.

use std::mem;

use lastmove::mines::{self, Solver, Undecided};
use pyo3::prelude::*;

use crate::arrays::{Array, array};
use crate::board::Board;
use crate::cells::{ArrayWork, Integer, from_matrix, with_array};
use crate::errors::{board_undecided, out_of_memory};
use crate::report::counts;
use crate::watch::{Step, Watcher};

/// The value of a board that was not decided, or not searched.
const NO_VALUE: i64 = -1;

/// The counts of a board, and its value.
const NUMBERS: usize = 9;

type FirstUndecided = Option<(u64, PyErr)>;

/// The answers so far. The boards share a solver, whose memo makes the later ones cheaper.
#[derive(Default)]
struct Answers {
    /// `None` if only the statistics are wanted.
    solver: Option<Solver>,
    /// For each board, its counts and then its value.
    numbers: Vec<i64>,
    boards: u64,
    first_undecided: Option<(u64, Undecided)>,
}

impl Answers {
    fn add(&mut self, board: &mines::Board) -> PyResult<()> {
        self.numbers.try_reserve(NUMBERS).map_err(out_of_memory)?;
        let analysis = self
            .solver
            .as_mut()
            .map(|solver| board.analyze_with(solver));
        let stats = analysis.map_or_else(|| board.stats(), |analysis| analysis.stats);
        self.numbers.extend(counts(&stats).map(u64::cast_signed));
        let value = match analysis.map(|analysis| analysis.grundy) {
            Some(Ok(value)) => value.0.into(),
            Some(Err(undecided)) => {
                self.first_undecided.get_or_insert((self.boards, undecided));
                NO_VALUE
            }
            None => NO_VALUE,
        };
        self.numbers.push(value);
        self.boards += 1;
        Ok(())
    }
}

#[pyclass(module = "lastmove._native")]
pub struct Stack {
    answers: Answers,
    total: Option<u64>,
    watcher: Watcher,
}

impl Stack {
    fn show_progress(&self, py: Python<'_>) -> PyResult<()> {
        let step = Step {
            task: "stack",
            done: self.answers.boards,
            total: self.total,
        };
        self.watcher.run(py, || self.watcher.report(step)).map(drop)
    }
}

#[pymethods]
impl Stack {
    #[new]
    fn new(search: bool, budget: Option<u64>, total: Option<u64>, watcher: Watcher) -> Self {
        // The callback counts boards, so a search only looks for Ctrl-C.
        let polling = watcher.clone();
        let solver = crate::watch::solver(budget).cancellable(move |_| polling.poll());
        let answers = Answers {
            solver: search.then_some(solver),
            ..Answers::default()
        };
        Self {
            answers,
            total,
            watcher,
        }
    }

    /// Adds a few milliseconds' worth of boards of this shape.
    fn add_array(
        &mut self,
        array: &Bound<'_, PyAny>,
        shape: (usize, usize),
        mine: Option<i128>,
    ) -> PyResult<()> {
        let py = array.py();
        let work = AddArray {
            py,
            stack: self,
            shape,
        };
        with_array(array, mine, work)?;
        self.show_progress(py)
    }

    fn add_board(&mut self, py: Python<'_>, board: &Board) -> PyResult<()> {
        self.watcher.run(py, || self.answers.add(&board.0))??;
        self.show_progress(py)
    }

    /// Nine numbers for each board, and the first board that was not decided.
    fn finish<'py>(&mut self, py: Python<'py>) -> PyResult<(Array<'py, i64>, FirstUndecided)> {
        let answers = mem::take(&mut self.answers);
        let undecided = answers.first_undecided;
        Ok((
            array(py, answers.numbers)?,
            undecided.map(|(index, undecided)| (index, board_undecided(undecided))),
        ))
    }
}

struct AddArray<'a, 'py> {
    py: Python<'py>,
    stack: &'a mut Stack,
    shape: (usize, usize),
}

impl ArrayWork for AddArray<'_, '_> {
    type Output = ();

    fn run<T: Integer>(self, cells: &[T], mine: Option<T>) -> PyResult<()> {
        let (rows, cols) = self.shape;
        let watcher = &self.stack.watcher;
        let answers = &mut self.stack.answers;
        watcher.run(self.py, || {
            for matrix in cells.chunks((rows * cols).max(1)) {
                if watcher.poll().is_break() {
                    break;
                }
                let board = from_matrix((rows, cols), matrix, mine, Some(answers.boards))?;
                answers.add(&board)?;
            }
            Ok(())
        })?
    }
}

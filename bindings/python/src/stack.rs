//! Many boards at once, answered as columns of numbers.

use std::borrow::Cow;
use std::mem;
use std::num::NonZeroUsize;

use lastmove::Threads;
use lastmove::mines::{self, Question, Solver, Stats, Undecided, small};
use pyo3::prelude::*;

use crate::arrays::{Array, array};
use crate::board::Board;
use crate::cells::{ArrayWork, Integer, from_matrix, with_array};
use crate::errors::{board_refused, board_undecided, invalid, out_of_memory};
use crate::watch::{self, Step, Watcher};

/// The value of a board that was not decided, or not searched.
const NO_VALUE: i64 = -1;

/// The counts of a board, and its value.
const NUMBERS: usize = Stats::NAMES.len() + 1;

/// The states that a board gets on any thread, with a memo of its own.
const STATES_ALONE: u64 = 1_000_000;

type FirstUndecided = Option<(u64, PyErr)>;

/// What a thread made of a board.
enum Tried<'a> {
    Answered(Stats, i64),
    /// It waits for its turn at the shared memo, so that no answer depends on the threads.
    Hard(Cow<'a, mines::Board>),
}

/// How a board is tried.
#[derive(Clone, Copy)]
enum Trial {
    Stats,
    Alone,
    /// A low budget decides more with the shared memo.
    Never,
}

impl Trial {
    fn run<'a>(self, board: Cow<'a, mines::Board>, watcher: &Watcher) -> Tried<'a> {
        let mut solver = match self {
            Self::Stats => return Tried::Answered(board.stats(), NO_VALUE),
            Self::Never => return Tried::Hard(board),
            Self::Alone => Solver::new().budget(STATES_ALONE),
        };
        // A callback would cost a small board a twentieth of its time.
        if board.rows().max(board.cols()) > small::MAX_SIDE {
            solver = watcher.polled(solver);
        }
        let analysis = board.analyze(solver);
        match analysis.grundy {
            Ok(value) => Tried::Answered(analysis.stats, value.0.into()),
            Err(_) => Tried::Hard(board),
        }
    }
}

/// The answers so far.
#[derive(Default)]
struct Answers {
    /// For the hard boards. Its memo makes the later ones cheaper.
    solver: Solver,
    /// For each board, its counts and then its value.
    numbers: Vec<i64>,
    boards: u64,
    first_undecided: Option<(u64, Undecided)>,
}

impl Answers {
    fn add(&mut self, tried: Tried) -> PyResult<()> {
        self.numbers.try_reserve(NUMBERS).map_err(out_of_memory)?;
        let (stats, value) = match tried {
            Tried::Answered(stats, value) => (stats, value),
            Tried::Hard(board) => self.search(&board)?,
        };
        self.numbers.extend(stats.counts().map(u64::cast_signed));
        self.numbers.push(value);
        self.boards += 1;
        Ok(())
    }

    fn search(&mut self, board: &mines::Board) -> PyResult<(Stats, i64)> {
        let report = Question::value().ask(board, &mut self.solver);
        let report = report.map_err(board_refused)?;
        if let Some(undecided) = report.undecided() {
            self.first_undecided.get_or_insert((self.boards, undecided));
        }
        let value = report.grundy.and_then(Result::ok);
        Ok((report.stats, value.map_or(NO_VALUE, |value| value.0.into())))
    }
}

#[pyclass(module = "lastmove._native")]
pub struct Stack {
    answers: Answers,
    trial: Trial,
    threads: Threads,
    total: Option<u64>,
    watcher: Watcher,
}

impl Stack {
    /// Adds `count` boards, which `board` makes from their places among these and in the stack.
    fn add<'a>(
        &mut self,
        py: Python<'_>,
        count: usize,
        board: impl Fn(usize, u64) -> PyResult<Cow<'a, mines::Board>> + Sync,
    ) -> PyResult<()> {
        let Self {
            answers,
            trial,
            total,
            watcher,
            ..
        } = self;
        let threads = if count > 1 {
            self.threads
        } else {
            Threads::ONE
        };
        let first = answers.boards;
        let work = |index| Ok(trial.run(board(index, first + index as u64)?, watcher));
        let report = |done| {
            watcher.report(Step {
                task: "stack",
                done,
                total: *total,
            })
        };
        let mut finish = |tried: PyResult<Tried>| {
            answers.add(tried?)?;
            // The watcher's error is the one that is raised.
            let stopped = report(answers.boards).break_value();
            stopped.map_or(Ok(()), |()| Err(invalid("stopped")))
        };
        watcher.oversee(py, threads, |threads| {
            threads.run(0..count, work, &mut finish)
        })??;
        watcher.run(py, || watcher.poll()).map(drop)
    }
}

#[pymethods]
impl Stack {
    #[new]
    fn new(
        search: bool,
        budget: Option<u64>,
        threads: Option<NonZeroUsize>,
        total: Option<u64>,
        watcher: Watcher,
    ) -> Self {
        let is_low = budget.is_some_and(|budget| budget < Solver::DEFAULT_BUDGET);
        let trial = match (search, is_low) {
            (false, _) => Trial::Stats,
            (true, false) => Trial::Alone,
            (true, true) => Trial::Never,
        };
        let answers = Answers {
            solver: watcher.polled(watch::solver(budget)),
            ..Answers::default()
        };
        Self {
            answers,
            trial,
            threads: watch::threads(threads),
            total,
            watcher,
        }
    }

    /// Adds boards of this shape.
    fn add_array(
        &mut self,
        array: &Bound<'_, PyAny>,
        shape: (usize, usize),
        mine: Option<i128>,
    ) -> PyResult<()> {
        let work = AddArray {
            py: array.py(),
            stack: self,
            shape,
        };
        with_array(array, mine, work)
    }

    fn add_boards(&mut self, py: Python<'_>, boards: Vec<Py<Board>>) -> PyResult<()> {
        self.add(py, boards.len(), |index, _| {
            Ok(Cow::Borrowed(&boards[index].get().0))
        })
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
        let shape = self.shape;
        let size = (shape.0 * shape.1).max(1);
        self.stack
            .add(self.py, cells.len() / size, |index, number| {
                let matrix = &cells[index * size..][..size];
                from_matrix(shape, matrix, mine, Some(number)).map(Cow::Owned)
            })
    }
}

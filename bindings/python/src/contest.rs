//! Tools for setting either game as a contest problem.

use std::io::{self, Read};
use std::path::PathBuf;

use lastmove::contest::{Problem, Suite, SuiteError, Validator};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::errors::{file_error, invalid, unreadable};
use crate::watch::{Watcher, long_list};

fn problem(name: &str) -> PyResult<Problem> {
    match name {
        "stones" => Ok(Problem::Stones),
        "mines" => Ok(Problem::Mines),
        _ => Err(invalid(format_args!("there is no problem {name:?}"))),
    }
}

/// The largest T, and the largest pile or side.
#[pyfunction]
pub fn contest_limits(name: &str) -> PyResult<(u32, u32)> {
    let problem = problem(name)?;
    Ok((problem.max_cases(), problem.max_size()))
}

/// Gives a few bytes at a time and looks for Ctrl-C, since a short line can stand for a vast board.
struct Trickle<'a>(&'a [u8], &'a Watcher);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const PIECE: u64 = 64;
        if self.1.poll().is_break() {
            return Err(io::Error::other("the reading was stopped"));
        }
        (&mut self.0).take(PIECE).read(buffer)
    }
}

/// As an argument: the problem, the largest T, the smallest and the largest pile or side, and whether
/// a cell may be shared.
pub struct Limits(Validator);

impl FromPyObject<'_, '_> for Limits {
    type Error = PyErr;

    fn extract(limits: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let (name, max_cases, min_size, max_size, allow_shared): (String, _, _, _, _) =
            limits.extract()?;
        let validator = Validator::new(problem(&name)?)
            .max_cases(max_cases)
            .min_size(min_size)
            .max_size(max_size);
        Ok(Self(validator.allow_shared(allow_shared)))
    }
}

#[pyfunction]
pub fn validate(py: Python<'_>, limits: Limits, content: &[u8], place: &str) -> PyResult<u64> {
    let validator = limits.0;
    let watcher = Watcher::silent();
    let cases = watcher.run(py, || validator.validate(Trickle(content, &watcher)))?;
    cases.map_err(|error| unreadable(place, &error))
}

/// The name, the purpose, the input and the answer of each test.
#[pyfunction]
pub fn suite<'py>(py: Python<'py>, limits: Limits, seed: u64) -> PyResult<Bound<'py, PyList>> {
    let suite = Suite::within(limits.0, seed).map_err(invalid)?;
    let watcher = Watcher::silent();
    let tests = suite.tests().take_while(|_| watcher.poll().is_continue());
    let tests: Vec<_> = watcher.run(py, || tests.collect())?;
    let fields = tests
        .into_iter()
        .map(|test| (test.name, test.purpose, test.input, test.answer));
    long_list(py, fields)
}

#[pyfunction]
pub fn save_suite(
    py: Python<'_>,
    limits: Limits,
    seed: u64,
    folder: PathBuf,
    watcher: Watcher,
) -> PyResult<()> {
    let suite = Suite::within(limits.0, seed).map_err(invalid)?;
    let saved = watcher.run(py, || {
        suite.save(folder, |progress| watcher.report(progress))
    })?;
    saved.map_err(|error| match &error {
        SuiteError::Io(path, source) => file_error(path, source),
        SuiteError::Occupied(path) => {
            let occupied = io::Error::new(io::ErrorKind::AlreadyExists, error.to_string());
            file_error(path, &occupied)
        }
        _ => invalid(error),
    })
}

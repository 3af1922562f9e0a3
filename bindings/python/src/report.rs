//! Questions about boards, and their answers as the tuples that `_reports.py` unpacks.

use lastmove::mines::{Question, Report, Undecided};
use lastmove::{Grundy, Winner};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::errors::{board_undecided, invalid};
use crate::memory::pair_list;

pub fn winner_name(winner: Winner) -> &'static str {
    match winner {
        Winner::First => "first",
        Winner::Second => "second",
    }
}

/// A question as an argument: its depth, and the value that the listed clicks leave, if any are.
pub struct BoardQuestion(pub Question);

impl FromPyObject<'_, '_> for BoardQuestion {
    type Error = PyErr;

    fn extract(pair: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let (depth, to): (String, Option<u32>) = pair.extract()?;
        let question = match depth.as_str() {
            "stats" => Question::stats(),
            "winner" => Question::winner(),
            "value" => Question::value(),
            _ => return Err(invalid(format_args!("there is no depth {depth:?}"))),
        };
        let question = question.every_click(to.is_some());
        Ok(Self(question.to(Grundy(to.unwrap_or(0)))))
    }
}

/// The value, or in its place the exception that reading it should raise.
pub fn outcome<'py, T, P: IntoPyObject<'py>>(
    py: Python<'py>,
    result: Result<T, Undecided>,
    refuse: fn(Undecided) -> PyErr,
    convert: impl FnOnce(T) -> PyResult<P>,
) -> PyResult<Bound<'py, PyAny>> {
    match result {
        Ok(value) => convert(value)?.into_bound_py_any(py),
        Err(undecided) => refuse(undecided).into_bound_py_any(py),
    }
}

/// The counts, the value, the winner and the winning clicks. What was not asked for is `None`.
pub fn fields(py: Python<'_>, report: Report) -> PyResult<Bound<'_, PyAny>> {
    let grundy = report
        .grundy
        .map(|found| outcome(py, found, board_undecided, |value| Ok(value.0)));
    let winner = report
        .winner
        .map(|found| outcome(py, found, board_undecided, |who| Ok(winner_name(who))));
    let clicks = report
        .winning_clicks
        .map(|found| outcome(py, found, board_undecided, |set| pair_list(py, set.iter())));
    let fields = (
        report.stats.counts(),
        grundy.transpose()?,
        winner.transpose()?,
        clicks.transpose()?,
    );
    fields.into_bound_py_any(py)
}

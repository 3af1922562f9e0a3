//! The boards of files and folders, as the columns of a table.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use lastmove::mines::{Batch, Finding, Format, ReadOptions, Report, Stats, Unread};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::errors::{board_undecided, invalid, with_advice};
use crate::memory::{pair_list, push};
use crate::report::{BoardQuestion, winner_name};
use crate::watch::{self, Step, Watcher, long_list};

/// A file, and the reason.
type PassedOver = (OsString, &'static str);

/// The columns by name, and the files that were passed over.
#[pyfunction]
pub fn analyze_files(
    py: Python<'_>,
    paths: Vec<PathBuf>,
    reading: (Option<String>, Option<String>),
    question: BoardQuestion,
    budget: Option<u64>,
    threads: Option<NonZeroUsize>,
    watcher: Watcher,
) -> PyResult<(Bound<'_, PyDict>, Vec<PassedOver>)> {
    let mut options = ReadOptions::new();
    options.format = reading
        .0
        .map(|name| name.parse())
        .transpose()
        .map_err(invalid)?;
    options.mine = reading.1;
    let solver = || watcher.polled(watch::solver(budget));
    let batch = Batch::new(&paths, question.0)
        .options(options)
        .solver(&solver);
    let mut rows = Vec::new();
    let mut passed_over = Vec::new();
    let mut each = |finding| {
        match finding {
            Finding {
                path,
                report: Err(Unread::PassedOver(reason)),
                ..
            } => {
                push(&mut passed_over, (path.into_owned().into(), reason))?;
            }
            row => push(&mut rows, row)?,
        }
        let step = Step {
            task: "files",
            done: rows.len() as u64,
            total: None,
        };
        // The watcher's error is the one that is raised.
        let stopped = watcher.report(step).break_value();
        stopped.map_or(Ok(()), |()| Err(invalid("stopped")))
    };
    watcher.oversee(py, watch::threads(threads), |threads| {
        batch.run(threads, without_board, &mut each)
    })??;
    Ok((columns(py, &rows)?, passed_over))
}

fn without_board(mut finding: Finding) -> Finding {
    finding.board = None;
    finding
}

fn error(py: Python<'_>, finding: &Finding) -> Option<String> {
    Some(match &finding.report {
        Ok(report) => format!(
            "not decided: {}",
            board_undecided(report.undecided()?).value(py)
        ),
        Err(Unread::Input(error)) => with_advice(error, error.setting(), error.formats()),
        Err(unread) => unread.to_string(),
    })
}

fn columns<'py>(py: Python<'py>, rows: &[Finding]) -> PyResult<Bound<'py, PyDict>> {
    let reports = || rows.iter().map(|row| row.report.as_ref().ok());
    let mut columns = vec![
        long_list(py, rows.iter().map(|row| row.path.as_os_str()))?,
        long_list(py, rows.iter().map(|row| row.number))?,
        long_list(py, rows.iter().map(|row| row.format.map(Format::name)))?,
    ];
    for index in 0..Stats::NAMES.len() {
        columns.push(long_list(
            py,
            reports().map(|it| Some(it?.stats.counts()[index])),
        )?);
    }
    let clicks = PyList::empty(py);
    for winning in reports().map(|it| it.and_then(Report::winning)) {
        clicks.append(
            winning
                .map(|cells| pair_list(py, cells.iter()))
                .transpose()?,
        )?;
    }
    columns.extend([
        long_list(py, reports().map(|it| Some(it?.grundy?.ok()?.0)))?,
        long_list(py, reports().map(|it| it?.winner?.ok().map(winner_name)))?,
        clicks,
        long_list(py, reports().map(|it| it?.component().map(BTreeMap::from)))?,
        long_list(py, rows.iter().map(|row| error(py, row)))?,
    ]);
    let table = PyDict::new(py);
    for (name, column) in Finding::columns().zip(columns) {
        table.set_item(name, column)?;
    }
    Ok(table)
}

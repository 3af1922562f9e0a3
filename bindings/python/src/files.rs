//! The boards of files and folders, as the columns of a table.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use lastmove::mines::{Batch, Field, Finding, ReadOptions, Unread};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::errors::{board_undecided, invalid, with_advice};
use crate::memory::{pair_list, push};
use crate::report::{BoardQuestion, winner_name};
use crate::watch::{self, Step, Watcher};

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
    let columns: Vec<_> = Finding::columns().map(|_| PyList::empty(py)).collect();
    for finding in rows {
        py.check_signals()?;
        for (column, field) in columns.iter().zip(finding.row()) {
            match field {
                None => column.append(py.None()),
                Some(Field::Path(path)) => column.append(path.as_os_str()),
                Some(Field::Number(number)) => column.append(number),
                Some(Field::Format(format)) => column.append(format.name()),
                Some(Field::Winner(winner)) => column.append(winner_name(winner)),
                Some(Field::Clicks(clicks)) => column.append(pair_list(py, clicks.iter())?),
                Some(Field::Component(size)) => column.append(BTreeMap::from(size)),
                Some(Field::Error) => column.append(error(py, finding)),
            }?;
        }
    }
    let table = PyDict::new(py);
    for (name, column) in Finding::columns().zip(columns) {
        table.set_item(name, column)?;
    }
    Ok(table)
}

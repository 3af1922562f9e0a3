//! The boards of files and folders, as the columns of a table.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use lastmove::mines::{
    Batch, BoardError, Examiner, Format, Inquiry, Origin, Question, ReadOptions, Report, Unread,
};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{board_undecided, invalid, with_advice};
use crate::memory::{pair_list, push};
use crate::report::{BoardQuestion, COUNTS, counts, winner_name};
use crate::rows::Watched;
use crate::watch::{self, Step, Watcher, long_list};

/// A board, or a file at fault.
struct Row {
    file: OsString,
    board: Option<u64>,
    format: Option<Format>,
    /// The report, or why there is none.
    report: Result<Report, String>,
}

/// A file, and the reason.
type PassedOver = (OsString, String);
type Finding = Result<Row, PassedOver>;

struct Asking<'a> {
    question: Question,
    budget: Option<u64>,
    watcher: &'a Watcher,
}

impl<'a> Examiner for Asking<'a> {
    type Sink = Watched<'a, Inquiry<'static>>;
    type Finding = Finding;

    fn start(&self, cols: usize) -> Result<Self::Sink, BoardError> {
        let solver = self.watcher.polled(watch::solver(self.budget));
        let inquiry = Inquiry::new(cols, self.question, &[], solver)?;
        Ok(Watched::new(inquiry, self.watcher))
    }

    fn finish(&self, origin: &Origin, board: Result<Self::Sink, Unread>) -> Finding {
        let file = origin.path.as_os_str().to_owned();
        let report = match board.map(|watched| watched.sink.finish()) {
            Ok(Ok((report, _))) => Ok(report),
            Ok(Err(error)) => Err(error.to_string()),
            Err(Unread::PassedOver(reason)) => return Err((file, reason)),
            Err(Unread::Input(error)) => Err(with_advice(&error, error.setting(), error.formats())),
            Err(unread) => Err(unread.to_string()),
        };
        Ok(Row {
            file,
            board: (report.is_ok() || origin.board > 1).then_some(origin.board),
            format: origin.format,
            report,
        })
    }
}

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
    let asking = Asking {
        question: question.0,
        budget,
        watcher: &watcher,
    };
    let mut rows = Vec::new();
    let mut passed_over = Vec::new();
    let mut each = |finding: Finding| {
        match finding {
            Ok(row) => push(&mut rows, row)?,
            Err(file) => push(&mut passed_over, file)?,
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
        let batch = Batch::new(&paths, threads).options(options.clone());
        batch.may_name_notes(true).run(&asking, &mut each)
    })??;
    Ok((columns(py, &rows)?, passed_over))
}

fn columns<'py>(py: Python<'py>, rows: &[Row]) -> PyResult<Bound<'py, PyDict>> {
    let table = PyDict::new(py);
    macro_rules! column {
        ($name:expr, |$row:ident| $cell:expr) => {
            table.set_item($name, long_list(py, rows.iter().map(|$row| $cell))?)?
        };
    }
    fn report(row: &Row) -> Option<&Report> {
        row.report.as_ref().ok()
    }
    column!("file", |row| &row.file);
    column!("board", |row| row.board);
    column!("format", |row| row.format.map(Format::name));
    for (index, name) in COUNTS.into_iter().enumerate() {
        column!(name, |row| report(row).map(|it| counts(&it.stats)[index]));
    }
    column!("grundy", |row| report(row)
        .and_then(|it| Some(it.grundy?.ok()?.0)));
    column!("winner", |row| report(row)
        .and_then(|it| it.winner?.ok().map(winner_name)));
    let clicks = |row| {
        report(row)?
            .winning()
            .map(|clicks| pair_list(py, clicks.iter()))
    };
    let clicks: PyResult<Vec<_>> = rows.iter().map(|row| clicks(row).transpose()).collect();
    table.set_item("winning_clicks", clicks?)?;
    column!("component", |row| {
        let undecided = report(row).and_then(Report::undecided);
        undecided.map(|it| BTreeMap::from([("openings", it.vertices), ("shared", it.edges)]))
    });
    column!("error", |row| match &row.report {
        Ok(report) => report
            .undecided()
            .map(|it| format!("not decided: {}", board_undecided(it).value(py))),
        Err(cause) => Some(cause.clone()),
    });
    Ok(table)
}

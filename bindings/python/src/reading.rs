//! Boards that arrive from a file or row by row.

use lastmove::mines::{self, Analyzer, BoardError, Format, Question, ReadOptions, Reader, RowSink};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::board::Board;
use crate::cells::{Matrix, narrowed};
use crate::errors::{board_refused, invalid, unreadable};
use crate::memory::{collected, push};
use crate::report::{BoardQuestion, fields, winner_name};
use crate::rows::Watched;
use crate::source::Source;
use crate::watch::{Step, Watcher};

#[pyclass(module = "lastmove._native")]
pub struct BoardReader {
    reader: Reader<'static, Source>,
    name: String,
    watcher: Watcher,
}

impl BoardReader {
    /// Reads the next board into the sink that `start` makes, and gives that to `finish`.
    fn next_into<S: RowSink, T: Send>(
        &mut self,
        py: Python<'_>,
        start: impl FnOnce(usize) -> Result<S, BoardError> + Send,
        finish: impl FnOnce(S) -> T + Send,
    ) -> PyResult<Option<T>> {
        let watcher = &self.watcher;
        let reader = &mut self.reader;
        let finished = watcher.run(py, || {
            let watched = reader.read_into(|cols| Ok(Watched::new(start(cols)?, watcher)))?;
            Ok(watched.map(|watched| finish(watched.sink)))
        })?;
        finished.map_err(|error| unreadable(&self.name, &error))
    }
}

#[pymethods]
impl BoardReader {
    #[new]
    fn new(
        source: &Bound<'_, PyAny>,
        format: Option<&str>,
        mine: Option<String>,
        watcher: Watcher,
    ) -> PyResult<Self> {
        let py = source.py();
        let mut options = ReadOptions::new();
        options.format = format.map(str::parse).transpose().map_err(invalid)?;
        options.mine = mine;
        let (bytes, name) = Source::new(source, &watcher)?;
        let options = options.file_name(&name);
        let reader = watcher.run(py, || Reader::with_options(bytes, &options))?;
        Ok(Self {
            reader: reader.map_err(|error| unreadable(&name, &error))?,
            name,
            watcher,
        })
    }

    fn format(&self) -> &'static str {
        self.reader.format().name()
    }

    fn inferred_mine(&self) -> Option<&str> {
        self.reader.inferred_mine()
    }

    fn next_board(&mut self, py: Python<'_>) -> PyResult<Option<Board>> {
        self.next_into(py, |cols| mines::Board::new(0, cols), Board)
    }

    fn next_report<'py>(
        &mut self,
        py: Python<'py>,
        question: BoardQuestion,
        budget: Option<u64>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let solver = self.watcher.solver(budget);
        let start = |cols| Analyzer::new(cols, question.0, solver);
        let report = self.next_into(py, start, Analyzer::finish)?;
        report
            .map(|report| fields(py, report.map_err(board_refused)?))
            .transpose()
    }
}

#[pyfunction]
pub fn judge_mines(
    source: &Bound<'_, PyAny>,
    classic: bool,
    budget: Option<u64>,
    watcher: Watcher,
) -> PyResult<Vec<Option<&'static str>>> {
    let mut reader = BoardReader::new(source, Some(Format::Hdu.name()), None, watcher.clone())?;
    let question = if classic {
        Question::classic()
    } else {
        Question::winner()
    };
    let question = question.without_islands();
    let start = |cols| Analyzer::new(cols, question.clone(), watcher.solver(budget));
    let mut winners = Vec::new();
    while let Some(report) = reader.next_into(source.py(), start, Analyzer::finish)? {
        source.py().check_signals()?;
        let winner = report.map_err(board_refused)?.winner.and_then(Result::ok);
        push(&mut winners, winner.map(winner_name))?;
    }
    Ok(winners)
}

/// One row is no evidence for which value is the mine, so it is 1 among 0s unless it is named.
fn mines_of_row(row: u64, cells: &[i64], mine: Option<i64>) -> PyResult<Vec<bool>> {
    if mine.is_none()
        && let Some(col) = cells.iter().position(|cell| !(0..=1).contains(cell))
    {
        return Err(invalid(format_args!(
            "row {row}, column {col}: {} is neither 0 nor 1; pass mine= to stream other numbers",
            cells[col]
        )));
    }
    let mine = mine.unwrap_or(1);
    collected(cells.iter().map(|&cell| cell == mine))
}

#[pyfunction]
pub fn analyze_rows<'py>(
    rows: &Bound<'py, PyAny>,
    mine: Option<i128>,
    question: BoardQuestion,
    budget: Option<u64>,
    watcher: Watcher,
) -> PyResult<Bound<'py, PyAny>> {
    let py = rows.py();
    let mine = narrowed(mine)?;
    let mut matrix = Matrix::default();
    let mut analyzer = None;
    let mut has_mine = false;
    let mut has_number = false;
    for (done, row) in (0..).zip(rows.try_iter()?) {
        matrix.cells.clear();
        matrix.push_row(&row?)?;
        let mines = mines_of_row(done, &matrix.cells, mine)?;
        has_mine = has_mine || mines.contains(&true);
        has_number = has_number || matrix.cells.iter().any(|&cell| cell != 0);
        let sink = match &mut analyzer {
            Some(started) => started,
            None => {
                let started =
                    Analyzer::new(matrix.cols, question.0.clone(), watcher.solver(budget));
                analyzer.insert(started.map_err(board_refused)?)
            }
        };
        let pushed = watcher.run(py, || {
            let step = Step {
                task: "rows",
                done,
                total: None,
            };
            // `run` raises whatever asked to stop.
            let _ = watcher.report(step);
            sink.push_cells(&mines)
        })?;
        pushed.map_err(board_refused)?;
    }
    let analyzer = analyzer.ok_or_else(|| invalid("a board needs a row, and there is none"))?;
    if let Some(mine) = mine.filter(|_| has_number && !has_mine) {
        return Err(invalid(format_args!("no cell is the mine {mine}")));
    }
    let report = watcher.run(py, || analyzer.finish())?;
    fields(py, report.map_err(board_refused)?)
}

#[pyfunction]
pub fn is_link(word: &Bound<'_, PyString>) -> bool {
    Format::by_signature(word.to_string_lossy().as_bytes()) == Some(Format::Link)
}

/// The name of each format, and whether it can be written.
#[pyfunction]
pub fn formats() -> Vec<(&'static str, bool)> {
    let formats = Format::READABLE.iter();
    formats
        .map(|format| (format.name(), format.is_writable()))
        .collect()
}

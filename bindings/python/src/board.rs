//! Boards: made, dealt, asked about and written.

use std::fs::File;
use std::path::PathBuf;
use std::slice;

use lastmove::mines::RowSink;
use lastmove::mines::{self, Analyzer, BoardError, Format, Question, Reader, Report};
use lastmove::picture::BoardPicture;
use lastmove::stones::Destination;
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyList, PyString, PyTuple};

use crate::arrays::{Array, array};
use crate::cells::{ArrayWork, Integer, Matrix, from_matrix, narrowed, with_array};
use crate::errors::{board_refused, board_undecided, file_error, invalid};
use crate::graph::Graph;
use crate::memory::{pair_list, push, reserved};
use crate::output;
use crate::report::{BoardQuestion, fields, winner_name};
use crate::watch::Watcher;

/// Below this many cells, a pass over a board takes less time than winning back the GIL can.
const TINY: usize = 1 << 14;

#[pyclass(module = "lastmove._native", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Board(pub mines::Board);

/// Runs a pass over so many cells, which needs no search.
fn pass<T: Send>(py: Python<'_>, cells: usize, work: impl FnOnce() -> T + Send) -> T {
    if cells < TINY {
        work()
    } else {
        py.detach(work)
    }
}

impl Board {
    fn cells(&self) -> usize {
        self.0.rows() * self.0.cols()
    }

    fn answer(
        &self,
        py: Python<'_>,
        question: Question,
        budget: Option<u64>,
        watcher: &Watcher,
    ) -> PyResult<Report> {
        let mut solver = watcher.solver(budget);
        let report = watcher.run(py, || {
            if self.cells() < TINY {
                return question.ask(&self.0, &mut solver);
            }
            // An analyzer looks for Ctrl-C between rows too.
            let mut analyzer = Analyzer::new(self.0.cols(), question, solver)?;
            self.0.feed(&mut analyzer)?;
            analyzer.finish()
        })?;
        report.map_err(board_refused)
    }

    /// A copy of the mines.
    pub fn copied(&self, py: Python<'_>) -> PyResult<mines::Board> {
        let mut copy = mines::Board::new(0, self.0.cols()).map_err(board_refused)?;
        pass(py, self.cells(), || self.0.feed(&mut copy)).map_err(board_refused)?;
        Ok(copy)
    }
}

#[pymethods]
impl Board {
    #[staticmethod]
    fn from_rows(rows: &Bound<'_, PyAny>, mine: Option<i128>) -> PyResult<Self> {
        let mine = narrowed(mine)?;
        let mut matrix = Matrix::default();
        for row in rows.try_iter()? {
            matrix.push_row(&row?)?;
        }
        let work = FromArray {
            py: rows.py(),
            shape: (matrix.rows, matrix.cols),
        };
        work.run(&matrix.cells, mine)
    }

    #[staticmethod]
    fn from_array(
        array: &Bound<'_, PyAny>,
        shape: (usize, usize),
        mine: Option<i128>,
    ) -> PyResult<Self> {
        let py = array.py();
        with_array(array, mine, FromArray { py, shape })
    }

    /// `None` unless the array is a matrix that `_arrays.py` need not check or convert.
    #[staticmethod]
    fn from_plain_array(array: &Bound<'_, PyUntypedArray>) -> PyResult<Option<Self>> {
        let (py, dtype) = (array.py(), array.dtype());
        let is_laid_out = array.is_c_contiguous()
            && array.is_aligned()
            && dtype.is_native_byteorder() != Some(false);
        let (&[rows, cols], true) = (array.shape(), is_laid_out) else {
            return Ok(None);
        };
        let cells = match dtype.kind() {
            b'i' | b'u' => array.as_any(),
            // The booleans of an image may be stored as 255.
            b'b' => &array.call_method1(intern!(py, "astype"), (numpy::dtype::<u8>(py),))?,
            _ => return Ok(None),
        };
        Self::from_array(cells, (rows, cols), None).map(Some)
    }

    /// `check` converts or refuses, under a name, each cell that is not two plain integers.
    #[staticmethod]
    fn from_mines(
        rows: usize,
        cols: usize,
        cells: &Bound<'_, PyAny>,
        check: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let mut board = mines::Board::new(rows, cols).map_err(board_refused)?;
        for (number, cell) in cells.try_iter()?.enumerate() {
            cells.py().check_signals()?;
            let cell = cell?;
            let (row, col) = match plain_cell(&cell) {
                Some(plain) => plain,
                None => check.call1((cell, format!("mine {number}")))?.extract()?,
            };
            board.set_mine(row, col, true).map_err(board_refused)?;
        }
        Ok(Self(board))
    }

    /// The inverse of [`Self::bits`].
    #[staticmethod]
    fn from_bits(cols: usize, bits: &[u8]) -> PyResult<Self> {
        let mut board = mines::Board::new(0, cols).map_err(board_refused)?;
        let mut words = Vec::new();
        for row in bits.chunks(8 * cols.div_ceil(64)) {
            words.clear();
            words.extend(row.as_chunks().0.iter().copied().map(u64::from_le_bytes));
            board.push_row(&words).map_err(board_refused)?;
        }
        Ok(Self(board))
    }

    /// A bit for each cell, the lowest first, with each row filled up to 64 cells.
    fn bits<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let len = 8 * self.0.rows() * self.0.cols().div_ceil(64);
        PyBytes::new_with(py, len, |bytes| {
            let mut bits = Bits(bytes.as_chunks_mut().0.iter_mut());
            pass(py, self.cells(), || self.0.feed(&mut bits)).map_err(board_refused)
        })
    }

    fn shape(&self) -> (usize, usize) {
        (self.0.rows(), self.0.cols())
    }

    fn is_drawable(&self) -> bool {
        BoardPicture::check_size(self.0.rows() as u64, self.0.cols()).is_ok()
    }

    fn mine_cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        pair_list(py, self.0.mines())
    }

    /// The number on each cell, row by row, with -1 for a mine.
    fn numbers<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        const CELLS_PER_POLL: usize = 1 << 16;
        let board = &self.0;
        let watcher = Watcher::silent();
        let mut numbers = reserved(self.cells())?;
        watcher.run(py, || {
            for row in 0..board.rows() {
                for col in 0..board.cols() {
                    if numbers.len() % CELLS_PER_POLL == 0 && watcher.poll().is_break() {
                        return;
                    }
                    numbers.push(board.number(row, col).map_or(-1, u8::cast_signed));
                }
            }
        })?;
        array(py, numbers)
    }

    fn text<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        output::text(py, &self.0)
    }

    fn stats(&self, py: Python<'_>) -> PyResult<[u64; 8]> {
        if self.cells() < TINY {
            return Ok(self.0.stats().counts());
        }
        let question = Question::stats();
        let report = self.answer(py, question, None, &Watcher::silent())?;
        Ok(report.stats.counts())
    }

    fn classic_winner(&self, py: Python<'_>) -> PyResult<&'static str> {
        let question = Question::classic().without_islands();
        let report = self.answer(py, question, None, &Watcher::silent())?;
        let winner = report.winner.expect("the winner was asked for");
        winner.map(winner_name).map_err(board_undecided)
    }

    fn ask<'py>(
        &self,
        py: Python<'py>,
        question: BoardQuestion,
        budget: Option<u64>,
        watcher: Watcher,
    ) -> PyResult<Bound<'py, PyAny>> {
        fields(py, self.answer(py, question.0, budget, &watcher)?)
    }

    fn graph(&self, py: Python<'_>) -> PyResult<Graph> {
        let graph = pass(py, self.cells(), || self.0.opening_graph());
        graph.map(Graph).map_err(board_refused)
    }
}

fn plain_cell(cell: &Bound<'_, PyAny>) -> Option<(usize, usize)> {
    let is_listed = cell.is_exact_instance_of::<PyTuple>() || cell.is_exact_instance_of::<PyList>();
    let [row, col]: [Bound<'_, PyAny>; 2] = is_listed.then(|| cell.extract().ok())??;
    let whole = |item: Bound<'_, PyAny>| {
        let number: isize = item.cast_exact::<PyInt>().ok()?.extract().ok()?;
        usize::try_from(number).ok()
    };
    whole(row).zip(whole(col))
}

struct FromArray<'py> {
    py: Python<'py>,
    shape: (usize, usize),
}

impl ArrayWork for FromArray<'_> {
    type Output = Board;

    fn run<T: Integer>(self, cells: &[T], mine: Option<T>) -> PyResult<Board> {
        let board = pass(self.py, cells.len(), || {
            from_matrix(self.shape, cells, mine, None)
        });
        board.map(Board)
    }
}

/// Writes out the rows that a board feeds it, which are never announced as empty.
struct Bits<'a>(slice::IterMut<'a, [u8; 8]>);

impl RowSink for Bits<'_> {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        for (word, place) in mines.iter().zip(&mut self.0) {
            *place = word.to_le_bytes();
        }
        Ok(())
    }

    fn push_empty_rows(&mut self, _: u64) -> Result<(), BoardError> {
        Err(BoardError::RowShape)
    }
}

/// `deal` in `_boards.py` lets in one call at a time.
#[pyclass(module = "lastmove._native")]
pub struct Dealer {
    dealer: mines::Dealer,
    cells: usize,
    /// A board that was dealt when Ctrl-C came, so that no board of the seed is skipped.
    kept: Option<mines::Board>,
}

#[pymethods]
impl Dealer {
    #[new]
    fn new(rows: usize, cols: usize, mines: usize, seed: u64, disjoint: bool) -> PyResult<Self> {
        let mut dealer = mines::Dealer::new(rows, cols, mines, seed).map_err(board_refused)?;
        if disjoint {
            dealer = dealer.disjoint().map_err(board_refused)?;
        }
        Ok(Self {
            dealer,
            cells: rows * cols,
            kept: None,
        })
    }

    fn deal(&mut self, py: Python<'_>) -> PyResult<Board> {
        let board = match self.kept.take() {
            Some(board) => board,
            None => {
                let watcher = Watcher::silent();
                let deal = || self.dealer.on_progress(|_| watcher.poll()).next();
                let dealt = pass(py, self.cells, deal);
                watcher.outcome()?;
                dealt.expect("only an error cancels")
            }
        };
        if let Err(interrupt) = py.check_signals() {
            self.kept = Some(board);
            return Err(interrupt);
        }
        Ok(Board(board))
    }
}

#[pyfunction]
pub fn write_boards<'py>(
    boards: &Bound<'py, PyAny>,
    format: &str,
) -> PyResult<Bound<'py, PyBytes>> {
    let py = boards.py();
    let format: Format = format.parse().map_err(invalid)?;
    let mut held = Vec::new();
    for board in boards.try_iter()? {
        push(&mut held, board?.cast_into::<Board>()?.unbind())?;
    }
    let boards = held.iter().map(|board| &board.get().0);
    output::bytes(
        py,
        &output::written(py, |file| format.write_all(file, boards))?,
    )
}

/// Replaces a file of boards, or an empty one, in one step. Any other file stays.
#[pyfunction]
pub fn save_bytes(py: Python<'_>, path: PathBuf, content: &[u8]) -> PyResult<()> {
    py.detach(|| {
        let first_board = |format| {
            let mut reader = Reader::new(File::open(&path).ok()?, format).ok()?;
            reader.boards().next()?.ok()
        };
        let mut formats = [None]
            .into_iter()
            .chain(Format::WRITABLE.iter().copied().map(Some));
        let has_boards = path.is_file() && formats.any(|format| first_board(format).is_some());
        let is_of_kind: fn(&[u8]) -> bool = if has_boards { |_| true } else { |_| false };
        Destination::save_other(&path, "a file of boards", is_of_kind, content)
    })
    .map_err(|error| file_error(&path, &error))
}

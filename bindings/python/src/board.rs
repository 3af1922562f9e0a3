//! Boards: made, dealt, asked about and written.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use lastmove::mines::{self, BoardError, Format, Judge, RowSink};
use lastmove::picture::BoardPicture;
use lastmove::stones::Destination;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};

use crate::arrays::{Array, array};
use crate::cells::{ArrayWork, Integer, Matrix, narrowed, with_array};
use crate::errors::{board_undecided, file_error, invalid, unreadable};
use crate::graph::Graph;
use crate::locked;
use crate::report::{Asked, counts, fields, winner_name};
use crate::watch::{Watcher, long_list};

/// Below this many cells, a pass over a board takes less time than winning back the GIL can.
const TINY: u64 = 1 << 14;

#[pyclass(module = "lastmove._native", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Board(pub Arc<mines::Board>);

impl From<mines::Board> for Board {
    fn from(board: mines::Board) -> Self {
        Self(Arc::new(board))
    }
}

/// Runs a pass over so many cells, which needs no search.
fn pass<T: Send + 'static>(
    py: Python<'_>,
    cells: u64,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    if cells < TINY {
        return Ok(work());
    }
    Watcher::silent().run_sized(py, cells, work)
}

impl Board {
    /// The cells, with each row rounded up to a word.
    pub fn size(&self) -> u64 {
        self.0.rows() as u64 * self.0.cols().next_multiple_of(64) as u64
    }

    fn pass<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mines::Board) -> T + Send + 'static,
    ) -> PyResult<T> {
        let board = self.0.clone();
        pass(py, self.size(), move || work(&board))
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
        let size = matrix.cells.len() as u64;
        let board = pass(rows.py(), size, move || matrix.board(mine))?;
        Ok(board.map_err(|error| unreadable("", &error))?.into())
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

    #[staticmethod]
    fn from_mines(rows: usize, cols: usize, cells: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut board = mines::Board::new(rows, cols).map_err(invalid)?;
        for cell in cells.try_iter()? {
            let (row, col) = cell?.extract()?;
            board.set_mine(row, col, true).map_err(invalid)?;
        }
        Ok(board.into())
    }

    /// The inverse of [`Self::bits`].
    #[staticmethod]
    fn from_bits(cols: usize, bits: &[u8]) -> PyResult<Self> {
        let mut board = mines::Board::new(0, cols).map_err(invalid)?;
        let mut words = Vec::new();
        for row in bits.chunks(8 * cols.div_ceil(64)) {
            words.clear();
            words.extend(row.as_chunks().0.iter().copied().map(u64::from_le_bytes));
            board.push_row(&words).map_err(invalid)?;
        }
        Ok(board.into())
    }

    /// A bit for each cell, the lowest first, with each row filled up to 64 cells.
    fn bits<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let bits = self.pass(py, |board| {
            let mut bits = Bits::default();
            board.feed(&mut bits).map(|()| bits.0)
        })?;
        Ok(PyBytes::new(py, &bits.map_err(invalid)?))
    }

    fn shape(&self) -> (usize, usize) {
        (self.0.rows(), self.0.cols())
    }

    fn is_drawable(&self) -> bool {
        BoardPicture::check_size(self.0.rows() as u64, self.0.cols()).is_ok()
    }

    fn mine_cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        long_list(py, self.0.mines())
    }

    /// The number on each cell, row by row, with -1 for a mine.
    fn numbers<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        let numbers = self.pass(py, |board| {
            let mut numbers = Vec::with_capacity(board.rows() * board.cols());
            for row in 0..board.rows() {
                for col in 0..board.cols() {
                    numbers.push(board.number(row, col).map_or(-1, u8::cast_signed));
                }
            }
            numbers
        })?;
        array(py, numbers)
    }

    fn text(&self, py: Python<'_>) -> PyResult<String> {
        self.pass(py, mines::Board::to_string)
    }

    fn stats(&self, py: Python<'_>) -> PyResult<[u64; 8]> {
        self.pass(py, |board| counts(&board.stats()))
    }

    fn classic_winner(&self, py: Python<'_>) -> PyResult<&'static str> {
        let verdict = self.pass(py, |board| {
            let mut judge = Judge::classic(board.cols())?;
            board.feed(&mut judge).map(|()| judge.finish())
        })?;
        let winner = verdict.map_err(invalid)?.winner;
        winner.map(winner_name).map_err(board_undecided)
    }

    fn ask<'py>(
        &self,
        py: Python<'py>,
        question: Asked,
        budget: Option<u64>,
        watcher: Watcher,
    ) -> PyResult<Bound<'py, PyAny>> {
        let board = self.0.clone();
        let solver = watcher.solver(budget);
        let report = watcher.run_sized(py, self.size(), move || question.0.ask(&board, solver))?;
        fields(py, report.map_err(invalid)?)
    }

    fn graph(&self, py: Python<'_>) -> PyResult<Graph> {
        let graph = self.pass(py, mines::Board::opening_graph)?;
        Ok(graph.map_err(invalid)?.into())
    }
}

struct FromArray<'py> {
    py: Python<'py>,
    shape: (usize, usize),
}

impl ArrayWork for FromArray<'_> {
    type Output = Board;

    fn run<T: Integer>(self, cells: &[T], mine: Option<T>) -> PyResult<Board> {
        const PIECE: usize = 1 << 20;
        // The pass may outlive this call, so it gets a copy.
        let mut copy = Vec::with_capacity(cells.len());
        for piece in cells.chunks(PIECE) {
            self.py.check_signals()?;
            copy.extend_from_slice(piece);
        }
        let (rows, cols) = self.shape;
        let board = pass(self.py, cells.len() as u64, move || {
            mines::Board::from_matrix(rows, cols, &copy, mine)
        })?;
        Ok(board.map_err(|error| unreadable("", &error))?.into())
    }
}

/// Collects the rows that a board feeds it, which are never announced as empty.
#[derive(Default)]
struct Bits(Vec<u8>);

impl RowSink for Bits {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        self.0
            .extend(mines.iter().flat_map(|word| word.to_le_bytes()));
        Ok(())
    }

    fn push_empty_rows(&mut self, _: u64) -> Result<(), BoardError> {
        Err(BoardError::RowShape)
    }
}

#[pyclass(module = "lastmove._native", frozen)]
pub struct Dealer {
    dealer: Mutex<mines::Dealer>,
    size: u64,
}

#[pymethods]
impl Dealer {
    #[new]
    fn new(rows: usize, cols: usize, mines: usize, seed: u64, disjoint: bool) -> PyResult<Self> {
        /// About how many passes the repair of a board takes.
        const ROUNDS: u64 = 20;
        let mut dealer = mines::Dealer::new(rows, cols, mines, seed).map_err(invalid)?;
        let mut size = rows as u64 * cols as u64;
        if disjoint {
            dealer = dealer.disjoint().map_err(invalid)?;
            size *= ROUNDS;
        }
        let dealer = Mutex::new(dealer);
        Ok(Self { dealer, size })
    }

    /// A copy does the dealing, so an interrupted deal skips no board of the seed.
    fn deal(&self, py: Python<'_>) -> PyResult<Board> {
        let mut dealer = locked(&self.dealer).clone();
        let (board, dealer) = pass(py, self.size, move || (dealer.deal(), dealer))?;
        *locked(&self.dealer) = dealer;
        Ok(board.into())
    }
}

#[pyfunction]
pub fn write_boards<'py>(
    boards: &Bound<'py, PyAny>,
    format: &str,
) -> PyResult<Bound<'py, PyBytes>> {
    let format: Format = format.parse().map_err(invalid)?;
    let mut held = Vec::new();
    let mut size = 0;
    for board in boards.try_iter()? {
        let board = board?.cast_into::<Board>()?;
        size += board.get().size();
        held.push(board.get().0.clone());
    }
    let file = pass(boards.py(), size, move || {
        let mut file = Vec::new();
        format.write_all(&mut file, held).map(|()| file)
    })?;
    Ok(PyBytes::new(boards.py(), &file.map_err(invalid)?))
}

/// Replaces a file in one step, so that a failure leaves the old one whole.
#[pyfunction]
pub fn save_bytes(py: Python<'_>, path: PathBuf, content: &[u8]) -> PyResult<()> {
    py.detach(|| Destination::new(&path)?.save_bytes(content))
        .map_err(|error| file_error(&path, &error))
}

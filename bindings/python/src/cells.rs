//! The cells of a board, out of Python's lists and numpy's arrays.

use std::fmt::Display;
use std::hint::black_box;

use lastmove::mines::Board;
use numpy::{Element, PyReadonlyArrayDyn, PyUntypedArray};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFrozenSet, PyList, PySet, PyString};

use crate::errors::{InputTypeError, invalid, unreadable};
use crate::memory::{push, reserved};

/// The type of the cells of an array.
pub trait Integer: Element + Copy + Eq + Display + TryInto<u8> + TryFrom<i128> + 'static {}

impl<T: Element + Copy + Eq + Display + TryInto<u8> + TryFrom<i128> + 'static> Integer for T {}

/// What to do with an array, whichever integer type it has.
pub trait ArrayWork {
    type Output;

    fn run<T: Integer>(self, cells: &[T], mine: Option<T>) -> PyResult<Self::Output>;
}

/// Runs `work` on an array that is contiguous, aligned and native.
pub fn with_array<W: ArrayWork>(
    array: &Bound<'_, PyAny>,
    mine: Option<i128>,
    work: W,
) -> PyResult<W::Output> {
    let array = array.cast::<PyUntypedArray>()?;
    let dtype = array.dtype();
    macro_rules! try_types {
        ($kind:literal: $($integer:ty),*) => {$(
            if (dtype.kind(), dtype.itemsize()) == ($kind, size_of::<$integer>()) {
                let array = array.extract::<PyReadonlyArrayDyn<$integer>>()?;
                return work.run(array.as_slice()?, narrowed(mine)?);
            }
        )*};
    }
    try_types!(b'u': u8, u16, u32, u64);
    try_types!(b'i': i8, i16, i32, i64);
    Err(InputTypeError::new_err("the array holds no integers"))
}

pub fn narrowed<T: Integer>(mine: Option<i128>) -> PyResult<Option<T>> {
    let Some(mine) = mine else { return Ok(None) };
    let name = std::any::type_name::<T>();
    let refused = |_| {
        invalid(format_args!(
            "no cell of type {name} can be the mine {mine}"
        ))
    };
    T::try_from(mine).map(Some).map_err(refused)
}

/// `number` is the board's place in a stack.
pub fn from_matrix<T: Integer>(
    (rows, cols): (usize, usize),
    cells: &[T],
    mine: Option<T>,
    number: Option<u64>,
) -> PyResult<Board> {
    // The library takes a byte for each cell, and a bit for each in the board.
    black_box(reserved::<u8>(cells.len() + cells.len() / 8)?);
    Board::from_matrix(rows, cols, cells, mine).map_err(|error| {
        let place = number.map(|number| format!("board {number}"));
        unreadable(&place.unwrap_or_default(), &error)
    })
}

/// The rows of a matrix, one after another.
#[derive(Default)]
pub struct Matrix {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<i64>,
}

impl Matrix {
    pub fn push_row(&mut self, row: &Bound<'_, PyAny>) -> PyResult<()> {
        let start = self.cells.len();
        if let Ok(list) = row.cast::<PyList>() {
            for (col, cell) in list.iter().enumerate() {
                self.push_cell(col, &cell)?;
            }
        } else {
            for (col, cell) in self.iterate(row)?.enumerate() {
                row.py().check_signals()?;
                self.push_cell(col, &cell?)?;
            }
        }
        let width = self.cells.len() - start;
        if self.rows == 0 {
            self.cols = width;
        } else if width != self.cols {
            let Self { rows, cols, .. } = self;
            let cause = format!("row {rows} has length {width}, and row 0 has length {cols}");
            return Err(invalid(cause));
        }
        self.rows += 1;
        row.py().check_signals()
    }

    fn iterate<'py>(
        &self,
        row: &Bound<'py, PyAny>,
    ) -> PyResult<impl Iterator<Item = PyResult<Bound<'py, PyAny>>> + use<'py>> {
        let is_no_sequence_of_cells = row.is_instance_of::<PyString>()
            || row.is_instance_of::<PyBytes>()
            || row.is_instance_of::<PyDict>()
            || row.is_instance_of::<PySet>()
            || row.is_instance_of::<PyFrozenSet>();
        match row.try_iter() {
            Ok(cells) if !is_no_sequence_of_cells => Ok(cells),
            Err(error) if !error.is_instance_of::<PyTypeError>(row.py()) => Err(error),
            _ => Err(InputTypeError::new_err(format!(
                "row {} must be a sequence of cells, not {}",
                self.rows,
                row.get_type().name()?
            ))),
        }
    }

    #[inline]
    fn push_cell(&mut self, col: usize, cell: &Bound<'_, PyAny>) -> PyResult<()> {
        let value = cell
            .extract()
            .or_else(|error| self.odd_cell(col, cell, error))?;
        push(&mut self.cells, value)
    }

    /// numpy's booleans are the only cells that are no integers.
    #[cold]
    fn odd_cell(&self, col: usize, cell: &Bound<'_, PyAny>, error: PyErr) -> PyResult<i64> {
        if let Ok(is_mine) = cell.extract::<bool>() {
            return Ok(is_mine.into());
        }
        let place = format!("row {}, column {col}", self.rows);
        Err(if error.is_instance_of::<PyOverflowError>(cell.py()) {
            invalid(format_args!("{place}: the number is too large for a cell"))
        } else if error.is_instance_of::<PyTypeError>(cell.py()) {
            let kind = cell.get_type().name()?;
            InputTypeError::new_err(format!(
                "{place}: a cell must be an integer or a boolean, not {kind}"
            ))
        } else {
            error
        })
    }
}

//! Results as numpy's arrays.

use numpy::{Element, PyArray1};
use pyo3::prelude::*;

pub type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// An array that takes over these items.
pub fn array<T: Element>(py: Python<'_>, items: Vec<T>) -> PyResult<Array<'_, T>> {
    // The `numpy` crate panics if its own import fails, as it does on Ctrl-C.
    py.import("numpy")?;
    Ok(PyArray1::from_vec(py, items))
}

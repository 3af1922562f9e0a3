//! Vectors and lists whose size the input sets. They raise `MemoryError`, and never abort.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyList;

use crate::errors::out_of_memory;
use crate::output;

/// An empty vector with room for `len` items.
pub fn reserved<T>(len: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(out_of_memory)?;
    Ok(items)
}

#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> PyResult<()> {
    items.try_reserve(1).map_err(out_of_memory)?;
    items.push(item);
    Ok(())
}

pub fn collected<T>(items: impl Iterator<Item = T>) -> PyResult<Vec<T>> {
    let mut all = reserved(items.size_hint().0)?;
    for item in items {
        push(&mut all, item)?;
    }
    Ok(all)
}

/// A list of pairs, which Ctrl-C can stop. Python makes them from bytes, because PyO3 panics if
/// there is no memory for a tuple or an int.
pub fn pair_list(
    py: Python<'_>,
    mut pairs: impl Iterator<Item = (usize, usize)>,
) -> PyResult<Bound<'_, PyList>> {
    const PIECE: usize = 1 << 12;
    static UNPACK: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let unpack = UNPACK.import(py, "struct", "iter_unpack")?;
    let list = PyList::empty(py);
    let mut packed = reserved(PIECE)?;
    loop {
        packed.clear();
        let piece = pairs.by_ref().take(PIECE);
        piece.for_each(|(a, b)| packed.push([a, b].map(usize::to_ne_bytes)));
        let bytes = output::bytes(py, packed.as_flattened().as_flattened())?;
        let tuples = unpack.call1((intern!(py, "NN"), bytes))?;
        list.call_method1(intern!(py, "extend"), (tuples,))?;
        if packed.len() < PIECE {
            return Ok(list);
        }
        py.check_signals()?;
    }
}

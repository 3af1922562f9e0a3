//! Tables of the losing pairs.

use std::path::PathBuf;
use std::sync::Arc;

use lastmove::Winner;
use lastmove::picture::Plot;
use lastmove::stones::{self, Batch, BatchError, BuildError, Builder, Depth, Destination, Kernel};
use lastmove::stones::{Mapped, OpenError, Partner, Solver, VerifyError};
use numpy::{PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyString};

use crate::arrays::{Array, array};
use crate::errors::{TableError, file_error, invalid, out_of_memory, table_changed};
use crate::memory::{collected, reserved};
use crate::output;
use crate::watch::Watcher;

/// The bytes of a built-in, owned or mapped table, which solvers share.
#[derive(Clone)]
pub struct SharedBytes(Arc<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

struct BytesOf<D>(stones::Table<D>);

impl<D: AsRef<[u8]>> AsRef<[u8]> for BytesOf<D> {
    fn as_ref(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

#[pyclass(module = "lastmove._native", frozen)]
pub struct Table {
    table: stones::Table<SharedBytes>,
    /// The same table, if it is a file that someone could change.
    mapped: Option<stones::Table<Mapped>>,
}

/// How a table's arrays mark a pile that has no partner, and one whose partner it does not know.
pub const NO_PARTNER: i64 = -1;
const UNKNOWN_PARTNER: i64 = -2;

fn damaged(cause: impl ToString) -> PyErr {
    TableError::new_err(cause.to_string())
}

fn unbuilt(error: BuildError) -> PyErr {
    match error {
        BuildError::OutOfMemory => out_of_memory(error),
        _ => invalid(error),
    }
}

/// The two piles of some positions. Widening the narrow ones would cost as much as the lookups.
#[derive(FromPyObject)]
enum Piece<'py> {
    Wide(PyReadonlyArray1<'py, i64>, PyReadonlyArray1<'py, i64>),
    Narrow(PyReadonlyArray1<'py, i32>, PyReadonlyArray1<'py, i32>),
}

/// Answers one piece into the start of `lost`, and gives its length.
fn answer<P: Copy + Sync + TryInto<u32>>(
    py: Python<'_>,
    batch: &Batch<'_>,
    a: &[P],
    b: &[P],
    lost: &mut [bool],
) -> Result<usize, BatchError> {
    let lost = lost.get_mut(..a.len()).ok_or(BatchError::Lengths)?;
    py.detach(|| batch.are_losing(a, b, lost))?;
    Ok(a.len())
}

impl Table {
    fn of_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> PyResult<Self> {
        let table = stones::Table::from_bytes(SharedBytes(Arc::new(bytes))).map_err(damaged)?;
        Ok(Self {
            table,
            mapped: None,
        })
    }

    pub fn of(table: stones::Table<impl AsRef<[u8]> + Send + Sync + 'static>) -> PyResult<Self> {
        Self::of_bytes(BytesOf(table))
    }

    fn of_mapped(table: stones::Table<Mapped>) -> PyResult<Self> {
        Ok(Self {
            mapped: Some(table.clone()),
            ..Self::of(table)?
        })
    }

    pub fn solver(&self) -> Solver {
        match &self.mapped {
            Some(mapped) => Solver::with_table(mapped.clone()),
            None => Solver::with_table(self.table.clone()),
        }
    }

    /// What `read` finds in the table, unless its file has changed. Every read goes through here.
    pub fn read<T>(&self, read: impl FnOnce(stones::Table<&[u8]>) -> PyResult<T>) -> PyResult<T> {
        match &self.mapped {
            Some(mapped) => mapped
                .checked(|table| read(table.borrowed()))
                .map_err(table_changed)?,
            None => read(self.table.borrowed()),
        }
    }
}

#[pymethods]
impl Table {
    #[staticmethod]
    fn builtin() -> PyResult<Self> {
        Self::of(stones::Table::builtin())
    }

    #[staticmethod]
    fn build(py: Python<'_>, bound: u32, kernel: Option<&str>, watcher: Watcher) -> PyResult<Self> {
        let builder = Builder::new(bound);
        let builder = match kernel {
            None => builder,
            Some("portable") => builder.kernel(Kernel::Portable),
            Some("avx2") => builder.kernel(Kernel::Avx2),
            Some("avx512") => builder.kernel(Kernel::Avx512),
            Some(other) => return Err(invalid(format_args!("there is no kernel {other:?}"))),
        };
        let table = watcher.run(py, || {
            builder.build_cancellable(|progress| watcher.report(progress))
        })?;
        Self::of(table.map_err(unbuilt)?)
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf, mapped: bool) -> PyResult<Self> {
        let opened = py.detach(|| {
            if mapped {
                stones::Table::open(&path).map(Self::of_mapped)
            } else {
                stones::Table::read(&path).map(Self::of)
            }
        });
        opened.map_err(|error| match error {
            OpenError::Io(error) => file_error(&path, &error),
            _ => damaged(format_args!("{}: {error}", path.display())),
        })?
    }

    #[staticmethod]
    fn from_bytes(bytes: PyBackedBytes) -> PyResult<Self> {
        Self::of_bytes(bytes)
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        self.read(|table| output::bytes(py, table.as_bytes()))
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        self.read(|table| {
            py.detach(|| Destination::new(&path)?.save(&table))
                .map_err(|error| file_error(&path, &error))
        })
    }

    /// The bound, the pairs, the format's version and the bytes.
    fn info(&self) -> (u32, u32, u32, usize) {
        let table = &self.table;
        let bytes = table.as_bytes().len();
        (
            table.bound(),
            table.pair_count(),
            table.format_version(),
            bytes,
        )
    }

    /// `None` beyond the bound.
    fn is_losing(&self, a: u64, b: u64) -> PyResult<Option<bool>> {
        let [a, b] = [a, b].map(|pile| pile.try_into().unwrap_or(u32::MAX));
        self.read(|table| {
            Ok(table
                .winner(a, b)
                .ok()
                .map(|winner| winner == Winner::Second))
        })
    }

    /// Answers positions that come as pairs of contiguous pieces, and says how many. It ends at
    /// the first position that is outside the table.
    fn are_losing<'py>(
        &self,
        pieces: &Bound<'py, PyAny>,
        answers: &Array<'py, bool>,
    ) -> PyResult<usize> {
        let py = pieces.py();
        let mut answers = answers.try_readwrite()?;
        let answers = answers.as_slice_mut()?;
        self.read(|table| {
            let batch = py.detach(|| table.batch(answers.len()));
            let mut done = 0;
            for piece in pieces.try_iter()? {
                let rest = &mut answers[done..];
                let answered = match piece?.extract()? {
                    Piece::Narrow(a, b) => answer(py, &batch, a.as_slice()?, b.as_slice()?, rest),
                    Piece::Wide(a, b) => answer(py, &batch, a.as_slice()?, b.as_slice()?, rest),
                };
                match answered {
                    Ok(length) => done += length,
                    Err(BatchError::Outside { index, .. }) => return Ok(done + index),
                    Err(error) => return Err(invalid(error)),
                }
            }
            Ok(done)
        })
    }

    /// The smaller and the larger pile of each pair, sorted.
    fn pairs<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i64>> {
        let pairs = self.read(|table| py.detach(|| table.sorted_pairs()).map_err(out_of_memory))?;
        let piles = pairs.iter().flat_map(|pair| [pair.smaller, pair.larger]);
        array(py, collected(piles.map(i64::from))?)
    }

    fn partners<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i64>> {
        let number = |partner| match partner {
            Partner::Is(pile) => i64::from(pile),
            Partner::Never => NO_PARTNER,
            Partner::Unknown => UNKNOWN_PARTNER,
        };
        let partners = self.read(|table| {
            py.detach(|| collected(table.partners().map_err(unbuilt)?.map(number)))
        })?;
        array(py, partners)
    }

    /// The two piles of each query.
    fn sample<'py>(&self, py: Python<'py>, count: usize, seed: u64) -> PyResult<Array<'py, i64>> {
        const QUERIES_PER_POLL: usize = 1 << 14;
        let mut piles = reserved(count.saturating_mul(2))?;
        let watcher = Watcher::silent();
        self.read(|table| {
            watcher.run(py, || {
                for (index, (a, b)) in table.sample_queries(seed).take(count).enumerate() {
                    if index % QUERIES_PER_POLL == 0 && watcher.poll().is_break() {
                        break;
                    }
                    piles.extend([a, b].map(i64::from));
                }
            })
        })?;
        array(py, piles)
    }

    /// The pile up to which it is exact, and the positions and rows that the rules confirm.
    fn verify(&self, py: Python<'_>, full: bool, watcher: Watcher) -> PyResult<(u32, u64, u64)> {
        let depth = if full { Depth::Full } else { Depth::Quick };
        let verified = self.read(|table| {
            watcher.run(py, || {
                table.verify_to(depth, |progress| watcher.report(progress))
            })
        })?;
        let verified = verified.map_err(|error| match error {
            VerifyError::OutOfMemory => out_of_memory(error),
            _ => damaged(error),
        })?;
        Ok((verified.exact_to, verified.positions, verified.rows))
    }

    fn c_header<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        self.read(|table| output::text(py, table.c_header()))
    }

    fn svg<'py>(&self, py: Python<'py>, ratio: bool) -> PyResult<Bound<'py, PyString>> {
        self.read(|table| output::text(py, Plot::new(&table).ratio(ratio)))
    }
}

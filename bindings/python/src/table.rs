//! Tables of the losing pairs.

use std::path::PathBuf;

use lastmove::Winner;
use lastmove::picture::Plot;
use lastmove::stones::{self, Builder, Destination, Error, Kernel, LookupError, Lookups};
use lastmove::stones::{OpenError, Partner, SharedBytes, Solver};
use numpy::{PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyString};

use crate::arrays::{Array, array};
use crate::errors::{TableError, file_error, invalid, out_of_memory};
use crate::memory::{collected, reserved};
use crate::output;
use crate::watch::Watcher;

#[pyclass(module = "lastmove._native", frozen)]
pub struct Table(stones::Table<SharedBytes>);

/// How a table's arrays mark a pile that has no partner, and one whose partner it does not know.
pub const NO_PARTNER: i64 = -1;
const UNKNOWN_PARTNER: i64 = -2;

fn damaged(cause: impl ToString) -> PyErr {
    TableError::new_err(cause.to_string())
}

fn unbuilt(error: Error) -> PyErr {
    match error {
        Error::OutOfMemory => out_of_memory(error),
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
    lookups: &Lookups<'_>,
    a: &[P],
    b: &[P],
    lost: &mut [bool],
) -> Result<usize, LookupError> {
    let lost = lost.get_mut(..a.len()).ok_or(LookupError::Lengths)?;
    py.detach(|| lookups.are_losing(a, b, lost))?;
    Ok(a.len())
}

impl Table {
    pub fn of(table: stones::Table<impl AsRef<[u8]> + Send + Sync + 'static>) -> Self {
        Self(table.shared())
    }

    pub fn solver(&self) -> Solver {
        Solver::with_table(self.0.clone())
    }
}

#[pymethods]
impl Table {
    #[staticmethod]
    fn builtin() -> Self {
        Self::of(stones::Table::builtin())
    }

    #[staticmethod]
    fn build(py: Python<'_>, bound: u32, kernel: Option<&str>, watcher: Watcher) -> PyResult<Self> {
        let kernel = match kernel {
            None => None,
            Some("portable") => Some(Kernel::Portable),
            Some("avx2") => Some(Kernel::Avx2),
            Some("avx512") => Some(Kernel::Avx512),
            Some(other) => return Err(invalid(format_args!("there is no kernel {other:?}"))),
        };
        let table = watcher.run(py, || {
            let builder = Builder::new(bound).on_progress(|progress| watcher.report(progress));
            match kernel {
                Some(kernel) => builder.kernel(kernel).build(),
                None => builder.build(),
            }
        })?;
        table.map(Self::of).map_err(unbuilt)
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf, mapped: bool) -> PyResult<Self> {
        let opened = py.detach(|| {
            if mapped {
                stones::Table::open(&path).map(Self)
            } else {
                stones::Table::read(&path).map(Self::of)
            }
        });
        opened.map_err(|error| match error {
            OpenError::Io(error) => file_error(&path, &error),
            _ => damaged(format_args!("{}: {error}", path.display())),
        })
    }

    #[staticmethod]
    fn from_bytes(bytes: PyBackedBytes) -> PyResult<Self> {
        stones::Table::from_bytes(bytes)
            .map(Self::of)
            .map_err(damaged)
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        output::bytes(py, self.0.as_bytes())
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        py.detach(|| Destination::new(&path)?.save(&self.0))
            .map_err(|error| file_error(&path, &error))
    }

    /// The bound, the pairs, the format's version and the bytes.
    fn info(&self) -> (u32, u32, u32, usize) {
        let table = &self.0;
        let bytes = table.as_bytes().len();
        (
            table.bound(),
            table.pair_count(),
            table.format_version(),
            bytes,
        )
    }

    /// `None` beyond the bound.
    fn is_losing(&self, a: u64, b: u64) -> Option<bool> {
        let [a, b] = [a, b].map(|pile| pile.try_into().unwrap_or(u32::MAX));
        Some(self.0.winner(a, b).ok()? == Winner::Second)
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
        let lookups = py.detach(|| self.0.lookups(answers.len()));
        let mut done = 0;
        for piece in pieces.try_iter()? {
            let rest = &mut answers[done..];
            let answered = match piece?.extract()? {
                Piece::Narrow(a, b) => answer(py, &lookups, a.as_slice()?, b.as_slice()?, rest),
                Piece::Wide(a, b) => answer(py, &lookups, a.as_slice()?, b.as_slice()?, rest),
            };
            match answered {
                Ok(length) => done += length,
                Err(LookupError::Outside { index, .. }) => return Ok(done + index),
                Err(error) => return Err(invalid(error)),
            }
        }
        Ok(done)
    }

    /// The smaller and the larger pile of each pair, sorted.
    fn pairs<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i64>> {
        let pairs = py.detach(|| self.0.sorted_pairs()).map_err(out_of_memory)?;
        let piles = pairs.iter().flat_map(|pair| [pair.smaller, pair.larger]);
        array(py, collected(piles.map(i64::from))?)
    }

    fn partners<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i64>> {
        let number = |partner| match partner {
            Partner::Is(pile) => i64::from(pile),
            Partner::Never => NO_PARTNER,
            Partner::Unknown => UNKNOWN_PARTNER,
        };
        let partners = py.detach(|| collected(self.0.partners().map_err(unbuilt)?.map(number)))?;
        array(py, partners)
    }

    /// The two piles of each query.
    fn sample<'py>(&self, py: Python<'py>, count: usize, seed: u64) -> PyResult<Array<'py, i64>> {
        const QUERIES_PER_POLL: usize = 1 << 14;
        let mut piles = reserved(count.saturating_mul(2))?;
        let watcher = Watcher::silent();
        watcher.run(py, || {
            for (index, (a, b)) in self.0.sample_queries(seed).take(count).enumerate() {
                if index % QUERIES_PER_POLL == 0 && watcher.poll().is_break() {
                    break;
                }
                piles.extend([a, b].map(i64::from));
            }
        })?;
        array(py, piles)
    }

    /// The pile up to which it is exact, and the positions and rows that the rules confirm.
    fn verify(&self, py: Python<'_>, full: bool, watcher: Watcher) -> PyResult<(u32, u64, u64)> {
        let exact_to = if full {
            stones::MAX_BOUND
        } else {
            Solver::DEFAULT_SIEVE_LIMIT
        };
        let verified = watcher.run(py, || {
            self.0.verify(exact_to, |progress| watcher.report(progress))
        })?;
        let verified = verified.map_err(|error| match error {
            Error::OutOfMemory => out_of_memory(error),
            _ => damaged(error),
        })?;
        Ok((verified.exact_to, verified.positions, verified.rows))
    }

    fn c_header<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        output::text(py, self.0.c_header())
    }

    fn svg<'py>(&self, py: Python<'py>, ratio: bool) -> PyResult<Bound<'py, PyString>> {
        output::text(py, Plot::new(&self.0).ratio(ratio))
    }
}

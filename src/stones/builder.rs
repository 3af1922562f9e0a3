//! Tables made at run time.

use alloc::{boxed::Box, vec::Vec};
use core::{fmt, ops::ControlFlow};

use super::Error;
use super::memory::{OutOfMemory, Pause};
use super::progress::Progress;
use super::rules::MAX_BOUND;
use super::sieve::{Settings, Sieve};
use super::table::writer::pack;
use super::table::{BeyondTable, Table};
use super::vectors::{Kernel, Supported};

const ROWS_IN_STRETCH: u32 = 512;

/// Sieves a table.
///
/// ```
/// use lastmove::stones::Builder;
///
/// let table = Builder::new(5000).build()?;
/// assert_eq!(table.pair_count(), 1360);
/// # Ok::<(), lastmove::stones::Error>(())
/// ```
#[must_use]
pub struct Builder<'a> {
    bound: u32,
    kernel: Kernel,
    watcher: Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>,
}

impl<'a> Builder<'a> {
    /// Plans a table for piles up to `bound`, with the fastest supported kernel.
    pub fn new(bound: u32) -> Self {
        let kernel = [Kernel::Avx512, Kernel::Avx2]
            .into_iter()
            .find(|kernel| kernel.is_supported());
        Self {
            bound,
            kernel: kernel.unwrap_or(Kernel::Portable),
            watcher: Box::new(|_| ControlFlow::Continue(())),
        }
    }

    /// Uses this kernel.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Calls `watcher` during the build, which ends in [`Error::Cancelled`] if it breaks.
    ///
    /// The share that is done never falls, and the last one is 1.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use lastmove::stones::{Builder, Error};
    ///
    /// let builder = Builder::new(1_000_000).on_progress(|_| ControlFlow::Break(()));
    /// assert_eq!(builder.build().err(), Some(Error::Cancelled));
    /// ```
    pub fn on_progress(self, watcher: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        let watcher = Box::new(watcher);
        Self { watcher, ..self }
    }

    /// Runs the sieve. It uses one thread, since each row depends on the rows just before it.
    pub fn build(mut self) -> Result<Table<Vec<u8>>, Error> {
        if self.bound > MAX_BOUND {
            return Err(Error::BoundTooLarge(self.bound));
        }
        let kernel = Supported::detect(self.kernel);
        let kernel = kernel.ok_or(Error::UnsupportedKernel(self.kernel))?;
        let mut report = |pile| match (self.watcher)(Progress::of_sieve(pile, self.bound)) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::Cancelled),
        };
        let settings = Settings::for_bound(self.bound);
        let mut sieve = Sieve::new(self.bound, settings, &mut || report(0))?;
        while !sieve.is_finished() {
            report(sieve.lowest_cell().saturating_sub(1))?;
            kernel.run(&mut sieve, ROWS_IN_STRETCH)?;
        }
        let pairs = sieve.into_pairs()?;
        let (header, bytes) = pack(self.bound, pairs, &mut || report(self.bound))?;
        Ok(Table::trusted(header, bytes))
    }
}

impl fmt::Debug for Builder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder")
            .field("bound", &self.bound)
            .field("kernel", &self.kernel)
            .finish_non_exhaustive()
    }
}

impl<D: AsRef<[u8]>> Table<D> {
    /// The table for a bound no larger than this one's, byte for byte as the sieve would make it.
    ///
    /// It panics if memory runs out, which [`Solver::table`](super::Solver::table) does not.
    pub fn truncated(&self, bound: u32) -> Result<Table<Vec<u8>>, BeyondTable> {
        self.winner(bound, bound)?;
        let table = self.repacked(bound, &mut || Ok(()));
        Ok(table.expect("there is memory for a smaller table"))
    }

    /// [`Self::truncated`] for a bound that is known to be within this one's.
    pub(super) fn repacked(
        &self,
        bound: u32,
        pause: Pause<Error>,
    ) -> Result<Table<Vec<u8>>, Error> {
        let mut pairs = Vec::new();
        for (index, pair) in self.pairs().enumerate() {
            if index % (1 << 20) == 0 {
                pause()?;
            }
            if pair.larger <= bound {
                pairs.try_reserve(1).map_err(OutOfMemory::from)?;
                pairs.push(pair);
            }
        }
        let (header, bytes) = pack(bound, pairs, pause)?;
        Ok(Table::trusted(header, bytes))
    }
}

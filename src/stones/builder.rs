//! Tables made at run time.

use alloc::vec::Vec;
use core::{fmt, num::NonZeroUsize, ops::ControlFlow};

use super::memory::{OutOfMemory, reserved};
use super::rules::MAX_BOUND;
use super::table::writer::pack;
use super::table::{BeyondTable, Table};
use crate::util::cpu::Cpu;

/// The instructions that the sieve runs on. Every kernel makes the same bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// Whatever the compilation target guarantees.
    Portable,
    /// 256-bit vectors on x86-64.
    Avx2,
    /// 512-bit vectors on x86-64.
    Avx512,
}

impl Kernel {
    /// Whether this processor runs the kernel. Without the `std` feature, only the portable one counts.
    pub fn is_supported(self) -> bool {
        self.cpu().is_some()
    }

    fn cpu(self) -> Option<Cpu> {
        match self {
            Self::Portable => Some(Cpu::PORTABLE),
            Self::Avx2 => Cpu::avx2(),
            Self::Avx512 => Cpu::avx512(),
        }
    }
}

/// Why a table was not built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuildError {
    /// The bound is above [`MAX_BOUND`].
    BoundTooLarge(u32),
    /// This processor lacks the instructions that were asked for.
    UnsupportedKernel(Kernel),
    /// The progress callback asked to stop.
    Cancelled,
    /// There was not enough memory.
    OutOfMemory,
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BoundTooLarge(bound) => {
                write!(f, "a bound of {bound} is past the limit of {MAX_BOUND}")
            }
            Self::UnsupportedKernel(kernel) => {
                write!(f, "this processor cannot run the {kernel:?} kernel")
            }
            Self::Cancelled => f.write_str("the work was cancelled"),
            Self::OutOfMemory => f.write_str("there is not enough memory"),
        }
    }
}

impl core::error::Error for BuildError {}

impl From<OutOfMemory> for BuildError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// Sieves a table.
///
/// ```
/// use lastmove::stones::Builder;
///
/// let table = Builder::new(5000).build()?;
/// assert_eq!(table.pair_count(), 1360);
/// # Ok::<(), lastmove::stones::BuildError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Builder {
    bound: u32,
    kernel: Kernel,
    threads: NonZeroUsize,
}

impl Builder {
    /// Plans a table for piles up to `bound`, on one thread and with the fastest supported kernel.
    pub fn new(bound: u32) -> Self {
        let kernel = [Kernel::Avx512, Kernel::Avx2]
            .into_iter()
            .find(|kernel| kernel.is_supported());
        Self {
            bound,
            kernel: kernel.unwrap_or(Kernel::Portable),
            threads: NonZeroUsize::MIN,
        }
    }

    /// Uses this kernel.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Uses up to this many threads, and at most 8. Without the `std` feature there is always one.
    ///
    /// Each row depends on the one before, so threads wait for each other, and more threads than cores are slower.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// The threads that serve best on this machine: 2, or 1 on one core.
    #[cfg(feature = "std")]
    pub fn default_threads() -> NonZeroUsize {
        let two = NonZeroUsize::MIN.saturating_add(1);
        std::thread::available_parallelism().map_or(NonZeroUsize::MIN, |cores| cores.min(two))
    }

    /// Runs the sieve.
    pub fn build(self) -> Result<Table<Vec<u8>>, BuildError> {
        self.build_with_progress(|_| {})
    }

    /// Runs the sieve, and now and then tells `progress` the pile up to which the table is complete.
    pub fn build_with_progress(
        self,
        mut progress: impl FnMut(u32),
    ) -> Result<Table<Vec<u8>>, BuildError> {
        self.build_cancellable(|pile| {
            progress(pile);
            ControlFlow::Continue(())
        })
    }

    /// [`Self::build_with_progress`], which ends in [`BuildError::Cancelled`] if `progress` breaks.
    ///
    /// The calls come on this thread, milliseconds apart. The pile never falls, and the last one
    /// is the bound.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use lastmove::stones::{BuildError, Builder};
    ///
    /// let built = Builder::new(1_000_000).build_cancellable(|_| ControlFlow::Break(()));
    /// assert_eq!(built.err(), Some(BuildError::Cancelled));
    /// ```
    pub fn build_cancellable(
        self,
        mut progress: impl FnMut(u32) -> ControlFlow<()>,
    ) -> Result<Table<Vec<u8>>, BuildError> {
        if self.bound > MAX_BOUND {
            return Err(BuildError::BoundTooLarge(self.bound));
        }
        let cpu = self
            .kernel
            .cpu()
            .ok_or(BuildError::UnsupportedKernel(self.kernel))?;
        #[cfg(feature = "std")]
        let pairs =
            super::threads::losing_pairs(self.bound, cpu, self.threads.get().min(8), &mut progress)
                .ok_or(BuildError::Cancelled)?;
        #[cfg(not(feature = "std"))]
        let (pairs, ..) = (super::sieve::losing_pairs(self.bound), cpu, self.threads);
        if progress(self.bound).is_break() {
            return Err(BuildError::Cancelled);
        }
        let (header, bytes) = pack(self.bound, pairs);
        Ok(Table::trusted(header, bytes))
    }
}

impl<D: AsRef<[u8]>> Table<D> {
    /// [`Self::truncated`] for a bound that is known to be within this one's.
    pub(super) fn repacked(&self, bound: u32) -> Result<Table<Vec<u8>>, BuildError> {
        let within = || self.pairs().filter(|pair| pair.larger <= bound);
        let mut pairs = reserved(within().count())?;
        pairs.extend(within());
        let (header, bytes) = pack(bound, pairs);
        Ok(Table::trusted(header, bytes))
    }

    /// The table for a bound no larger than this one's, byte for byte as the sieve would make it.
    pub fn truncated(&self, bound: u32) -> Result<Table<Vec<u8>>, BeyondTable> {
        self.winner(bound, bound)?;
        let (header, bytes) = pack(
            bound,
            self.pairs().filter(|pair| pair.larger <= bound).collect(),
        );
        Ok(Table::trusted(header, bytes))
    }
}

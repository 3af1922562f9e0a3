//! Grundy values, so that stones can be added to other games.

mod layer;

use alloc::vec::Vec;
use core::{fmt, ops::ControlFlow};

use super::memory::{OutOfMemory, filled};
use super::rules::legal_moves;
use super::{BuildError, Progress, Task};
use crate::Grundy;
use crate::util::cpu::Cpu;
use layer::{Layer, Unvalued};

/// Why Grundy values were not found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GrundyError {
    /// This pile is above [`GrundyGrid::MAX_PILE`].
    TooLarge(u64),
    /// The progress callback asked to stop.
    Cancelled,
    /// There was not enough memory.
    OutOfMemory,
}

impl fmt::Display for GrundyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge(pile) => write!(
                f,
                "a pile of {pile} is too large for Grundy values: the limit is {}",
                GrundyGrid::MAX_PILE
            ),
            Self::Cancelled => BuildError::Cancelled.fmt(f),
            Self::OutOfMemory => BuildError::OutOfMemory.fmt(f),
        }
    }
}

impl core::error::Error for GrundyError {}

impl From<OutOfMemory> for GrundyError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// The Grundy value of two piles and of every position below them, in two bytes each.
///
/// ```
/// use lastmove::{Grundy, stones::GrundyGrid};
///
/// let grid = GrundyGrid::new(3, 7)?;
/// assert_eq!(grid.get(3, 5), Some(Grundy(8)));
/// // Beside a nim heap of 4, the winning moves are those to the value 4.
/// assert!(grid.moves_to(3, 5, Grundy(4)).is_some_and(|moves| moves.contains(&(3, 1))));
/// # Ok::<(), lastmove::stones::GrundyError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct GrundyGrid {
    piles: (u64, u64),
    values: Vec<u16>,
}

impl GrundyGrid {
    /// The largest pile of a grid.
    pub const MAX_PILE: u64 = 5000;

    /// The values for a first pile up to `a` and a second up to `b`.
    pub fn new(a: u64, b: u64) -> Result<Self, GrundyError> {
        Self::new_cancellable(a, b, |_| ControlFlow::Continue(()))
    }

    /// [`Self::new`], which calls `watcher` as it goes and stops if that breaks.
    pub fn new_cancellable(
        a: u64,
        b: u64,
        mut watcher: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, GrundyError> {
        Self::sieve(a, b, Cpu::best(), &mut watcher)
    }

    fn sieve(
        a: u64,
        b: u64,
        cpu: Cpu,
        watcher: super::progress::Watcher,
    ) -> Result<Self, GrundyError> {
        if a.max(b) > Self::MAX_PILE {
            return Err(GrundyError::TooLarge(a.max(b)));
        }
        let mut grid = Self {
            piles: (a, b),
            values: filled(((a + 1) * (b + 1)) as usize, 0)?,
        };
        let mut unvalued = Unvalued::new(a.min(b) as usize, a.max(b) as usize)?;
        let mut layer = Layer::new(a.max(b) as usize);
        let cells = unvalued.count();
        // The largest value within the limit is far below the largest u16.
        let mut value = 0;
        while unvalued.count() > 0 {
            for &(x, y) in layer.take_from(&mut unvalued, cpu) {
                for (a, b) in [(x, y), (y, x)] {
                    if let Some(place) = grid.place(a.into(), b.into()) {
                        grid.values[place] = value;
                    }
                }
            }
            value += 1;
            let progress = Progress {
                task: Task::Grundy,
                done: 1.0 - unvalued.count() as f64 / cells as f64,
            };
            if watcher(progress).is_break() {
                return Err(GrundyError::Cancelled);
            }
        }
        Ok(grid)
    }

    fn place(&self, a: u64, b: u64) -> Option<usize> {
        (a <= self.piles.0 && b <= self.piles.1).then(|| (a * (self.piles.1 + 1) + b) as usize)
    }

    /// The largest first and second pile.
    pub fn piles(&self) -> (u64, u64) {
        self.piles
    }

    /// The value of a position, or `None` outside the grid.
    pub fn get(&self, a: u64, b: u64) -> Option<Grundy> {
        Some(Grundy(self.values[self.place(a, b)?].into()))
    }

    /// Every value: a row for each first pile from 0, with a column for each second pile from 0.
    pub fn values(&self) -> &[u16] {
        &self.values
    }

    /// The piles after each move to a position of this value, sorted, or `None` outside the grid.
    pub fn moves_to(&self, a: u64, b: u64, value: Grundy) -> Option<Vec<(u64, u64)>> {
        self.place(a, b)?;
        let mut moves: Vec<_> = legal_moves((a, b))
            .map(|(first, second)| (a - first, b - second))
            .filter(|&(x, y)| self.get(x, y) == Some(value))
            .collect();
        moves.sort_unstable();
        Some(moves)
    }
}

impl fmt::Debug for GrundyGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GrundyGrid")
            .field("piles", &self.piles)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn the_vector_kernel_gives_the_portable_ones_values() {
        let grid = |cpu| GrundyGrid::sieve(300, 500, cpu, &mut |_| ControlFlow::Continue(()));
        if Cpu::best() == Cpu::PORTABLE {
            return drop(writeln!(
                std::io::stderr(),
                "skipped: this processor has no AVX2"
            ));
        }
        assert_eq!(grid(Cpu::best()).unwrap(), grid(Cpu::PORTABLE).unwrap());
    }
}

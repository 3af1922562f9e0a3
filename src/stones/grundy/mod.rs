//! Grundy values, so that stones can be added to other games.

mod layer;

use alloc::vec::Vec;
use core::{fmt, ops::ControlFlow};

use super::memory::filled;
use super::progress::Watcher;
use super::rules::legal_moves;
use super::{Error, Progress, SharedBytes, Task};
use crate::Grundy;
use crate::util::cpu::Cpu;
use layer::{Layer, Unvalued};

/// The Grundy value of two piles and of every position below them, in two bytes each.
///
/// ```
/// use lastmove::{Grundy, stones::GrundyGrid};
///
/// let grid = GrundyGrid::new(3, 7)?;
/// assert_eq!(grid.get(3, 5), Some(Grundy(8)));
/// // Beside a nim heap of 4, the winning moves are those to the value 4.
/// assert!(grid.moves_to(3, 5, Grundy(4)).is_some_and(|moves| moves.contains(&(3, 1))));
/// # Ok::<(), lastmove::stones::Error>(())
/// ```
#[derive(Clone)]
pub struct GrundyGrid {
    piles: (u64, u64),
    /// The smaller and the larger pile up to which there are values. It covers `piles`.
    corner: [u32; 2],
    /// A row for each smaller pile, from the diagonal on, in little-endian pairs of bytes.
    values: SharedBytes,
}

impl GrundyGrid {
    /// The largest pile of a grid.
    pub const MAX_PILE: u64 = 5000;

    /// The values for a first pile up to `a` and a second up to `b`.
    ///
    /// [`Solver::grundy_grid`](super::Solver::grundy_grid) can also report progress and use a cache.
    pub fn new(a: u64, b: u64) -> Result<Self, Error> {
        let corner = Self::corner_for(a, b)?;
        let grid = Self::sieve(corner, Cpu::best(), &mut |_| ControlFlow::Continue(()))?;
        Ok(grid.up_to(a, b))
    }

    pub(super) fn corner_for(a: u64, b: u64) -> Result<[u32; 2], Error> {
        if a.max(b) > Self::MAX_PILE {
            return Err(Error::GrundyTooLarge(a.max(b)));
        }
        Ok([a.min(b) as u32, a.max(b) as u32])
    }

    /// `None` if the bytes are not as many as the corner calls for.
    pub(super) fn from_bytes(corner: [u32; 2], values: SharedBytes) -> Option<Self> {
        let piles = (corner[0].into(), corner[1].into());
        let fits = Self::corner_for(piles.0, piles.1) == Ok(corner)
            && values.as_ref().len() == 2 * (place(corner, corner) + 1);
        fits.then_some(Self {
            piles,
            corner,
            values,
        })
    }

    pub(super) fn corner(&self) -> [u32; 2] {
        self.corner
    }

    #[cfg(feature = "mmap")]
    pub(super) fn as_bytes(&self) -> &[u8] {
        self.values.as_ref()
    }

    /// The same values, for piles that the corner covers.
    pub(super) fn up_to(&self, a: u64, b: u64) -> Self {
        Self {
            piles: (a, b),
            ..self.clone()
        }
    }

    pub(super) fn sieve(corner: [u32; 2], cpu: Cpu, watcher: Watcher) -> Result<Self, Error> {
        let mut bytes = filled(2 * (place(corner, corner) + 1), 0)?;
        let (values, _) = bytes.as_chunks_mut();
        let mut unvalued = Unvalued::new(corner[0] as usize, corner[1] as usize)?;
        let mut layer = Layer::new(corner[1] as usize);
        let cells = unvalued.count();
        // The largest value within the limit is far below the largest u16.
        let mut value = 0u16;
        while unvalued.count() > 0 {
            for &(x, y) in layer.take_from(&mut unvalued, cpu) {
                values[place(corner, [x.min(y).into(), x.max(y).into()])] = value.to_le_bytes();
            }
            value += 1;
            let progress = Progress {
                task: Task::Grundy,
                done: 1.0 - unvalued.count() as f64 / cells as f64,
            };
            if watcher(progress).is_break() {
                return Err(Error::Cancelled);
            }
        }
        Ok(Self::from_bytes(corner, SharedBytes::new(bytes)).expect("the bytes fit the corner"))
    }

    /// The largest first and second pile.
    pub fn piles(&self) -> (u64, u64) {
        self.piles
    }

    /// The value of a position, or `None` outside the grid.
    #[inline]
    pub fn get(&self, a: u64, b: u64) -> Option<Grundy> {
        (a <= self.piles.0 && b <= self.piles.1).then(|| Grundy(self.value(a, b).into()))
    }

    #[inline]
    fn value(&self, a: u64, b: u64) -> u16 {
        let (values, _) = self.values.as_ref().as_chunks();
        u16::from_le_bytes(values[place(self.corner, [a.min(b) as u32, a.max(b) as u32])])
    }

    /// Every value: a row for each first pile from 0, with a column for each second pile from 0.
    pub fn values(&self) -> impl Iterator<Item = u16> {
        let (rows, cols) = self.piles;
        (0..rows + 1).flat_map(move |a| (0..cols + 1).map(move |b| self.value(a, b)))
    }

    /// The piles after each move to a position of this value, sorted, or `None` outside the grid.
    pub fn moves_to(&self, a: u64, b: u64, value: Grundy) -> Option<Vec<(u64, u64)>> {
        self.get(a, b)?;
        let mut moves: Vec<_> = legal_moves((a, b))
            .map(|(first, second)| (a - first, b - second))
            .filter(|&(x, y)| self.get(x, y) == Some(value))
            .collect();
        moves.sort_unstable();
        Some(moves)
    }
}

/// Where the value of a smaller and a larger pile is, in the grid up to `corner`.
#[inline]
fn place(corner: [u32; 2], [smaller, larger]: [u32; 2]) -> usize {
    (smaller * (corner[1] + 1) - smaller * (smaller + 1) / 2 + larger) as usize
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
        let grid = |cpu| GrundyGrid::sieve([300, 500], cpu, &mut |_| ControlFlow::Continue(()));
        if Cpu::best() == Cpu::PORTABLE {
            return drop(writeln!(
                std::io::stderr(),
                "skipped: this processor has no AVX2"
            ));
        }
        let grids = [Cpu::best(), Cpu::PORTABLE].map(|cpu| grid(cpu).unwrap());
        assert!(grids[0].values().eq(grids[1].values()));
    }
}

//! Where a solver's tables and Grundy values come from: what it holds, the cache or a sieve.

#[cfg(feature = "mmap")]
use crate::stones::Cache;
use crate::stones::progress::Watcher;
use crate::stones::{Builder, Error, GrundyGrid, SharedBytes, Table};
use crate::util::cpu::Cpu;

/// A table grows to a multiple of this, and to at least twice its bound.
const STEP: u32 = 125_000;
/// Fewer Grundy values are found in about the time that a file takes to write.
#[cfg(feature = "mmap")]
const FEWEST_CACHED_VALUES: u32 = 1 << 14;

pub struct Supply {
    /// The largest table so far.
    pub table: Table<SharedBytes>,
    grid: Option<GrundyGrid>,
    #[cfg(feature = "mmap")]
    pub cache: Option<Cache>,
}

impl Supply {
    pub fn new(table: Table<SharedBytes>) -> Self {
        Self {
            table,
            grid: None,
            #[cfg(feature = "mmap")]
            cache: None,
        }
    }

    /// Gets a table for at least `bound`, and sieves no further than `limit`.
    pub fn grow(&mut self, bound: u32, limit: u32, watcher: Watcher) -> Result<(), Error> {
        let largest = self.table.bound();
        debug_assert!(largest < bound && bound <= limit);
        #[cfg(feature = "mmap")]
        let largest = match &self.cache {
            Some(cache) => {
                if let Some(table) = cache.sieved(bound) {
                    self.table = table;
                    return Ok(());
                }
                largest.max(cache.sieved_to().min(bound))
            }
            None => largest,
        };
        let target = bound.max(2 * largest).next_multiple_of(STEP).min(limit);
        let table = Builder::new(target).on_progress(watcher).build()?;
        #[cfg(feature = "mmap")]
        if let Some(kept) = self.cache.as_ref().and_then(|it| it.keep_sieved(&table)) {
            self.table = kept;
            return Ok(());
        }
        self.table = table.shared();
        Ok(())
    }

    /// Grundy values up to at least this smaller and larger pile.
    pub fn grid(&mut self, piles: [u32; 2], watcher: Watcher) -> Result<&GrundyGrid, Error> {
        let old = self.grid.as_ref().map_or([0; 2], GrundyGrid::corner);
        // A side grows by at least a quarter, so that rising piles do not make a grid each.
        let corner = [0, 1].map(|side| match piles[side] {
            pile if pile <= old[side] => old[side],
            pile => pile
                .max(old[side] + old[side] / 4)
                .min(GrundyGrid::MAX_PILE as u32),
        });
        let corner = [corner[0], corner[0].max(corner[1])];
        // The old grid goes before the new one takes its memory.
        let grid = match self.grid.take().filter(|_| corner == old) {
            Some(kept) => kept,
            None => self.new_grid(corner, watcher)?,
        };
        Ok(self.grid.insert(grid))
    }

    fn new_grid(&self, corner: [u32; 2], watcher: Watcher) -> Result<GrundyGrid, Error> {
        let mut sieve = || GrundyGrid::sieve(corner, Cpu::best(), watcher);
        #[cfg(feature = "mmap")]
        if let Some(cache) = &self.cache
            && (corner[0] + 1) * (corner[1] + 1) > FEWEST_CACHED_VALUES
        {
            return match cache.grid(corner) {
                Some(cached) => Ok(cached),
                None => sieve().map(|grid| cache.keep_grid(&grid).unwrap_or(grid)),
            };
        }
        sieve()
    }
}

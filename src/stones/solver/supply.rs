//! Where a solver's tables come from: the built-in one, the cache or the sieve.

use super::SolveError;
#[cfg(feature = "mmap")]
use crate::stones::Cache;
use crate::stones::progress::Watcher;
use crate::stones::{Builder, SharedBytes, Table};

/// A table grows to a multiple of this, and to at least twice its bound.
const STEP: u32 = 125_000;

pub struct Supply {
    /// The largest table so far.
    pub table: Table<SharedBytes>,
    #[cfg(feature = "mmap")]
    pub cache: Option<Cache>,
}

impl Supply {
    pub fn new(table: Table<SharedBytes>) -> Self {
        Self {
            table,
            #[cfg(feature = "mmap")]
            cache: None,
        }
    }

    /// Gets a table for at least `bound`, and sieves no further than `limit`.
    pub fn grow(&mut self, bound: u32, limit: u32, watcher: Watcher) -> Result<(), SolveError> {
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
        let table = Builder::new(target)
            .build_cancellable(watcher)
            .map_err(SolveError::of_build)?;
        #[cfg(feature = "mmap")]
        if let Some(kept) = self.cache.as_ref().and_then(|it| it.keep_sieved(&table)) {
            self.table = kept;
            return Ok(());
        }
        self.table = table.shared();
        Ok(())
    }
}

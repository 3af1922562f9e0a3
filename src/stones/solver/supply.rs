//! Where a solver's tables come from: the built-in one, the cache or the sieve.

use alloc::boxed::Box;

use super::SolveError;
#[cfg(feature = "mmap")]
use crate::stones::Cache;
use crate::stones::progress::Watcher;
use crate::stones::{Builder, Table};

/// A table grows to a multiple of this, and to at least twice its bound.
const STEP: u32 = 125_000;

/// Owned or mapped bytes.
pub struct AnyBytes(Box<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for AnyBytes {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

#[derive(Default)]
pub struct Supply {
    held: Option<Table<AnyBytes>>,
    #[cfg(feature = "mmap")]
    pub cache: Option<Cache>,
}

impl Supply {
    pub fn hold(&mut self, table: Table<impl AsRef<[u8]> + Send + Sync + 'static>) {
        self.held = Some(table.map_bytes(|bytes| AnyBytes(Box::new(bytes))));
    }

    /// The table that is at hand.
    #[inline]
    pub fn table(&self) -> Table<&[u8]> {
        match &self.held {
            Some(table) => table.borrowed(),
            None => Table::builtin(),
        }
    }

    /// Gets a table for at least `bound`, and sieves no further than `limit`.
    pub fn grow(&mut self, bound: u32, limit: u32, watcher: Watcher) -> Result<(), SolveError> {
        debug_assert!(bound <= limit);
        let largest = self.table().bound();
        if largest >= bound {
            return Ok(());
        }
        #[cfg(feature = "mmap")]
        let largest = match self.cache.as_ref().map(|cache| cache.load(bound)) {
            Some(Ok(table)) => {
                self.hold(table);
                return Ok(());
            }
            Some(Err(cached)) => largest.max(cached),
            None => largest,
        };
        let target = bound.max(2 * largest).next_multiple_of(STEP).min(limit);
        let table = Builder::new(target)
            .build_cancellable(watcher)
            .map_err(SolveError::of_build)?;
        #[cfg(feature = "mmap")]
        if let Some(cache) = &self.cache {
            cache.store(&table);
        }
        self.hold(table);
        Ok(())
    }
}

//! Where a solver's tables come from: the built-in one, the cache or the sieve.

use alloc::boxed::Box;

use super::SolveError;
use crate::stones::progress::Watcher;
use crate::stones::table::changes::TableChanged;
use crate::stones::{Builder, Table};
#[cfg(feature = "mmap")]
use crate::stones::{Cache, Mapped};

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
    /// The held table again, if it is mapped.
    #[cfg(feature = "mmap")]
    mapped: Option<Table<Mapped>>,
}

impl Supply {
    pub fn hold(&mut self, table: Table<impl AsRef<[u8]> + Send + Sync + 'static>) {
        #[cfg(feature = "mmap")]
        {
            self.mapped = (&table as &dyn core::any::Any).downcast_ref().cloned();
        }
        self.held = Some(table.map_bytes(|bytes| AnyBytes(Box::new(bytes))));
    }

    /// What `read` finds in the table at hand, unless that has changed.
    pub fn read<T>(&self, read: impl FnOnce(Table<&[u8]>) -> T) -> Result<T, TableChanged> {
        let table = self.table();
        let found = table.between_header_checks(|| read(table))?;
        #[cfg(feature = "mmap")]
        if let Some(mapped) = &self.mapped {
            mapped.check_file()?;
        }
        Ok(found)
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

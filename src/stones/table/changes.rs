//! Notices that the bytes of an open table have changed, as those of a mapped file can.
//!
//! The compiler takes a `&[u8]` to be constant. `black_box` keeps it from merging two checks, and
//! from moving a lookup past the check that vouches for it.

use core::fmt;
use core::hint::black_box;
use core::sync::atomic::{Ordering, fence};

use super::Table;

/// The file of a mapped table was changed in place, so nothing that was read from it can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableChanged;

impl fmt::Display for TableChanged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the table's file was changed in place while it was open")
    }
}

impl core::error::Error for TableChanged {}

impl<D: AsRef<[u8]>> Table<D> {
    /// Whether the header still gives the checksum that the body had. A copy of another table
    /// writes that before any pair.
    #[inline]
    pub(in crate::stones) fn check_header(&self) -> Result<(), TableChanged> {
        fence(Ordering::Acquire);
        let is_same = self.header.begins(black_box(self.as_bytes()));
        is_same.then_some(()).ok_or(TableChanged)
    }

    /// Whether the body still has that checksum too. It reads every byte.
    #[cfg(feature = "alloc")]
    pub(in crate::stones) fn check_body(&self) -> Result<(), TableChanged> {
        self.check_header()?;
        let is_same = self.header.fits_body(black_box(self.as_bytes()));
        is_same.then_some(()).ok_or(TableChanged)
    }

    /// What `read` gives, unless another table has been copied over these bytes, as can happen to
    /// a mapped file. It makes no system call, and costs about as much as a lookup.
    ///
    /// The check before `read` keeps it from going past the end of a shorter file, which would kill
    /// the process.
    #[inline]
    pub fn between_header_checks<T>(&self, read: impl FnOnce() -> T) -> Result<T, TableChanged> {
        self.check_header()?;
        let found = black_box(read());
        self.check_header()?;
        Ok(found)
    }

    /// What a pass over the whole table gives, unless any byte has changed.
    #[cfg(feature = "alloc")]
    pub(in crate::stones) fn checked_pass<T>(
        &self,
        pass: impl FnOnce() -> T,
    ) -> Result<T, TableChanged> {
        let found = self.between_header_checks(pass)?;
        self.check_body()?;
        Ok(found)
    }
}

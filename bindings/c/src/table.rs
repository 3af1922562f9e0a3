//! Tables of the stones game: the built-in one, and one over the caller's bytes.

use core::ffi::c_void;

use lastmove::stones::Table;

use crate::pointers::{Marked, items, new_handle};
use crate::status::lm_status::{self, LM_BAD_TABLE};
use crate::status::{Outcome, boundary, fail};

/// Every losing pair of the stones game up to a bound. Threads may share a table.
///
/// Wherever a function takes a const table, NULL stands for the built-in one. Its bound is 10,000,
/// or LASTMOVE_MAX_PILE when the library was built. Only saving and checking refuse NULL, which is also
/// what a failed open leaves.
pub struct lm_table {
    /// Over the caller's bytes, or those of `owner`.
    pub(crate) table: Table<&'static [u8]>,
    #[cfg(feature = "hosted")]
    pub(crate) owner: Option<crate::hosted::files::Owner>,
}

/// Room for a table's handle, for a caller with no allocator.
#[repr(C)]
pub struct lm_table_storage {
    opaque: [u64; 24],
}

/// What `read` gives for a handle, unless its file has been overwritten.
pub unsafe fn with_table<T>(
    handle: *const lm_table,
    read: impl FnOnce(&Table<&[u8]>) -> T,
) -> Outcome<T> {
    const BUILT_IN: Table = Table::builtin();
    // SAFETY: the header's contract.
    match unsafe { handle.as_ref() } {
        #[cfg(feature = "hosted")]
        Some(handle) if handle.is_mapped() => {
            let table = &handle.table;
            table
                .between_header_checks(|| read(table))
                .map_err(|_| changed())
        }
        handle => Ok(read(handle.map_or(&BUILT_IN, |handle| &handle.table))),
    }
}

#[cfg(feature = "hosted")]
pub fn changed() -> lm_status {
    fail(
        lm_status::LM_TABLE_CHANGED,
        "the table's file was changed in place while it was open",
    )
}

/// A table over the bytes of a table file, such as one in flash, after a check of all of them.
///
/// It copies nothing. The bytes and the storage must stay as they are while the table is in use, and
/// it need not be closed. Threads may share the bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_table_from_bytes(
    bytes: *const c_void,
    size: usize,
    storage: *mut lm_table_storage,
    table: *mut *mut lm_table,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let handle = new_handle(table)?;
        let table = Table::from_bytes(items(bytes.cast(), size)?);
        let table = lm_table {
            table: table.map_err(|error| fail(LM_BAD_TABLE, error))?,
            #[cfg(feature = "hosted")]
            owner: None,
        };
        *handle = Marked::set(storage, table)?;
        Ok(())
    })
}

/// The largest pile that a table answers for. Threads may share the table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_table_bound(table: *const lm_table) -> u32 {
    // SAFETY: the header's contract.
    let handle = unsafe { table.as_ref() };
    handle.map_or(Table::builtin().bound(), |handle| handle.table.bound())
}

//! Tables of the stones game: the built-in one, and one over the caller's bytes.

use core::ffi::c_void;

use lastmove::stones::Table;

use crate::pointers::{Marked, items, new_handle};
use crate::status::lm_status::{self, LM_BAD_TABLE};
use crate::status::{boundary, fail};

/// Every losing pair of the stones game up to a bound. Threads may share a table.
///
/// Wherever a function takes a const table, NULL stands for the built-in one. Its bound is 10,000,
/// or LASTMOVE_MAX_PILE when the library was built. Only saving refuses NULL, which is also
/// what a failed open leaves.
pub struct lm_table {
    /// Over the caller's bytes, or those of `owner`.
    pub(crate) table: Table<&'static [u8]>,
    #[cfg(feature = "hosted")]
    pub(crate) owner: Option<Table<lastmove::stones::SharedBytes>>,
}

/// Room for a table's handle, for a caller with no allocator.
#[repr(C)]
pub struct lm_table_storage {
    opaque: [u64; 24],
}

/// The table of a handle, or the built-in one for NULL.
pub unsafe fn table_of<'a>(handle: *const lm_table) -> &'a Table {
    const BUILT_IN: Table = Table::builtin();
    // SAFETY: the header's contract.
    unsafe { handle.as_ref() }.map_or(&BUILT_IN, |handle| &handle.table)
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
    unsafe { table_of(table) }.bound()
}

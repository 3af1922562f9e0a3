//! Tables that are mapped, read, built and saved, and batches of lookups.

use std::ffi::{c_char, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::ops::ControlFlow;
use std::path::Path;

use lastmove::Progress;
use lastmove::stones::{Builder, Destination, Error, OpenError, SharedBytes, Table};

use super::support::{boxed, c_string, release};
use crate::pointers::{items, items_mut, new_handle, shared};
use crate::status::lm_status::{self, *};
use crate::status::{Outcome, boundary, fail};
use crate::table::{lm_table, table_of};

/// Takes the share of a table's work that is done, from 0 to 1, every few milliseconds, on the thread that builds
/// it. It returns true to go on. It must not throw or jump out.
pub type lm_progress = Option<unsafe extern "C" fn(done: f64, context: *mut c_void) -> bool>;

impl lm_table {
    fn owning(owner: Table<SharedBytes>) -> *mut Self {
        let table = owner.borrowed();
        // SAFETY: the bytes are mapped or on the heap, and live as long as the handle.
        let table = unsafe { std::mem::transmute::<Table<&[u8]>, Table<&'static [u8]>>(table) };
        let owner = Some(owner);
        boxed(Self { table, owner })
    }
}

unsafe fn path_of<'a>(path: *const c_char) -> Outcome<&'a Path> {
    // SAFETY: the header's contract.
    let path = unsafe { c_string(path) }?;
    #[cfg(unix)]
    let path = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(path.to_bytes());
    #[cfg(not(unix))]
    let path = path
        .to_str()
        .map_err(|error| fail(LM_BAD_ARGUMENT, error))?;
    Ok(Path::new(path))
}

fn file_failure(path: &Path, error: io::Error) -> lm_status {
    let status = match error.kind() {
        io::ErrorKind::OutOfMemory => LM_OUT_OF_MEMORY,
        _ => LM_IO_ERROR,
    };
    fail(status, format_args!("{}: {error}", path.display()))
}

fn open_failure(path: &Path, error: OpenError) -> lm_status {
    match error {
        OpenError::Io(error) => file_failure(path, error),
        _ => fail(LM_BAD_TABLE, format_args!("{}: {error}", path.display())),
    }
}

/// Hosted. Opens a table file, in memory that is shared with every process that opens it too.
///
/// The file may then be overwritten, cut short or removed, with no effect on the table. What is mapped
/// is a checked, read-only copy in the user's cache folder, or in the one that LASTMOVE_CACHE names. If
/// none can be kept, this is as lm_table_read(). Any thread may call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_table_open(
    path: *const c_char,
    table: *mut *mut lm_table,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let (handle, path) = (new_handle(table)?, path_of(path)?);
        let table = Table::open(path).map_err(|error| open_failure(path, error))?;
        *handle = lm_table::owning(table);
        Ok(())
    })
}

/// Hosted. Reads a table file into this process's own memory, and touches no other file. Any thread may
/// call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_table_read(
    path: *const c_char,
    table: *mut *mut lm_table,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let (handle, path) = (new_handle(table)?, path_of(path)?);
        let table = Table::read(path).map_err(|error| open_failure(path, error))?;
        *handle = lm_table::owning(table.shared());
        Ok(())
    })
}

/// Hosted. Sieves the table for piles up to `bound`, at most 50,000,000. `progress` may be NULL, and gets
/// `context`, which may be too. Any thread may call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_table_build(
    bound: u64,
    progress: lm_progress,
    context: *mut c_void,
    table: *mut *mut lm_table,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let handle = new_handle(table)?;
        let report =
            |now: Progress| match progress.is_none_or(|progress| progress(now.done, context)) {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            };
        let builder = Builder::new(bound.try_into().unwrap_or(u32::MAX));
        let table = builder
            .on_progress(report)
            .build()
            .map_err(|error| match error {
                Error::Cancelled => fail(LM_CANCELLED, error),
                Error::OutOfMemory => fail(LM_OUT_OF_MEMORY, error),
                _ => fail(LM_BAD_SIZE, error),
            })?;
        *handle = lm_table::owning(table.shared());
        Ok(())
    })
}

/// Hosted. Writes a table to a new file, and renames that over `path`. After a failure, an older file is
/// whole. It replaces only a table or an empty file, and is LM_IO_ERROR for any other. Threads may share
/// the table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_table_save(table: *const lm_table, path: *const c_char) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let path = path_of(path)?;
        let table = shared(table)?.table;
        let saved = Destination::new(path).and_then(|destination| destination.save(&table));
        saved.map_err(|error| file_failure(path, error))
    })
}

/// Hosted. Closes a table, which no thread may still be using. It does nothing for NULL, or for a table
/// from lm_table_from_bytes().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_table_close(table: *mut lm_table) {
    // SAFETY: the header's contract, and only `owning` makes a handle with an owner.
    unsafe {
        if table.as_ref().is_some_and(|handle| handle.owner.is_some()) {
            release(table);
        }
    }
}

/// Hosted. Sets first_wins[i] for the piles a[i] and b[i], for each i below `count`.
///
/// A pile beyond the table makes the whole batch LM_UNDECIDED, and after any failure `first_wins` means
/// nothing. Threads may share the table and the piles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_stones_batch(
    table: *const lm_table,
    a: *const u64,
    b: *const u64,
    count: usize,
    first_wins: *mut bool,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let (a, b) = (items(a, count)?, items(b, count)?);
        // The caller's bytes need not be valid booleans yet.
        items_mut(first_wins.cast::<MaybeUninit<bool>>(), count)?.fill(MaybeUninit::new(false));
        let answers = items_mut(first_wins, count)?;
        let answered = table_of(table).are_losing(a, b, answers);
        answered.map_err(|error| fail(LM_UNDECIDED, error))?;
        answers.iter_mut().for_each(|lost| *lost = !*lost);
        Ok(())
    })
}

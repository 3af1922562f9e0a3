//! Tables that are mapped, read, built and saved, and batches of lookups.

use std::ffi::{c_char, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::ops::ControlFlow;
use std::path::Path;

use lastmove::stones::{
    BatchError, BuildError, Builder, Destination, Mapped, OpenError, Progress, Table, TableChanged,
};

use super::{boxed, c_string, release};
use crate::pointers::{items, items_mut, new_handle, shared};
use crate::status::lm_status::{self, *};
use crate::status::{Outcome, boundary, fail};
use crate::table::{changed, lm_table, with_table};

/// What holds the bytes of a table. They never move.
pub enum Owner {
    Mapped(Table<Mapped>),
    Memory(Table<Vec<u8>>),
}

/// Takes the share of a table's work that is done, from 0 to 1, every few milliseconds, on the thread that builds
/// it. It returns true to go on. It must not throw or jump out.
pub type lm_progress = Option<unsafe extern "C" fn(done: f64, context: *mut c_void) -> bool>;

impl lm_table {
    fn owning(owner: Owner) -> *mut Self {
        let table = match &owner {
            Owner::Mapped(table) => table.borrowed(),
            Owner::Memory(table) => table.borrowed(),
        };
        // SAFETY: the bytes are mapped or on the heap, and live as long as the handle.
        let table = unsafe { std::mem::transmute::<Table<&[u8]>, Table<&'static [u8]>>(table) };
        let owner = Some(owner);
        boxed(Self { table, owner })
    }

    #[inline(always)]
    pub(crate) fn is_mapped(&self) -> bool {
        matches!(self.owner, Some(Owner::Mapped(_)))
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
    if error
        .get_ref()
        .is_some_and(|cause| cause.is::<TableChanged>())
    {
        return changed();
    }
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

/// Hosted. Maps a table file, which processes then share, after a check of all of it.
///
/// While it is open, the file may be deleted, or replaced by a rename as lm_table_save() and `lastmove
/// table build` do: the table goes on answering from the old bytes. After `cp` of another table over
/// it, every call gives LM_TABLE_CHANGED. But truncating the file, as `cp` does first, can kill the
/// process with SIGBUS. Where that cannot be ruled out, use lm_table_read(). Any thread may call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_table_open(
    path: *const c_char,
    table: *mut *mut lm_table,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let (handle, path) = (new_handle(table)?, path_of(path)?);
        let table = Table::open(path).map_err(|error| open_failure(path, error))?;
        *handle = lm_table::owning(Owner::Mapped(table));
        Ok(())
    })
}

/// Hosted. Reads a table file into memory, where nothing that happens to the file can reach it. Any
/// thread may call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_table_read(
    path: *const c_char,
    table: *mut *mut lm_table,
) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let (handle, path) = (new_handle(table)?, path_of(path)?);
        let table = Table::read(path).map_err(|error| open_failure(path, error))?;
        *handle = lm_table::owning(Owner::Memory(table));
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
            .build_cancellable(report)
            .map_err(|error| match error {
                BuildError::Cancelled => fail(LM_CANCELLED, error),
                BuildError::OutOfMemory => fail(LM_OUT_OF_MEMORY, error),
                _ => fail(LM_BAD_SIZE, error),
            })?;
        *handle = lm_table::owning(Owner::Memory(table));
        Ok(())
    })
}

/// Hosted. Writes a table to a new file, and renames that over `path`. Readers of an older file are not
/// disturbed, and after a failure it is whole. Threads may share the table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_table_save(table: *const lm_table, path: *const c_char) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        let path = path_of(path)?;
        let saved = with_table(shared(table)?, |table| Destination::new(path)?.save(table))?;
        saved.map_err(|error| file_failure(path, error))
    })
}

/// Hosted. LM_TABLE_CHANGED if any byte of a mapped file has changed. A lookup notices only another table's
/// header, so call this after some lookups to vouch for them. It costs a system call. Threads may share
/// the table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lm_table_check(table: *const lm_table) -> lm_status {
    // SAFETY: the header's contract.
    boundary(|| unsafe {
        match &shared(table)?.owner {
            Some(Owner::Mapped(table)) => table
                .check_file()
                .and_then(|()| table.between_header_checks(|| ()))
                .map_err(|_| changed()),
            _ => Ok(()),
        }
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
        with_table(table, |table| table.are_losing(a, b, answers))?.map_err(
            |error| match error {
                BatchError::TableChanged => changed(),
                _ => fail(LM_UNDECIDED, error),
            },
        )?;
        answers.iter_mut().for_each(|lost| *lost = !*lost);
        Ok(())
    })
}

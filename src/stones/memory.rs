//! Large allocations, which fail with an error and not with an abort.

use alloc::vec::Vec;

/// The allocator refused.
#[derive(Clone, Copy, Debug)]
pub struct OutOfMemory;

/// An empty vector with room for `len` items.
pub fn reserved<T>(len: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| OutOfMemory)?;
    Ok(items)
}

/// `len` copies of `value`.
pub fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, OutOfMemory> {
    let mut items = reserved(len)?;
    items.resize(len, value);
    Ok(items)
}

//! Large allocations, which fail with an error and not with an abort.

use alloc::{collections::TryReserveError, vec::Vec};

/// The allocator refused.
#[derive(Clone, Copy, Debug)]
pub struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

/// An empty vector with room for `len` items.
pub fn reserved<T>(len: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    Ok(items)
}

/// `len` copies of `value`.
pub fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, OutOfMemory> {
    let mut items = reserved(len)?;
    items.resize(len, value);
    Ok(items)
}

/// Called every few milliseconds. Its error ends the work.
pub type Pause<'a, E> = &'a mut dyn FnMut() -> Result<(), E>;

/// [`filled`] for a vector so large that the system takes a while to supply its pages.
pub fn filled_with_pauses<T: Clone, E: From<OutOfMemory>>(
    len: usize,
    value: T,
    pause: Pause<E>,
) -> Result<Vec<T>, E> {
    let mut items = reserved(len)?;
    while items.len() < len {
        pause()?;
        items.resize(len.min(items.len() + (1 << 20)), value.clone());
    }
    Ok(items)
}

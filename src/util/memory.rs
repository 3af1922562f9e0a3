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

/// [`ensure`] does not check a step that takes less than this. It and [`reserve`] want this much
/// to spare after a larger one, for the small steps that follow.
const LARGE_STEP: usize = 1 << 20;

/// Checks that the allocator would grant `bytes`, before work that takes them in many vectors.
#[inline]
pub fn ensure(bytes: usize) -> Result<(), OutOfMemory> {
    if bytes >= LARGE_STEP {
        try_out(bytes)?;
    }
    Ok(())
}

#[cold]
fn try_out(bytes: usize) -> Result<(), OutOfMemory> {
    // The compiler would drop an allocation that nothing uses.
    core::hint::black_box(reserved::<u8>(bytes.saturating_add(LARGE_STEP))?);
    Ok(())
}

/// Makes room for `more` items, as [`Vec::reserve`] does.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    if items.capacity() - items.len() < more {
        items.try_reserve(more)?;
        if items.capacity() * size_of::<T>() >= LARGE_STEP {
            try_out(0).inspect_err(|_| items.shrink_to_fit())?;
        }
    }
    Ok(())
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

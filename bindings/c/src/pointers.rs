//! C's pointers as Rust's references. Each function here relies on the header's contract: a pointer
//! that is not NULL is valid for what it points to, and only a const one is shared.

use core::mem::MaybeUninit;
use core::ptr::NonNull;

use crate::status::lm_status::{LM_BAD_ARGUMENT, LM_BAD_SIZE};
use crate::status::{Outcome, fail};

#[inline(always)]
fn checked<T>(pointer: *const T) -> Outcome<NonNull<T>> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| fail(LM_BAD_ARGUMENT, "a pointer is NULL"))
}

#[inline(always)]
pub unsafe fn shared<'a, T>(pointer: *const T) -> Outcome<&'a T> {
    // SAFETY: the contract.
    Ok(unsafe { checked(pointer)?.as_ref() })
}

#[inline(always)]
pub unsafe fn exclusive<'a, T>(pointer: *mut T) -> Outcome<&'a mut T> {
    // SAFETY: the contract.
    Ok(unsafe { checked(pointer)?.as_mut() })
}

/// The place for a result, which the caller need not have set.
#[inline(always)]
pub unsafe fn output<'a, T>(pointer: *mut T) -> Outcome<&'a mut MaybeUninit<T>> {
    // SAFETY: the contract.
    unsafe { exclusive(pointer.cast()) }
}

/// The place for a new handle, which is NULL until the call succeeds.
pub unsafe fn new_handle<'a, T>(pointer: *mut *mut T) -> Outcome<&'a mut *mut T> {
    // SAFETY: the contract.
    Ok(unsafe { output(pointer) }?.write(core::ptr::null_mut()))
}

fn array<T>(first: *const T, count: usize) -> Outcome<NonNull<[T]>> {
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(fail(LM_BAD_SIZE, "an array is larger than memory"));
    }
    let first = if count == 0 {
        NonNull::dangling()
    } else {
        checked(first)?
    };
    Ok(NonNull::slice_from_raw_parts(first, count))
}

pub unsafe fn items<'a, T>(first: *const T, count: usize) -> Outcome<&'a [T]> {
    // SAFETY: the contract.
    Ok(unsafe { array(first, count)?.as_ref() })
}

pub unsafe fn items_mut<'a, T>(first: *mut T, count: usize) -> Outcome<&'a mut [T]> {
    // SAFETY: the contract.
    Ok(unsafe { array(first, count)?.as_mut() })
}

/// A Rust value in a struct that the caller holds, with a mark that shows that it was set up.
#[repr(C)]
pub struct Marked<T> {
    mark: u32,
    value: T,
}

impl<T> Marked<T> {
    const MARK: u32 = 0x6c6d_0000 + size_of::<T>() as u32;

    fn within<S>(storage: *const S) -> *mut Self {
        const { assert!(size_of::<Self>() <= size_of::<S>() && align_of::<Self>() <= align_of::<S>()) };
        storage.cast_mut().cast()
    }

    pub unsafe fn set<'a, S>(storage: *mut S, value: T) -> Outcome<&'a mut T> {
        // SAFETY: the contract, and the storage is large and aligned enough.
        let place = unsafe { output(Self::within(storage)) }?;
        let mark = Self::MARK;
        Ok(&mut place.write(Self { mark, value }).value)
    }

    unsafe fn check<S>(storage: *const S) -> Outcome<*mut Self> {
        // SAFETY: the contract, and the mark comes first.
        if *unsafe { shared(storage.cast::<u32>()) }? != Self::MARK {
            return Err(fail(LM_BAD_ARGUMENT, "the struct was never set up"));
        }
        Ok(Self::within(storage))
    }

    pub unsafe fn get<'a, S>(storage: *const S) -> Outcome<&'a T> {
        // SAFETY: the contract, and only `set` writes the mark.
        Ok(unsafe { &(*Self::check(storage)?).value })
    }

    pub unsafe fn get_mut<'a, S>(storage: *mut S) -> Outcome<&'a mut T> {
        // SAFETY: as in `get`.
        Ok(unsafe { &mut (*Self::check(storage)?).value })
    }
}

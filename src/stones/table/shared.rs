//! Bytes that many tables and threads share, whatever holds them.

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Arc;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc;
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};

use super::Table;

/// Built-in, owned or mapped bytes. A clone shares them.
#[derive(Clone)]
pub struct SharedBytes {
    /// Borrowed from the owner once, so that a lookup costs no more than in a plain slice.
    bytes: *const [u8],
    _owner: Arc<dyn AsRef<[u8]> + Send + Sync>,
}

// SAFETY: it is an `Arc` of a value that is `Send` and `Sync`, and a shared borrow of that value.
#[cfg(target_has_atomic = "ptr")]
unsafe impl Send for SharedBytes {}
// SAFETY: as for `Send`.
#[cfg(target_has_atomic = "ptr")]
unsafe impl Sync for SharedBytes {}
impl UnwindSafe for SharedBytes {}
impl RefUnwindSafe for SharedBytes {}

impl SharedBytes {
    pub(in crate::stones) fn new(owner: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        let owner = Arc::new(owner);
        Self {
            bytes: (*owner).as_ref(),
            _owner: owner,
        }
    }
}

impl AsRef<[u8]> for SharedBytes {
    #[inline(always)]
    fn as_ref(&self) -> &[u8] {
        // SAFETY: the owner lives as long as `self`, never moves, and is never borrowed mutably.
        unsafe { &*self.bytes }
    }
}

impl fmt::Debug for SharedBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedBytes").finish_non_exhaustive()
    }
}

impl<D: AsRef<[u8]> + Send + Sync + 'static> Table<D> {
    /// The same table, in the type that an opened file has. Its clones copy no bytes.
    pub fn shared(self) -> Table<SharedBytes> {
        Table::trusted(self.header, SharedBytes::new(self.bytes))
    }
}

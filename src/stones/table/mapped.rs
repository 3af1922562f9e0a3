//! A table file that is mapped, and watched for changes.

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};
use std::{fmt, io};

use super::Table;
use super::changes::TableChanged;
use super::file::{OpenError, open_regular};

/// File times move in ticks, so a write this soon after another may leave the time as it was.
const TICK: Duration = Duration::from_millis(20);

/// The bytes of a file, mapped read-only and shared with every other process that maps it.
///
/// A clone shares the map. On a system that has no maps, such as WASI, the bytes are a copy.
#[derive(Clone)]
pub struct Mapped(Arc<Shared>);

struct Shared {
    bytes: Bytes,
    file: File,
    /// The file's time of modification when its checksum last held, if a write must move that on.
    sound_at: Mutex<Option<SystemTime>>,
}

impl AsRef<[u8]> for Mapped {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        &self.0.bytes
    }
}

impl fmt::Debug for Mapped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Mapped").field(&self.0.file).finish()
    }
}

#[cfg(any(unix, windows))]
type Bytes = memmap2::Mmap;

#[cfg(any(unix, windows))]
fn map(file: &File) -> io::Result<Bytes> {
    // SAFETY: this crate never changes a table file in place, and `Table::open` asks the same of
    // others. Every read from the map is bounds-checked, whatever the bytes are.
    unsafe { Bytes::map(file) }
}

/// Other systems, such as WASI, cannot map a file.
#[cfg(not(any(unix, windows)))]
type Bytes = std::vec::Vec<u8>;

#[cfg(not(any(unix, windows)))]
fn map(mut file: &File) -> io::Result<Bytes> {
    let mut bytes = Bytes::new();
    io::Read::read_to_end(&mut file, &mut bytes)?;
    Ok(bytes)
}

/// The time, unless the next write could get the same one.
fn settled(modified: SystemTime) -> Option<SystemTime> {
    let is_recent = modified.elapsed().is_ok_and(|age| age < TICK);
    (!is_recent).then_some(modified)
}

impl Table<Mapped> {
    /// Maps a table file and checks all of it, as [`Table::from_bytes`] does.
    ///
    /// While the table is open, the file may be deleted or replaced by a rename, as
    /// [`Destination`](crate::stones::Destination) does. It should not be changed in place, as `cp`
    /// does. No method panics if it is, and the change is noticed as follows.
    ///
    /// | what reads the table | gives an error for |
    /// |---|---|
    /// | [`Self::checked`], around anything else | any change |
    /// | a [`Solver`](crate::stones::Solver), `sorted_pairs`, `partners`, `verify`, saving | any change |
    /// | [`Self::between_header_checks`], `are_losing` and `Solver::winner`, which make no system call | another table copied over it |
    /// | every other method, since its type has no room for the error | nothing: the answer may be wrong |
    ///
    /// **Truncating the file can still kill the process** with `SIGBUS`, and `cp` truncates before
    /// it writes. Where that cannot be ruled out, use [`Table::read`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        let file = open_regular(path.as_ref()).map_err(OpenError::Io)?;
        let modified = file.metadata().and_then(|metadata| metadata.modified());
        let shared = Shared {
            sound_at: Mutex::new(modified.ok().and_then(settled)),
            bytes: map(&file).map_err(OpenError::Io)?,
            file,
        };
        Self::from_bytes(Mapped(Arc::new(shared))).map_err(OpenError::Format)
    }

    /// What `read` gives, unless the file has been changed in place.
    ///
    /// It costs one system call, so put many lookups inside, and use them only after it returns.
    ///
    /// ```
    /// use lastmove::{Winner, stones::Table};
    ///
    /// let table = Table::open("data/stones-5000.v1.table")?;
    /// assert_eq!(table.checked(|table| table.winner(5, 7))?, Ok(Winner::Second));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn checked<T>(&self, read: impl FnOnce(&Self) -> T) -> Result<T, TableChanged> {
        let found = self.between_header_checks(|| read(self))?;
        self.check_file()?;
        Ok(found)
    }

    /// Whether the file is as it was opened, which vouches for the lookups so far. It looks at the
    /// length first, so it survives a truncation.
    ///
    /// A new time of modification only calls for the checksum, so that `touch` does no harm.
    pub fn check_file(&self) -> Result<(), TableChanged> {
        let shared = &self.bytes.0;
        let metadata = shared.file.metadata().map_err(|_| TableChanged)?;
        if metadata.len() != shared.bytes.len() as u64 {
            return Err(TableChanged);
        }
        let modified = metadata.modified().ok();
        let mut sound_at = shared
            .sound_at
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if sound_at.is_none() || *sound_at != modified {
            let next = modified.and_then(settled);
            *sound_at = None;
            self.check_body()?;
            *sound_at = next;
        }
        Ok(())
    }
}

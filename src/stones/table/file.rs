//! Table files: read whole, and replaced in one step when written.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{borrow::ToOwned, fmt, vec::Vec};

use tempfile::NamedTempFile;

use super::Table;
use super::format::{FormatError, HEADER_LEN, Header};

/// How the name of a file begins until it is whole.
pub const TEMPORARY_PREFIX: &str = ".lastmove-";

/// Why a table file did not open.
#[derive(Debug)]
#[non_exhaustive]
pub enum OpenError {
    /// The file is missing, or cannot be read or mapped.
    Io(io::Error),
    /// The file is not a sound table.
    Format(FormatError),
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Format(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for OpenError {}

fn not_a_file() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, "not a regular file")
}

impl Table<Vec<u8>> {
    /// Reads a table file into memory and checks all of it. The file may then change in any way.
    ///
    /// ```
    /// let table = lastmove::stones::Table::read("data/stones-5000.v1.table")?;
    /// assert_eq!(table.bound(), 5000);
    /// # Ok::<(), lastmove::stones::OpenError>(())
    /// ```
    pub fn read(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        let mut file = open_regular(path.as_ref()).map_err(OpenError::Io)?;
        // The header comes first, so that a huge file of another kind is refused unread.
        let mut bytes = Vec::new();
        let mut head = (&file).take(HEADER_LEN as u64);
        head.read_to_end(&mut bytes).map_err(OpenError::Io)?;
        let found = file.metadata().map_err(OpenError::Io)?.len();
        match Header::check(&bytes) {
            Err(FormatError::Length { expected, .. }) if expected != found => {
                return Err(OpenError::Format(FormatError::Length { expected, found }));
            }
            Err(FormatError::Length { .. }) | Ok(_) => {}
            Err(error) => return Err(OpenError::Format(error)),
        }
        file.read_to_end(&mut bytes).map_err(OpenError::Io)?;
        Self::from_bytes(bytes).map_err(OpenError::Format)
    }
}

pub(super) fn open_regular(path: &Path) -> io::Result<File> {
    // Opening a pipe would wait for its writer.
    if !fs::metadata(path)?.is_file() {
        return Err(not_a_file());
    }
    File::open(path)
}

/// Where the file for a path that leads to nothing would be made: at the end of its links.
fn new_file(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 64;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let text = path.as_os_str().to_string_lossy();
        if path.file_name().is_none() || text.ends_with(std::path::is_separator) {
            break;
        }
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => return Ok(path),
        }
    }
    Err(not_a_file())
}

/// A path that a table can be saved to, checked before the work of building one.
///
/// ```
/// use lastmove::stones::{Builder, Destination, Table};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("50k.table");
/// let destination = Destination::new(&path)?;
/// destination.save(&Builder::new(50_000).build()?)?;
/// assert_eq!(Table::open(&path)?.pair_count(), 13_696);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Destination(PathBuf);

impl Destination {
    /// Checks that a file can be made at `path`, and leaves nothing behind.
    ///
    /// A symbolic link is followed, also to a file that does not exist yet.
    pub fn new(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let destination = Self(match fs::metadata(path) {
            Ok(metadata) if metadata.is_file() => fs::canonicalize(path)?,
            Ok(_) => return Err(not_a_file()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => new_file(path)?,
            Err(error) => return Err(error),
        });
        destination.temporary()?;
        Ok(destination)
    }

    fn folder(&self) -> &Path {
        self.0
            .parent()
            .filter(|parent| !parent.as_os_str().is_empty())
            .unwrap_or(Path::new("."))
    }

    fn temporary(&self) -> io::Result<NamedTempFile> {
        // Made like any other file, since tempfile's own would be readable by its owner alone.
        let create = |path: &Path| File::options().write(true).create_new(true).open(path);
        tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .make_in(self.folder(), create)
    }

    /// Writes a temporary file, syncs it and renames it. On any failure, an older file stays whole.
    ///
    /// The new file has the older one's permissions, and its owner and group if the system allows.
    pub fn save(&self, table: &Table<impl AsRef<[u8]>>) -> io::Result<()> {
        let written = table.checked_pass(|| self.write(table.as_bytes()));
        self.replace(written.map_err(io::Error::other)??)
    }

    /// [`Self::save`] for any other content, such as a picture of a table.
    #[doc(hidden)]
    pub fn save_bytes(&self, bytes: &[u8]) -> io::Result<()> {
        self.replace(self.write(bytes)?)
    }

    fn write(&self, bytes: &[u8]) -> io::Result<NamedTempFile> {
        let mut file = self.temporary()?;
        if let Ok(old) = fs::metadata(&self.0) {
            // The owner goes first, since changing it can clear permissions.
            #[cfg(unix)]
            keep_owner(file.as_file(), &old);
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(file)
    }

    fn replace(&self, file: NamedTempFile) -> io::Result<()> {
        file.persist(&self.0)?;
        // This makes the rename durable. Some systems cannot, and the file is whole either way.
        drop(File::open(self.folder()).and_then(|folder| folder.sync_all()));
        Ok(())
    }
}

/// Only root may give a file away, but anyone may give it to a group of theirs. So each is tried
/// alone, and a refusal is no reason to lose the new table.
#[cfg(unix)]
fn keep_owner(file: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    drop(fchown(file, None, Some(old.gid())));
    drop(fchown(file, Some(old.uid()), None));
}

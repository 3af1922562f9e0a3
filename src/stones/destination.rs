//! Saves a file in one step, and only over another of its kind.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{borrow::ToOwned, format, vec::Vec};

use tempfile::NamedTempFile;

use super::Table;
use super::table::file::not_a_file;
use super::table::format::is_meant_as_a_table;

/// How the name of a file begins until it is whole.
pub const TEMPORARY_PREFIX: &str = ".lastmove-";
/// How much of an old file is looked at to tell its kind.
const HEAD: u64 = 64 << 10;

/// A path that a table can be saved to, checked before the work of building one.
///
/// ```
/// use lastmove::stones::{Builder, Destination, Table};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("50k.table");
/// let destination = Destination::new(&path)?;
/// destination.save(&Builder::new(50_000).build()?)?;
/// assert_eq!(Table::read(&path)?.pair_count(), 13_696);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Nothing but a table can take a table's place:
///
/// ```compile_fail,E0308
/// lastmove::stones::Destination::new("50k.table").unwrap().save("hello");
/// ```
#[derive(Clone, Debug)]
pub struct Destination {
    path: PathBuf,
    kind: &'static str,
    is_of_kind: fn(&[u8]) -> bool,
}

impl Destination {
    /// Checks that a table can be saved at `path`, and leaves nothing behind.
    ///
    /// A table, sound or damaged, or an empty file may be there. Any other file is the error
    /// [`AlreadyExists`](io::ErrorKind::AlreadyExists). A symbolic link is followed, also to a file
    /// that does not exist yet.
    pub fn new(path: impl AsRef<Path>) -> io::Result<Self> {
        Self::of_kind(path, "a table", is_meant_as_a_table)
    }

    /// Saves a file of another `kind`, such as "an SVG picture", as [`Self::save`] does a table.
    /// `is_of_kind` says by its first 64 KiB whether an older file may be replaced.
    pub fn save_other(
        path: impl AsRef<Path>,
        kind: &'static str,
        is_of_kind: fn(&[u8]) -> bool,
        content: &[u8],
    ) -> io::Result<()> {
        Self::of_kind(path, kind, is_of_kind)?.write(content)
    }

    fn of_kind(
        path: impl AsRef<Path>,
        kind: &'static str,
        is_of_kind: fn(&[u8]) -> bool,
    ) -> io::Result<Self> {
        let path = path.as_ref();
        let path = match fs::metadata(path) {
            Ok(metadata) if metadata.is_file() => fs::canonicalize(path)?,
            Ok(_) => return Err(not_a_file()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => new_file(path)?,
            Err(error) => return Err(error),
        };
        let destination = Self {
            path,
            kind,
            is_of_kind,
        };
        destination.check_old_file()?;
        temporary(destination.folder(), &[], false)?;
        Ok(destination)
    }

    /// Writes a temporary file, syncs it and renames it. On any failure, an older file stays whole.
    ///
    /// The new file has the older one's permissions, and its owner and group if the system allows.
    pub fn save(&self, table: &Table<impl AsRef<[u8]>>) -> io::Result<()> {
        self.write(table.as_bytes())
    }

    fn write(&self, content: &[u8]) -> io::Result<()> {
        let file = temporary(self.folder(), content, false)?;
        if let Ok(old) = fs::metadata(&self.path) {
            // A long build leaves time for another file to appear.
            self.check_old_file()?;
            // The owner goes first, since changing it can clear permissions.
            #[cfg(unix)]
            keep_owner(file.as_file(), &old);
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file().sync_all()?;
        file.persist(&self.path)?;
        // This makes the rename durable. Some systems cannot, and the file is whole either way.
        drop(File::open(self.folder()).and_then(|folder| folder.sync_all()));
        Ok(())
    }

    fn check_old_file(&self) -> io::Result<()> {
        let mut head = Vec::new();
        if self.path.is_file() {
            File::open(&self.path)?.take(HEAD).read_to_end(&mut head)?;
        }
        if head.is_empty() || (self.is_of_kind)(&head) {
            return Ok(());
        }
        let cause = format!(
            "not overwritten, because it is not {}; remove it first",
            self.kind
        );
        Err(io::Error::new(io::ErrorKind::AlreadyExists, cause))
    }

    fn folder(&self) -> &Path {
        self.path
            .parent()
            .filter(|parent| !parent.as_os_str().is_empty())
            .unwrap_or(Path::new("."))
    }
}

/// A new file with this content, which is removed unless it is persisted.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn temporary(folder: &Path, content: &[u8], is_read_only: bool) -> io::Result<NamedTempFile> {
    // Made like any other file, since tempfile's own would be readable by its owner alone.
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit};

        // A write past this limit would end the process with a signal.
        if content.len() as u64 > getrlimit(Resource::Fsize).current.unwrap_or(u64::MAX) {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        if is_read_only {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o444);
        }
    }
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |path| options.open(path))?;
    file.as_file_mut().write_all(content)?;
    Ok(file)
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

/// Only root may give a file away, but anyone may give it to a group of theirs. So each is tried
/// alone, and a refusal is no reason to lose the new table.
#[cfg(unix)]
fn keep_owner(file: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    drop(fchown(file, None, Some(old.gid())));
    drop(fchown(file, Some(old.uid()), None));
}

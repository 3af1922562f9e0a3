//! A folder of files that are written once, and so are safe to map.
//!
//! Each is written beside its place and renamed. After that it is only ever removed, which harms no
//! reader. No file is synced, because each is checked whenever it is opened.

use std::cmp::Reverse;
use std::fs::{self, DirEntry, File};
use std::path::PathBuf;
use std::{io, string::ToString, vec::Vec};

use super::name::{Content, Name};
use crate::stones::SharedBytes;
use crate::stones::destination::{TEMPORARY_PREFIX, temporary};

/// Six of the largest tables.
const MOST_BYTES: u64 = 256 << 20;
const MOST_FILES: usize = 32;

/// What some bytes hold, if they are sound.
pub type Check<'a, T> = &'a dyn Fn(Name, SharedBytes) -> Option<T>;

pub struct Folder(pub PathBuf);

impl Folder {
    fn path(&self, name: Name) -> PathBuf {
        self.0.join(name.to_string())
    }

    /// The cache's files. One that is being written, or that a killed run left, has no name.
    fn entries(&self) -> io::Result<impl Iterator<Item = (Option<Name>, DirEntry)>> {
        Ok(fs::read_dir(&self.0)?.flatten().filter_map(|entry| {
            let text = entry.file_name().into_string().ok()?;
            let name = Name::parse(&text);
            (name.is_some() || text.starts_with(TEMPORARY_PREFIX)).then_some((name, entry))
        }))
    }

    pub fn files(&self) -> Vec<PathBuf> {
        let entries = self.entries().into_iter().flatten();
        let mut files: Vec<_> = entries.map(|(name, entry)| (name, entry.path())).collect();
        files.sort_unstable();
        files.into_iter().map(|(_, path)| path).collect()
    }

    /// Of each kind, the smallest comes first.
    pub fn names(&self) -> Vec<Name> {
        let entries = self.entries().into_iter().flatten();
        let mut names: Vec<Name> = entries.filter_map(|(name, _)| name).collect();
        names.sort_unstable();
        names
    }

    /// The file of this name, if it is there, safe to map, and sound.
    pub fn open<T>(&self, name: Name, check: Check<T>) -> Option<T> {
        check(name, load(self.path(name))?)
    }

    /// The smallest sound file that covers `wanted`.
    pub fn find<T>(&self, wanted: Content, check: Check<T>) -> Option<T> {
        let names = self.names().into_iter();
        names
            .filter(|name| name.content.covers(wanted))
            .find_map(|name| self.open(name, check))
    }

    /// Keeps `bytes` under this name if it can, and opens that file.
    pub fn keep<T>(&self, name: Name, bytes: &[u8], check: Check<T>) -> Option<T> {
        fs::create_dir_all(&self.0).ok()?;
        let file = temporary(&self.0, bytes, true).ok()?;
        // Of the processes that race to here, all map the first one's file, and so share it.
        if let Err(refused) = file.persist_noclobber(self.path(name)) {
            if let Some(earlier) = self.open(name, check) {
                return Some(earlier);
            }
            refused.file.persist(self.path(name)).ok()?;
        }
        let kept = self.open(name, check);
        drop(self.trim(name));
        kept
    }

    /// Removes what `new` replaces, and then the least lately used files past the limits.
    fn trim(&self, new: Name) -> io::Result<()> {
        let mut files = Vec::new();
        for (name, entry) in self.entries()? {
            if name.is_some_and(|old| new.content.replaces(old.content)) {
                drop(fs::remove_file(entry.path()));
            } else if let Ok(metadata) = entry.metadata() {
                let used = metadata.accessed().ok().max(metadata.modified().ok());
                files.push((Reverse((name == Some(new), used)), metadata.len(), entry));
            }
        }
        files.sort_unstable_by_key(|(rank, ..)| *rank);
        let mut total = 0;
        for (index, (_, bytes, entry)) in files.into_iter().enumerate() {
            total = bytes.saturating_add(total);
            if index >= MOST_FILES || total > MOST_BYTES {
                drop(fs::remove_file(entry.path()));
            }
        }
        Ok(())
    }

    pub fn clear(&self) -> io::Result<()> {
        self.entries()?
            .try_for_each(|(_, entry)| match fs::remove_file(entry.path()) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
                removed => removed,
            })
    }
}

/// The bytes of a file that no other user could have changed. The map needs no descriptor.
fn load(path: PathBuf) -> Option<SharedBytes> {
    let (mut file, is_protected) = open_own(path)?;
    if is_protected {
        // SAFETY: this module never writes a file that has its name. Only its owner could, by first
        // lifting its protection, and the owner could as well change this program.
        if let Ok(map) = unsafe { memmap2::MmapOptions::new().populate().map(&file) } {
            return Some(SharedBytes::new(map));
        }
    }
    // Some file systems cannot map a file, or have no read-only files.
    let mut bytes = Vec::new();
    io::Read::read_to_end(&mut file, &mut bytes).ok()?;
    Some(SharedBytes::new(bytes))
}

/// The file, if only this user or root can change it, and whether it is read-only.
#[cfg(unix)]
fn open_own(path: PathBuf) -> Option<(File, bool)> {
    use std::os::unix::fs::MetadataExt;

    use rustix::fs::{Mode, OFlags};

    // A link leads to a file that is not the cache's, and a pipe would wait for its writer.
    let flags = OFlags::RDONLY | OFlags::CLOEXEC | OFlags::NOFOLLOW | OFlags::NONBLOCK;
    let file = File::from(rustix::fs::open(path, flags, Mode::empty()).ok()?);
    let metadata = file.metadata().ok()?;
    let owners = [0, rustix::process::geteuid().as_raw()];
    let is_own = owners.contains(&metadata.uid()) && metadata.mode() & 0o022 == 0;
    (is_own && metadata.is_file()).then(|| (file, metadata.permissions().readonly()))
}

/// Windows keeps other users out of a user's cache folder, and lets no one shorten a mapped file.
#[cfg(not(unix))]
fn open_own(path: PathBuf) -> Option<(File, bool)> {
    fs::symlink_metadata(&path).ok()?.is_file().then_some(())?;
    Some((File::open(path).ok()?, true))
}

//! Sieved tables, kept in a folder between runs.

use std::path::PathBuf;
use std::vec::Vec;
use std::{env, fs, io};

use etcetera::BaseStrategy;

use super::builder::EVERYDAY_BOUND;
use super::table::Table;
use super::table::file::{Destination, TEMPORARY_PREFIX};

/// Opening a table checks all of it, so an everyday query must not have to open a huge one.
const EVERYDAY: &str = "stones.table";
const LARGE: &str = "stones-large.table";

/// The variable that names the folder for every program's cache.
const SYSTEM_VARIABLE: &str = if cfg!(windows) {
    "LOCALAPPDATA"
} else {
    "XDG_CACHE_HOME"
};

/// A folder in which a [`Solver`](super::Solver) keeps what it has sieved. It saves time and changes no answer.
///
/// ```
/// use lastmove::stones::{Cache, Solver};
///
/// # let folder = tempfile::tempdir()?;
/// let cache = Cache::at(folder.path()); // or Cache::user()
/// Solver::new().cache(cache.clone()).winner(37_110, 49_899)?;
/// assert_eq!(cache.files().len(), 1);
/// cache.clear()?;
/// assert!(cache.files().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cache {
    /// `None` is the user's folder, which is not looked up until it is needed.
    folder: Option<PathBuf>,
}

impl Cache {
    /// The folder that `LASTMOVE_CACHE` names, or else `lastmove` in the user's cache folder.
    pub fn user() -> Self {
        Self { folder: None }
    }

    /// This folder. It is made when there is something to keep.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: Some(folder.into()),
        }
    }

    /// The folder, or `None` for a user with no home if no variable names one.
    pub fn folder(&self) -> Option<PathBuf> {
        if self.folder.is_some() {
            return self.folder.clone();
        }
        if let Some(named) = env::var_os("LASTMOVE_CACHE").filter(|value| !value.is_empty()) {
            return Some(named.into());
        }
        let caches = match etcetera::base_strategy::choose_native_strategy() {
            Ok(folders) => folders.cache_dir(),
            // etcetera wants a home even when the system's variable makes it needless.
            Err(_) => Some(PathBuf::from(env::var_os(SYSTEM_VARIABLE)?))
                .filter(|path| path.is_absolute())?,
        };
        Some(caches.join("lastmove"))
    }

    /// The table files in the cache, sound or not, the smaller first.
    pub fn files(&self) -> Vec<PathBuf> {
        let paths = [EVERYDAY, LARGE].map(|name| Some(self.folder()?.join(name)));
        let paths = paths.into_iter().flatten();
        paths.filter(|path| path.is_file()).collect()
    }

    /// Removes the table files and what a killed run left of one. Other files stay.
    pub fn clear(&self) -> io::Result<()> {
        let Some(folder) = self.folder().filter(|folder| folder.is_dir()) else {
            return Ok(());
        };
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name();
            let is_ours = name == EVERYDAY
                || name == LARGE
                || name.to_string_lossy().starts_with(TEMPORARY_PREFIX);
            if is_ours
                && let Err(error) = fs::remove_file(entry.path())
                && error.kind() != io::ErrorKind::NotFound
            {
                return Err(error);
            }
        }
        Ok(())
    }

    /// The smaller table that reaches `bound`, or else the largest bound that is kept.
    pub(super) fn load(&self, bound: u32) -> Result<Table<Vec<u8>>, u32> {
        let mut largest = 0;
        for name in [EVERYDAY, LARGE] {
            match self.open(name) {
                Some(table) if table.bound() >= bound => return Ok(table),
                Some(table) => largest = largest.max(table.bound()),
                None => {}
            }
        }
        Err(largest)
    }

    /// A map would let a change to the file reach the answers, and Windows could not replace it.
    fn open(&self, name: &str) -> Option<Table<Vec<u8>>> {
        let opened = Table::read(self.folder()?.join(name));
        // Over a quarter of the piles are the larger of a pair. Checksums do not show that a table
        // is complete, and passing over a true one would only cost time.
        opened
            .ok()
            .filter(|table| table.pair_count() > table.bound() / 4)
    }

    /// Keeps `table` if it can. A failure only means sieving again next time.
    pub(super) fn store(&self, table: &Table<Vec<u8>>) {
        if table.bound() <= EVERYDAY_BOUND {
            drop(self.save(EVERYDAY, table));
            return;
        }
        drop(self.save(LARGE, table));
        if let Ok(everyday) = table.repacked(EVERYDAY_BOUND, &mut || Ok(())) {
            drop(self.save(EVERYDAY, &everyday));
        }
    }

    fn save(&self, name: &str, table: &Table<Vec<u8>>) -> io::Result<()> {
        // Another run may have kept a larger table while this one sieved.
        if self
            .open(name)
            .is_some_and(|kept| kept.bound() >= table.bound())
        {
            return Ok(());
        }
        let folder = self.folder().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(&folder)?;
        let path = folder.join(name);
        // What a link points to is not the cache's to replace.
        if path.is_symlink() {
            fs::remove_file(&path)?;
        }
        Destination::new(path)?.save(table)
    }
}

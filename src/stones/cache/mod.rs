//! The files that the library owns: what it has sieved, and its copies of table files.

mod folder;
mod name;

use std::path::{Path, PathBuf};
use std::vec::Vec;
use std::{env, io};

use etcetera::BaseStrategy;
use xxhash_rust::xxh3::xxh3_64;

use super::rules::EVERYDAY_BOUND;
use super::table::file::TableFile;
use super::{GrundyGrid, OpenError, SharedBytes, Table};
use folder::Folder;
use name::{Content, Name};

/// The variable that names the folder for every program's cache.
const SYSTEM_VARIABLE: &str = if cfg!(windows) {
    "LOCALAPPDATA"
} else {
    "XDG_CACHE_HOME"
};

/// A folder of read-only files, which the processes that use it map and so share.
///
/// A [`Solver`](super::Solver) keeps there its tables and Grundy values, and [`Table::open`] its copies of
/// table files. It holds at most 32 files and 256 MiB. It saves time and memory, and changes no
/// answer.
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

    /// [`Table::open`], with the copy in this cache.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Table<SharedBytes>, OpenError> {
        let file = TableFile::open(path.as_ref())?;
        let header = file.header;
        let name = Name {
            content: Content::Copy(header.bound),
            checksum: header.body_sum,
        };
        let check = |_, bytes| {
            Table::from_bytes(bytes)
                .ok()
                .filter(|it| *it.header() == header)
        };
        let folder = self.folder().map(Folder);
        if let Some(copy) = folder.as_ref().and_then(|folder| folder.open(name, &check)) {
            return Ok(copy);
        }
        let table = file.read()?;
        let copy = folder.and_then(|folder| folder.keep(name, table.as_bytes(), &check));
        Ok(copy.unwrap_or_else(|| table.shared()))
    }

    /// The files in the cache, sound or not.
    pub fn files(&self) -> Vec<PathBuf> {
        self.folder()
            .map_or(Vec::new(), |folder| Folder(folder).files())
    }

    /// Removes the cache's files, which disturbs no table that is open. Other files stay.
    pub fn clear(&self) -> io::Result<()> {
        let folder = self.folder().filter(|folder| folder.is_dir());
        folder.map_or(Ok(()), |folder| Folder(folder).clear())
    }

    /// The largest bound of the tables that were sieved and kept, or 0.
    pub fn sieved_to(&self) -> u32 {
        let names = self.folder().map(|folder| Folder(folder).names());
        let bounds = names.into_iter().flatten().map(|name| match name.content {
            Content::Sieved(bound) => bound,
            _ => 0,
        });
        bounds.max().unwrap_or(0)
    }

    /// The smallest sieved table that reaches `bound`.
    pub(super) fn sieved(&self, bound: u32) -> Option<Table<SharedBytes>> {
        Folder(self.folder()?).find(Content::Sieved(bound), &sieved_table)
    }

    /// Keeps a table that was just sieved, and maps it. A failure only means sieving again.
    pub(super) fn keep_sieved(&self, table: &Table<Vec<u8>>) -> Option<Table<SharedBytes>> {
        let folder = Folder(self.folder()?);
        if table.bound() > EVERYDAY_BOUND
            && let Ok(everyday) = table.repacked(EVERYDAY_BOUND, &mut || Ok(()))
        {
            self.keep_sieved(&everyday);
        }
        folder.keep(sieved_name(table), table.as_bytes(), &sieved_table)
    }

    /// Grundy values that reach this smaller and larger pile.
    pub(super) fn grid(&self, corner: [u32; 2]) -> Option<GrundyGrid> {
        Folder(self.folder()?).find(Content::Grundy(corner), &grid)
    }

    pub(super) fn keep_grid(&self, new: &GrundyGrid) -> Option<GrundyGrid> {
        Folder(self.folder()?).keep(grid_name(new), new.as_bytes(), &grid)
    }
}

fn grid_name(grid: &GrundyGrid) -> Name {
    Name {
        content: Content::Grundy(grid.corner()),
        checksum: xxh3_64(grid.as_bytes()),
    }
}

fn grid(name: Name, bytes: SharedBytes) -> Option<GrundyGrid> {
    let Content::Grundy(corner) = name.content else {
        return None;
    };
    GrundyGrid::from_bytes(corner, bytes).filter(|grid| grid_name(grid) == name)
}

fn sieved_name<D>(table: &Table<D>) -> Name {
    Name {
        content: Content::Sieved(table.bound()),
        checksum: table.header().body_sum,
    }
}

fn sieved_table(name: Name, bytes: SharedBytes) -> Option<Table<SharedBytes>> {
    let table = Table::from_bytes(bytes).ok()?;
    (sieved_name(&table) == name).then_some(table)
}

impl Table<SharedBytes> {
    /// Opens a table file, in memory that is shared with every process that opens it too.
    ///
    /// The file may then be overwritten, cut short or removed, with no effect on this table. What
    /// is mapped is a checked, read-only copy in the [user's cache](Cache::user), which the first
    /// process makes. If none can be kept, the table is in this process's own memory.
    ///
    /// ```no_run
    /// use lastmove::{Winner, stones::Table};
    ///
    /// let table = Table::open("million.table")?;
    /// assert_eq!(table.winner(729_995, 998_985)?, Winner::Second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn open(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        Cache::user().open(path)
    }
}

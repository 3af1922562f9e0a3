//! Reads table files. They are never mapped, since someone else may write them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::{fmt, vec::Vec};

use super::Table;
use super::format::{FormatError, HEADER_LEN, Header};

/// Why a table file did not open.
#[derive(Debug)]
#[non_exhaustive]
pub enum OpenError {
    /// The file is missing, or cannot be read.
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

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<FormatError> for OpenError {
    fn from(error: FormatError) -> Self {
        Self::Format(error)
    }
}

pub fn not_a_file() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, "not a regular file")
}

/// A file with a sound header and the length that it calls for. The body is not yet read.
pub struct TableFile {
    pub header: Header,
    file: File,
    head: Vec<u8>,
}

impl TableFile {
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        // Opening a pipe would wait for its writer.
        if !fs::metadata(path)?.is_file() {
            return Err(not_a_file().into());
        }
        let file = File::open(path)?;
        let mut head = Vec::with_capacity(HEADER_LEN);
        (&file).take(HEADER_LEN as u64).read_to_end(&mut head)?;
        let header = Header::read(&head)?;
        header.check_length(file.metadata()?.len())?;
        Ok(Self { header, file, head })
    }

    pub fn read(self) -> Result<Table<Vec<u8>>, OpenError> {
        let mut bytes = self.head;
        let body = self.header.sections().end - HEADER_LEN;
        bytes.try_reserve_exact(body).map_err(io::Error::from)?;
        self.file.take(body as u64).read_to_end(&mut bytes)?;
        Ok(Table::from_bytes(bytes)?)
    }
}

impl Table<Vec<u8>> {
    /// Reads a table file into this process's own memory, and checks all of it. Unlike
    /// [`Table::open`], it touches no other file.
    ///
    /// ```
    /// let table = lastmove::stones::Table::read("data/stones-5000.v1.table")?;
    /// assert_eq!(table.bound(), 5000);
    /// # Ok::<(), lastmove::stones::OpenError>(())
    /// ```
    pub fn read(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        TableFile::open(path.as_ref())?.read()
    }
}

impl<D> Table<D> {
    /// Whether the file at `path` has this table's header and length. It reads no more than that,
    /// so a service can often ask whether there is a new table to open.
    pub fn is_at(&self, path: impl AsRef<Path>) -> bool {
        TableFile::open(path.as_ref()).is_ok_and(|file| file.header == self.header)
    }
}

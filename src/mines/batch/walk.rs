//! The files of a folder.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::vec::Vec;

use walkdir::{DirEntry, WalkDir};

use super::{Stream, Unread};
use crate::mines::Format;

/// The endings of board files, besides the names of the formats.
const ENDINGS: [&str; 7] = ["txt", "in", "csv", "tsv", "json", "jsonl", "abf"];

const HIDDEN: Unread = Unread::PassedOver("it is hidden");
const ENTERED: Unread = Unread::PassedOver("it is a folder that has been entered already");

/// One input, not yet opened.
pub struct Listed<'a> {
    pub path: Cow<'a, Path>,
    pub content: Result<Content, Unread>,
}

pub enum Content {
    /// A regular file of this many bytes.
    File(u64),
    /// What can be read only once, and may have to be waited for.
    Stream(Stream),
}

pub struct Folder<'a> {
    path: &'a Path,
    entries: walkdir::IntoIter,
    /// The true path of each folder so far. Links can lead to one in very many ways.
    entered: BTreeSet<PathBuf>,
    is_empty: bool,
}

impl<'a> Folder<'a> {
    pub fn new(path: &'a Path) -> Self {
        let walk = WalkDir::new(path).min_depth(1).follow_links(true);
        Self {
            path,
            entries: walk.sort_by_file_name().into_iter(),
            entered: path.canonicalize().into_iter().collect(),
            is_empty: true,
        }
    }

    fn enter(&mut self, path: &Path) -> Result<(), Unread> {
        if is_hidden(path) {
            return Err(HIDDEN);
        }
        let is_new = self.entered.insert(path.canonicalize()?);
        is_new.then_some(()).ok_or(ENTERED)
    }
}

fn content(entry: &DirEntry) -> Result<Content, Unread> {
    let path = entry.path();
    if is_hidden(path) {
        return Err(HIDDEN);
    }
    if !entry.file_type().is_file() {
        return Err(Unread::PassedOver("it is no regular file"));
    }
    if !has_board_ending(path) && !has_signature(path)? {
        let reason = "it has neither the ending nor the signature of a board file";
        return Err(Unread::PassedOver(reason));
    }
    Ok(Content::File(entry.metadata().map_err(cause)?.len()))
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

fn has_board_ending(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    let formats = Format::READABLE.iter().map(|format| format.name());
    formats
        .chain(ENDINGS)
        .any(|known| ending.eq_ignore_ascii_case(known))
}

fn has_signature(path: &Path) -> Result<bool, Unread> {
    let mut start = Vec::new();
    File::open(path)?.take(4096).read_to_end(&mut start)?;
    Ok(Format::by_signature(&start).is_some())
}

/// The error without its path, which the finding has.
fn cause(error: walkdir::Error) -> Unread {
    // An editor's lock is a hidden link to nothing.
    if error.depth() > 0 && error.path().is_some_and(is_hidden) {
        return HIDDEN;
    }
    // Only a link to a folder that it lies in is no error of the system.
    error.into_io_error().map_or(ENTERED, Unread::from)
}

impl<'a> Iterator for Folder<'a> {
    type Item = Listed<'a>;

    fn next(&mut self) -> Option<Listed<'a>> {
        let (content, path) = loop {
            match self.entries.next() {
                Some(Ok(entry)) if entry.file_type().is_dir() => {
                    if let Err(unread) = self.enter(entry.path()) {
                        self.entries.skip_current_dir();
                        break (Err(unread), entry.into_path());
                    }
                }
                Some(Ok(entry)) => break (content(&entry), entry.into_path()),
                Some(Err(error)) => {
                    let path = error.path().unwrap_or(self.path).into();
                    break (Err(cause(error)), path);
                }
                None if self.is_empty => break (Err(Unread::Empty), self.path.into()),
                None => return None,
            }
        };
        self.is_empty = false;
        let path = Cow::Owned(path);
        Some(Listed { path, content })
    }
}

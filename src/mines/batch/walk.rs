//! The inputs behind one path: itself, or the files of its folder.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;
use std::{boxed::Box, fs};

use walkdir::{DirEntry, WalkDir};

use super::{Origin, Unread};

/// One input, not yet opened.
pub struct Listed<'a> {
    pub origin: Origin<'a>,
    pub content: Result<Content, Unread>,
}

pub enum Content {
    /// A regular file of this many bytes.
    File(u64),
    /// What can be read only once, and may have to be waited for.
    Stream(Box<dyn Read + Send>),
}

impl<'a> Listed<'a> {
    pub fn new(path: Cow<'a, Path>, is_in_folder: bool, content: Result<Content, Unread>) -> Self {
        let origin = Origin {
            path,
            is_in_folder,
            board: 1,
            format: None,
            warnings: std::vec::Vec::new(),
            inferred_mine: None,
        };
        Self { origin, content }
    }
}

pub enum Listing<'a> {
    One(Listed<'a>),
    Folder(Folder<'a>),
}

pub fn list(path: &Path) -> Listing<'_> {
    let content = match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => return Listing::Folder(Folder::new(path)),
        Ok(metadata) if metadata.is_file() => Ok(Content::File(metadata.len())),
        _ => fs::File::open(path).map(|file| Content::Stream(Box::new(file))),
    };
    let content = content.map_err(Unread::from);
    Listing::One(Listed::new(path.into(), false, content))
}

pub struct Folder<'a> {
    path: &'a Path,
    entries: walkdir::IntoIter,
    is_empty: bool,
}

impl<'a> Folder<'a> {
    fn new(path: &'a Path) -> Self {
        let walk = WalkDir::new(path).min_depth(1).follow_links(true);
        Self {
            path,
            entries: walk.sort_by_file_name().into_iter(),
            is_empty: true,
        }
    }

    /// `None` for a folder that is to be entered.
    fn content(&mut self, entry: &DirEntry) -> Option<Result<Content, Unread>> {
        let passed_over = |reason: &str| Some(Err(Unread::PassedOver(reason.into())));
        let kind = entry.file_type();
        if is_hidden(entry.path()) {
            if kind.is_dir() {
                self.entries.skip_current_dir();
            }
            return passed_over(HIDDEN);
        }
        if kind.is_dir() {
            return None;
        }
        if !kind.is_file() {
            return passed_over("it is no regular file");
        }
        let metadata = entry.metadata().map_err(cause);
        Some(metadata.map(|metadata| Content::File(metadata.len())))
    }
}

const HIDDEN: &str = "it is hidden";

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

/// The error without its path, which the origin has.
fn cause(error: walkdir::Error) -> Unread {
    // An editor's lock is a hidden link to nothing.
    if error.depth() > 0 && error.path().is_some_and(is_hidden) {
        return Unread::PassedOver(HIDDEN.into());
    }
    match error.into_io_error() {
        Some(error) => io::Error::into(error),
        None => Unread::PassedOver("it links to a folder that it lies in".into()),
    }
}

impl<'a> Iterator for Folder<'a> {
    type Item = Listed<'a>;

    fn next(&mut self) -> Option<Listed<'a>> {
        let (path, content) = loop {
            match self.entries.next() {
                Some(Ok(entry)) => {
                    if let Some(content) = self.content(&entry) {
                        break (entry.into_path(), content);
                    }
                }
                Some(Err(error)) => {
                    break (error.path().unwrap_or(self.path).into(), Err(cause(error)));
                }
                None if self.is_empty => break (self.path.into(), Err(Unread::Empty)),
                None => return None,
            }
        };
        self.is_empty = false;
        Some(Listed::new(Cow::Owned(path), true, content))
    }
}

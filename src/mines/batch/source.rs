//! Turns the inputs of a batch into jobs: a board each, or a whole file if it is small.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::{boxed::Box, slice, vec::Vec};

use super::held::{Arrival, HeldRows};
use super::walk::{self, Content, Folder, Listed, Listing};
use super::{Batch, Examiner, Origin, Unread, notes};
use crate::mines::{Format, ReadOptions, Reader};
use crate::util::threads;

/// Opening a file such as a replay takes longer than its board does, so threads open these
/// themselves.
const SMALL_FILE_BYTES: u64 = 256 << 10;

pub enum Job<'a, F> {
    Board(Origin<'a>, HeldRows),
    File(Listed<'a>),
    /// The reading thread has done it.
    Done(F),
}

pub enum Findings<F> {
    One(F),
    Many(Vec<F>),
}

impl<F> Job<'_, F> {
    pub fn work(self, batch: &Batch, examiner: &impl Examiner<Finding = F>) -> Findings<F> {
        match self {
            Self::Board(origin, rows) => {
                let sink = rows.replay(examiner);
                let sink = sink.map_err(|error| error.in_input(None).into());
                Findings::One(examiner.finish(&origin, sink))
            }
            Self::File(listed) => Findings::Many(match Opened::new(listed, batch, examiner) {
                Ok(mut file) => core::iter::from_fn(|| file.examine_next(examiner)).collect(),
                Err(finding) => std::vec![finding],
            }),
            Self::Done(finding) => Findings::One(finding),
        }
    }
}

/// An input that is being read.
struct Opened<'a> {
    /// That of the next board.
    origin: Origin<'a>,
    reader: Reader<'static, Box<dyn Read + Send>>,
    is_over: bool,
    /// The size of the latest board that was held.
    likely_words: usize,
}

impl<'a> Opened<'a> {
    fn new<X: Examiner>(
        listed: Listed<'a>,
        batch: &Batch,
        examiner: &X,
    ) -> Result<Self, X::Finding> {
        let mut origin = listed.origin;
        let reader = (listed.content).and_then(|content| open(&origin, content, batch));
        let reader = reader.map_err(|unread| refused(&origin, unread, examiner))?;
        origin.format = Some(reader.format());
        Ok(Self {
            origin,
            reader,
            is_over: false,
            likely_words: 0,
        })
    }

    /// The origin of the board that was just read.
    fn advance(&mut self) -> Origin<'a> {
        let mut origin = self.origin.clone();
        origin.warnings.extend_from_slice(self.reader.warnings());
        origin.inferred_mine = self.reader.inferred_mine().map(Into::into);
        self.origin.board += 1;
        origin
    }

    /// The finding for a reader that has given no board, if that calls for one.
    fn end<X: Examiner>(&mut self, error: Option<Unread>, examiner: &X) -> Option<X::Finding> {
        let was_over = core::mem::replace(&mut self.is_over, true);
        let unread = error.or((self.origin.board == 1 && !was_over).then_some(Unread::Empty))?;
        Some(refused(&self.origin, unread, examiner))
    }

    fn examine_next<X: Examiner>(&mut self, examiner: &X) -> Option<X::Finding> {
        match self.reader.read_into(|cols| examiner.start(cols)) {
            Ok(Some(sink)) => Some(examiner.finish(&self.advance(), Ok(sink))),
            end => self.end(end.err().map(Unread::Input), examiner),
        }
    }

    /// Leaves the board to another thread, unless it is too large to hold.
    fn hold_next<X: Examiner>(&mut self, examiner: &X) -> Option<Job<'a, X::Finding>> {
        let start = |cols| Arrival::new(examiner, cols, self.likely_words);
        match self.reader.read_into(start) {
            Ok(Some(Arrival::Held(rows, _))) => {
                self.likely_words = rows.word_count();
                Some(Job::Board(self.advance(), rows))
            }
            Ok(Some(Arrival::Streaming(sink))) => {
                Some(Job::Done(examiner.finish(&self.advance(), Ok(*sink))))
            }
            end => (self.end(end.err().map(Unread::Input), examiner)).map(Job::Done),
        }
    }
}

fn open(
    origin: &Origin,
    content: Content,
    batch: &Batch,
) -> Result<Reader<'static, Box<dyn Read + Send>>, Unread> {
    if let Content::Stream(stream) = content {
        return Ok(Reader::with_options(stream, &batch.options)?);
    }
    let file = File::open(&origin.path)?;
    let may_be_stray = origin.is_in_folder || (batch.may_name_notes && batch.paths.len() > 1);
    if may_be_stray {
        notes::refuse_own_output(&file)?;
    }
    let reader = Reader::with_options(Box::new(file) as Box<dyn Read + Send>, &batch.options)?;
    if may_be_stray && reader.format() == Format::Grid && batch.options == ReadOptions::new() {
        notes::refuse_note(&origin.path)?;
    }
    Ok(reader)
}

fn refused<X: Examiner>(origin: &Origin, mut unread: Unread, examiner: &X) -> X::Finding {
    let is_empty_folder = matches!(unread, Unread::Empty) && origin.format.is_none();
    if origin.is_in_folder && origin.board == 1 && !is_empty_folder {
        unread = notes::excuse_other_kinds(&origin.path, unread);
    }
    examiner.finish(origin, Err(unread))
}

pub struct Source<'a, X> {
    batch: &'a Batch<'a>,
    examiner: &'a X,
    paths: slice::Iter<'a, PathBuf>,
    folder: Option<Folder<'a>>,
    opened: Option<Opened<'a>>,
}

impl<'a, X: Examiner> Source<'a, X> {
    pub fn new(batch: &'a Batch<'a>, examiner: &'a X) -> Self {
        Self {
            batch,
            examiner,
            paths: batch.paths.iter(),
            folder: None,
            opened: None,
        }
    }

    fn next_input(&mut self) -> Option<Listed<'a>> {
        loop {
            if let Some(listed) = self.folder.as_mut().and_then(Folder::next) {
                return Some(listed);
            }
            let path = self.paths.next()?;
            if let Some(stream) = self.examiner.stream(path) {
                let content = stream.map(Content::Stream).map_err(Unread::from);
                return Some(Listed::new(path.into(), false, content));
            }
            match walk::list(path) {
                Listing::One(listed) => return Some(listed),
                Listing::Folder(folder) => self.folder = Some(folder),
            }
        }
    }

    fn next_board(&mut self) -> Option<Job<'a, X::Finding>> {
        let opened = self.opened.as_mut()?;
        if threads::is_shared() {
            return opened.hold_next(self.examiner);
        }
        opened.examine_next(self.examiner).map(Job::Done)
    }
}

impl<'a, X: Examiner> Iterator for Source<'a, X> {
    type Item = Job<'a, X::Finding>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(job) = self.next_board() {
                return Some(job);
            }
            self.opened = None;
            let listed = self.next_input()?;
            let is_small = matches!(listed.content, Ok(Content::File(..=SMALL_FILE_BYTES)));
            if is_small && threads::is_shared() {
                return Some(Job::File(listed));
            }
            match Opened::new(listed, self.batch, self.examiner) {
                Ok(opened) => self.opened = Some(opened),
                Err(finding) => return Some(Job::Done(finding)),
            }
        }
    }
}

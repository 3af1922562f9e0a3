//! Turns the inputs of a batch into jobs: a board each, or a whole file if it is small.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{boxed::Box, iter, slice, vec::Vec};

use super::held::{Arrival, HeldRows, Spares};
use super::walk::{self, Content, Folder, Listed, Listing};
use super::{Batch, Examiner, Origin, Unread, notes};
use crate::mines::{Format, Reader};
use crate::util::threads;

/// Opening a file of one board takes longer than the board does, so threads open such files
/// themselves: replays, and any up to this size.
const SMALL_FILE_BYTES: u64 = 4 << 10;
/// If a file has more boards after this long, they wait for their turn, so that they stream.
const TIME_FOR_A_FILE: Duration = Duration::from_millis(10);

pub enum Job<'a, F> {
    Board(Origin<'a>, HeldRows),
    File(Listed<'a>),
    /// The reading thread has done it.
    Done(F),
}

pub enum Findings<'a, F> {
    One(F),
    /// The first ones of a file, and the rest of it.
    Many(Vec<F>, Option<Box<Opened<'a>>>),
}

impl<F> Findings<'_, F> {
    pub fn give<E>(
        self,
        examiner: &impl Examiner<Finding = F>,
        each: &mut impl FnMut(F) -> Result<(), E>,
    ) -> Result<(), E> {
        match self {
            Self::One(finding) => each(finding),
            Self::Many(first, mut rest) => {
                let later = iter::from_fn(|| rest.as_mut()?.examine_next(examiner));
                first.into_iter().chain(later).try_for_each(each)
            }
        }
    }
}

impl<'a, F> Job<'a, F> {
    pub fn work(
        self,
        batch: &Batch,
        examiner: &impl Examiner<Finding = F>,
        spares: &Spares,
    ) -> Findings<'a, F> {
        match self {
            Self::Board(origin, rows) => {
                let sink = rows.replay(examiner);
                spares.keep(rows);
                let sink = sink.map_err(|error| error.in_input(None).into());
                Findings::One(examiner.finish(&origin, sink))
            }
            Self::File(listed) => match Opened::new(listed, batch, examiner) {
                Ok(file) => file.examine_first(examiner),
                Err(finding) => Findings::One(finding),
            },
            Self::Done(finding) => Findings::One(finding),
        }
    }
}

/// An input that is being read.
pub struct Opened<'a> {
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

    fn examine_first<X: Examiner>(mut self, examiner: &X) -> Findings<'a, X::Finding> {
        let start = Instant::now();
        let mut findings = Vec::new();
        while let Some(finding) = self.examine_next(examiner) {
            findings.push(finding);
            if start.elapsed() > TIME_FOR_A_FILE {
                return Findings::Many(findings, Some(Box::new(self)));
            }
        }
        Findings::Many(findings, None)
    }

    /// Leaves the board to another thread, unless it is too large to hold.
    fn hold_next<X: Examiner>(
        &mut self,
        examiner: &X,
        spares: &Spares,
    ) -> Option<Job<'a, X::Finding>> {
        let start = |cols| Arrival::new(examiner, cols, self.likely_words, spares);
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

fn is_likely_one_board(listed: &Listed) -> bool {
    let ending = listed.origin.path.extension().unwrap_or_default();
    let replays = [
        Format::Avf,
        Format::Evf,
        Format::Mvf,
        Format::Rmv,
        Format::RawVf,
    ];
    let is_replay = replays
        .iter()
        .any(|format| ending.eq_ignore_ascii_case(format.name()));
    matches!(listed.content, Ok(Content::File(bytes)) if is_replay || bytes <= SMALL_FILE_BYTES)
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
    let may_be_stray = origin.is_in_folder || batch.may_name_notes;
    if may_be_stray {
        notes::refuse_own_output(&file)?;
    }
    let reader = Reader::with_options(Box::new(file) as Box<dyn Read + Send>, &batch.options)?;
    if may_be_stray && reader.format() == Format::Grid && batch.options.format.is_none() {
        notes::refuse_note(origin, &batch.options)?;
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
    spares: &'a Spares,
    paths: slice::Iter<'a, PathBuf>,
    folder: Option<Folder<'a>>,
    opened: Option<Opened<'a>>,
}

impl<'a, X: Examiner> Source<'a, X> {
    pub fn new(batch: &'a Batch<'a>, examiner: &'a X, spares: &'a Spares) -> Self {
        Self {
            batch,
            examiner,
            spares,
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
            return opened.hold_next(self.examiner, self.spares);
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
            if threads::is_shared() && is_likely_one_board(&listed) {
                return Some(Job::File(listed));
            }
            match Opened::new(listed, self.batch, self.examiner) {
                Ok(opened) => self.opened = Some(opened),
                Err(finding) => return Some(Job::Done(finding)),
            }
        }
    }
}

//! Turns the inputs of a batch into jobs: a board each, or a whole file if it is small.

use std::borrow::Cow;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{boxed::Box, io, iter, slice, string::String, vec::Vec};

use same_file::Handle;

use super::spares::Spares;
use super::walk::{Content, Folder, Listed};
use super::{Batch, Finding, Stream, Unread};
use crate::mines::ask::analyzer::FEW_WORDS;
use crate::mines::{Analyzer, Format, Reader};
use crate::util::threads::Seats;

/// Opening a file of one board takes longer than the board does, so threads open such files
/// themselves: replays, and any up to this size.
const SMALL_FILE_BYTES: u64 = 4 << 10;
/// If a file has more boards after this long, they wait for their turn, so that they stream.
const TIME_FOR_A_FILE: Duration = Duration::from_millis(10);
/// A board of up to this many words, 4 MiB, is held for another thread. The thread that reads a
/// larger one scans it too.
const WORDS_TO_HAND_OVER: usize = 1 << 19;
// A board that comes with its finding must be held, whatever its rows.
const _: () = assert!(Finding::MAX_SIDE * Finding::MAX_SIDE / 64 <= FEW_WORDS);

/// The place of a board, and how it was read.
#[derive(Clone)]
pub struct Origin<'a> {
    path: Cow<'a, Path>,
    number: u64,
    format: Option<Format>,
    inferred_mine: Option<String>,
}

/// A board that has been read to its end, or the reason for none.
type Arrived<'a> = (Origin<'a>, Result<Analyzer, Unread>);

#[allow(clippy::large_enum_variant, reason = "nearly every job is a board")]
pub enum Job<'a> {
    Board(Arrived<'a>),
    File(Listed<'a>),
}

pub enum Done<'a, T> {
    One(T),
    /// The first boards of a file, and the rest of it.
    Many(Vec<T>, Option<Box<Opened<'a>>>),
}

/// An input that is being read.
pub struct Opened<'a> {
    /// That of the next board.
    origin: Origin<'a>,
    /// An error is given once, as the last item.
    reader: Result<Reader<'static, Stream>, Option<Unread>>,
}

/// What the threads of one run share.
pub struct Run<'r, 'a> {
    batch: &'r Batch<'a>,
    pub seats: Arc<Seats>,
    spares: Spares,
    /// Standard output, if it is a regular file.
    output: OnceLock<Option<Handle>>,
}

impl<'r, 'a> Run<'r, 'a> {
    pub fn new(batch: &'r Batch<'a>) -> Self {
        Self {
            batch,
            seats: Arc::default(),
            spares: Spares::default(),
            output: OnceLock::new(),
        }
    }

    pub fn work<T>(&self, job: Job<'a>, prepare: &impl Fn(Finding<'a>) -> T) -> Done<'a, T> {
        let mut file = match job {
            Job::Board(arrived) => return Done::One(prepare(self.answer(arrived))),
            Job::File(listed) => self.open(listed),
        };
        let start = Instant::now();
        let mut first = Vec::new();
        while let Some(arrived) = self.read(&mut file, 0) {
            first.push(prepare(self.answer(arrived)));
            if start.elapsed() > TIME_FOR_A_FILE {
                return Done::Many(first, Some(Box::new(file)));
            }
        }
        Done::Many(first, None)
    }

    pub fn give<T, E>(
        &self,
        done: Done<'a, T>,
        prepare: &impl Fn(Finding<'a>) -> T,
        finish: &mut impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        match done {
            Done::One(prepared) => finish(prepared),
            Done::Many(first, mut rest) => {
                let later = iter::from_fn(|| self.read(rest.as_mut()?, 0));
                let later = later.map(|arrived| prepare(self.answer(arrived)));
                first.into_iter().chain(later).try_for_each(finish)
            }
        }
    }

    fn open(&self, Listed { path, content }: Listed<'a>) -> Opened<'a> {
        let reader = content.and_then(|content| {
            let stream = match content {
                Content::Stream(stream) => stream,
                Content::File(_) => self.open_file(&path)?,
            };
            let options = self.batch.options.clone().file_name(&path);
            Ok(Reader::with_options(stream, &options)?)
        });
        let origin = Origin {
            path,
            number: 1,
            format: reader.as_ref().ok().map(Reader::format),
            inferred_mine: None,
        };
        let reader = reader.map_err(Some);
        Opened { origin, reader }
    }

    /// In `lastmove mines . > answers.txt`, the folder holds the output.
    fn open_file(&self, path: &Path) -> Result<Stream, Unread> {
        let file = File::open(path)?;
        let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|it| it.is_file());
        let output = self
            .output
            .get_or_init(|| Handle::stdout().ok().filter(is_file));
        if output.is_some() && *output == file.try_clone().and_then(Handle::from_file).ok() {
            return Err(Unread::PassedOver("the output goes to it"));
        }
        Ok(Box::new(file))
    }

    /// Reads the next board, and holds it if it has at most `words` words.
    #[inline]
    fn read(&self, opened: &mut Opened<'a>, words: usize) -> Option<Arrived<'a>> {
        let Opened { origin, reader } = opened;
        let reader = match reader {
            Ok(reader) => reader,
            Err(unread) => return Some((origin.clone(), Err(unread.take()?))),
        };
        let start = |cols| {
            let (words, room) = match (cols, words) {
                (..=Finding::MAX_SIDE, _) => (words.max(FEW_WORDS), Vec::new()),
                (_, 0) => (0, Vec::new()),
                _ => (words, self.spares.take()),
            };
            let (question, mut solver) = (self.batch.question.clone(), (self.batch.solver)());
            solver.set_seats(self.seats.is_shared().then(|| self.seats.clone()));
            Analyzer::holding(cols, question, solver, words, room)
        };
        let unread = match reader.read_into(start) {
            Ok(Some(analyzer)) => {
                let this = Origin {
                    inferred_mine: reader.inferred_mine().map(Into::into),
                    ..origin.clone()
                };
                origin.number += 1;
                return Some((this, Ok(analyzer)));
            }
            Ok(None) => (origin.number == 1).then_some(Unread::Empty),
            Err(error) => Some(error.into()),
        };
        opened.reader = Err(None);
        Some((opened.origin.clone(), Err(unread?)))
    }

    #[inline]
    fn answer(&self, (origin, analyzer): Arrived<'a>) -> Finding<'a> {
        let number = (analyzer.is_ok() || origin.number > 1).then_some(origin.number);
        let mut board = None;
        let report = analyzer.and_then(|mut analyzer| {
            let report = analyzer.answer().map_err(Unread::Board)?;
            let held = analyzer.into_held();
            if held.cols() > Finding::MAX_SIDE {
                self.spares.keep(held.into_words());
            } else if report.stats.rows <= Finding::MAX_SIDE as u64 {
                board = Some(held);
            }
            Ok(report)
        });
        Finding {
            path: origin.path,
            number,
            format: origin.format,
            inferred_mine: origin.inferred_mine,
            report,
            board,
        }
    }
}

fn is_likely_one_board(listed: &Listed) -> bool {
    let ending = listed.path.extension().unwrap_or_default();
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

/// The jobs of a run.
pub struct Source<'r, 'a> {
    run: &'r Run<'r, 'a>,
    paths: slice::Iter<'a, PathBuf>,
    folder: Option<Folder<'a>>,
    opened: Option<Opened<'a>>,
}

impl<'r, 'a> Source<'r, 'a> {
    pub fn new(run: &'r Run<'r, 'a>) -> Self {
        Self {
            run,
            paths: run.batch.paths.iter(),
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
            let content: io::Result<Content> = match (self.run.batch.stream)(path) {
                Some(stream) => stream.map(Content::Stream),
                None => match path.metadata() {
                    Ok(metadata) if metadata.is_dir() => {
                        self.folder = Some(Folder::new(path));
                        continue;
                    }
                    Ok(metadata) if metadata.is_file() => Ok(Content::File(metadata.len())),
                    _ => File::open(path).map(|file| Content::Stream(Box::new(file))),
                },
            };
            return Some(Listed {
                path: path.into(),
                content: content.map_err(Unread::from),
            });
        }
    }
}

impl<'a> Iterator for Source<'_, 'a> {
    type Item = Job<'a>;

    fn next(&mut self) -> Option<Job<'a>> {
        let is_shared = self.run.seats.is_shared();
        let words = if is_shared { WORDS_TO_HAND_OVER } else { 0 };
        loop {
            if let Some(opened) = &mut self.opened
                && let Some(arrived) = self.run.read(opened, words)
            {
                return Some(Job::Board(arrived));
            }
            self.opened = None;
            let listed = self.next_input()?;
            if is_shared && is_likely_one_board(&listed) {
                return Some(Job::File(listed));
            }
            self.opened = Some(self.run.open(listed));
        }
    }
}

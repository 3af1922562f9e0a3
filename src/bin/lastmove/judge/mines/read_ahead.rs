//! Reads the next boards on a second thread while this one is judged.
//!
//! That thread only parses. It writes down what the reader tells its sink, and the main thread
//! plays that back, so a sink gets the same calls and errors come in the same place.

use std::io::{self, Read};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, mpsc};
use std::time::{Duration, Instant};
use std::{mem, thread};

use lastmove::InputError;
use lastmove::mines::{BoardError, Reader, RowSink};

/// A shorter run is over before a thread would pay for its start.
const WARM_UP: Duration = Duration::from_millis(1);
/// The reading thread waits when it is this many bytes ahead.
const MAX_AHEAD: usize = 512 << 10;

const ALREADY_CHECKED: &str = "the reader checks the size of a board and the shape of its rows";

enum Step {
    Start {
        cols: usize,
    },
    /// A row, whose words are the next ones in the log.
    Row,
    EmptyRows(u64),
    EndOfBoard,
    EndOfInput(Result<(), InputError>),
}

#[derive(Default)]
struct Log {
    steps: Vec<Step>,
    words: Vec<u64>,
}

impl Log {
    fn is_full(&self) -> bool {
        size_of_val(&self.steps[..]) + size_of_val(&self.words[..]) >= MAX_AHEAD
    }
}

/// The log on its way between the threads.
///
/// The main thread takes all of it at once, so many small boards cost one wake-up.
#[derive(Default)]
struct Handover {
    log: Mutex<Log>,
    changed: Condvar,
}

impl Handover {
    fn lock_when(&self, is_ready: impl Fn(&Log) -> bool) -> MutexGuard<'_, Log> {
        let log = self.log.lock().expect("no thread panics");
        let ready = self.changed.wait_while(log, |log| !is_ready(log));
        ready.expect("no thread panics")
    }

    /// Empties `more` into the log, once there is room.
    fn give(&self, more: &mut Log) {
        let mut log = self.lock_when(|log| !log.is_full());
        if log.steps.is_empty() {
            mem::swap(&mut *log, more);
            drop(log);
            self.changed.notify_one();
        } else {
            log.steps.append(&mut more.steps);
            log.words.append(&mut more.words);
        }
    }

    fn is_empty(&self) -> bool {
        self.lock_when(|_| true).steps.is_empty()
    }

    /// Swaps the log, once it has a step, for the `empty` one.
    fn take(&self, empty: &mut Log) {
        mem::swap(&mut *self.lock_when(|log| !log.steps.is_empty()), empty);
        if empty.is_full() {
            self.changed.notify_one();
        }
    }
}

/// The sink of the reading thread.
struct Recorder<'a> {
    log: &'a mut Log,
    handover: &'a Handover,
}

impl Recorder<'_> {
    fn record(&mut self, step: Step) {
        self.log.steps.push(step);
        if self.log.is_full() {
            self.handover.give(self.log);
        }
    }
}

impl RowSink for Recorder<'_> {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        self.log.words.extend_from_slice(mines);
        self.record(Step::Row);
        Ok(())
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        self.record(Step::EmptyRows(count));
        Ok(())
    }
}

fn record_all(mut reader: Reader<'static, impl Read + 'static>, handover: &Handover) {
    let mut log = Log::default();
    let end = loop {
        let mut recorder = Recorder {
            log: &mut log,
            handover,
        };
        let start = move |cols| {
            recorder.record(Step::Start { cols });
            Ok(recorder)
        };
        match reader.read_into(start) {
            Ok(Some(Recorder { log, .. })) => {
                log.steps.push(Step::EndOfBoard);
                handover.give(log);
            }
            end => break end.map(drop),
        }
    };
    log.steps.push(Step::EndOfInput(end));
    handover.give(&mut log);
}

/// The main thread's side.
#[derive(Default)]
struct Player {
    handover: Arc<Handover>,
    /// Its steps are reversed, so that the next one is last.
    log: Log,
    words_played: usize,
}

impl Player {
    fn next_step(&mut self, out: &mut impl io::Write) -> io::Result<Step> {
        loop {
            if let Some(step) = self.log.steps.pop() {
                return Ok(step);
            }
            if self.handover.is_empty() {
                // Whoever writes the input may be waiting for the answers so far.
                out.flush()?;
            }
            self.log.words.clear();
            self.handover.take(&mut self.log);
            self.log.steps.reverse();
            self.words_played = 0;
        }
    }

    fn play_board<S: RowSink>(
        &mut self,
        start: impl Fn(usize) -> Result<S, BoardError>,
        out: &mut impl io::Write,
    ) -> io::Result<Result<Option<S>, InputError>> {
        let cols = match self.next_step(out)? {
            Step::Start { cols } => cols,
            Step::EndOfInput(end) => return Ok(end.map(|()| None)),
            _ => unreachable!("a board starts with its width"),
        };
        let mut sink = start(cols).expect(ALREADY_CHECKED);
        loop {
            let pushed = match self.next_step(out)? {
                Step::Row => {
                    let row = &self.log.words[self.words_played..][..cols.div_ceil(64)];
                    self.words_played += row.len();
                    sink.push_row(row)
                }
                Step::EmptyRows(count) => sink.push_empty_rows(count),
                Step::EndOfBoard => return Ok(Ok(Some(sink))),
                Step::EndOfInput(end) => return Ok(end.map(|()| None)),
                Step::Start { .. } => unreachable!("a board ends before the next starts"),
            };
            pushed.expect(ALREADY_CHECKED);
        }
    }
}

/// The boards of contest input.
pub struct Cases<R> {
    /// Until another thread has it.
    reader: Option<Reader<'static, R>>,
    /// When to try for that thread, unless that is done.
    try_at: Option<Instant>,
    player: Player,
}

impl<R: Read + Send + 'static> Cases<R> {
    pub fn new(reader: Reader<'static, R>) -> Self {
        Self {
            reader: Some(reader),
            try_at: Some(Instant::now() + WARM_UP),
            player: Player::default(),
        }
    }

    /// Like [`Reader::read_into`], but not to be called again after the end or an error.
    ///
    /// It flushes `out` before it waits, and the outer error is that of `out`.
    pub fn read_into<S: RowSink>(
        &mut self,
        start: impl Fn(usize) -> Result<S, BoardError>,
        out: &mut impl io::Write,
    ) -> io::Result<Result<Option<S>, InputError>> {
        if self.try_at.take_if(|at| *at <= Instant::now()).is_some() {
            self.try_thread();
        }
        match &mut self.reader {
            Some(reader) => Ok(reader.read_into(start)),
            None => self.player.play_board(start, out),
        }
    }

    /// Without a second core, or if the system refuses a thread, the reader stays here.
    fn try_thread(&mut self) {
        if !thread::available_parallelism().is_ok_and(|cores| cores.get() > 1) {
            return;
        }
        let handover = Arc::clone(&self.player.handover);
        let (send_reader, receive_reader) = mpsc::channel();
        // Nothing joins the thread: it may be waiting for input when the output closes.
        let spawned = thread::Builder::new().spawn(move || {
            if let Ok(reader) = receive_reader.recv() {
                record_all(reader, &handover);
            }
        });
        if let Some(reader) = self.reader.take_if(|_| spawned.is_ok()) {
            self.reader = send_reader.send(reader).err().map(|unsent| unsent.0);
        }
    }
}

//! Reads the next boards on a second thread while this one is judged.
//!
//! That thread writes down what the reader tells its sink, and the main thread plays that back, so
//! a judge gets the same calls and errors come in the same place. When it is far ahead, it makes
//! the calls of the next board itself, and passes on the judge.

use std::io::{self, Read};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, mpsc};
use std::{mem, thread};

use lastmove::InputError;
use lastmove::mines::{BoardError, Format, Judge, ReadOptions, Reader, RowSink};

use super::Rule;

/// A shorter input is over before a thread would pay for its start, above all on a busy machine.
const WARM_UP_BYTES: u64 = 512 << 10;
/// The reading thread waits when it is this many bytes ahead.
const MAX_AHEAD: usize = 512 << 10;
/// What a scanned board counts towards that, beside half the bytes of its rows. This keeps the
/// waiting judges few. Their memory is within their solvers' limits, and is not counted.
const SCANNED_BYTES: usize = 16 << 10;
/// A judge of a wider board takes too much memory to wait in the log.
const MAX_SCANNED_COLS: usize = 1 << 14;

/// The reader has checked the size of the board and the shape of its rows, so only memory can lack.
fn out_of_memory(error: BoardError) -> InputError {
    io::Error::new(io::ErrorKind::OutOfMemory, error).into()
}

enum Step {
    Start {
        cols: usize,
    },
    /// A row, whose words are the next ones in the log.
    Row,
    EmptyRows(u64),
    EndOfBoard,
    /// A whole board, in place of the steps above.
    Scanned(Box<Judge>),
    EndOfInput(Result<(), InputError>),
}

#[derive(Default)]
struct Log {
    steps: Vec<Step>,
    words: Vec<u64>,
    /// What the scanned boards count towards [`MAX_AHEAD`].
    scanned_bytes: usize,
}

impl Log {
    fn row_bytes(&self) -> usize {
        size_of_val(&self.steps[..]) + size_of_val(&self.words[..])
    }

    fn is_full(&self) -> bool {
        self.row_bytes() + self.scanned_bytes >= MAX_AHEAD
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
    ///
    /// Returns whether the main thread can do with help: it has not taken the last lot, and has
    /// many rows to scan.
    fn give(&self, more: &mut Log) -> bool {
        let mut log = self.lock_when(|log| !log.is_full());
        if !log.steps.is_empty() && log.words.try_reserve(more.words.len()).is_err() {
            // An empty log is swapped, which takes no memory. Only a full one wakes this thread.
            log.scanned_bytes += MAX_AHEAD;
            drop(log);
            log = self.lock_when(|log| log.steps.is_empty());
        }
        let waiting_bytes = log.row_bytes() + more.row_bytes();
        let is_behind = !log.steps.is_empty() && waiting_bytes >= MAX_AHEAD / 4;
        if log.steps.is_empty() {
            mem::swap(&mut *log, more);
            drop(log);
            self.changed.notify_one();
        } else {
            log.steps.append(&mut more.steps);
            log.words.append(&mut more.words);
            log.scanned_bytes += mem::take(&mut more.scanned_bytes);
        }
        is_behind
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
    /// Takes the rows in place of the log.
    judge: Option<Box<Judge>>,
}

impl Recorder<'_> {
    fn record(&mut self, step: Step) {
        self.log.steps.push(step);
        if self.log.is_full() {
            self.handover.give(self.log);
        }
    }

    /// Returns what [`Handover::give`] does.
    fn end_board(self) -> bool {
        self.log.scanned_bytes += SCANNED_BYTES * usize::from(self.judge.is_some());
        let step = self.judge.map_or(Step::EndOfBoard, Step::Scanned);
        self.log.steps.push(step);
        self.handover.give(self.log)
    }
}

impl RowSink for Recorder<'_> {
    fn push_row(&mut self, mines: &[u64]) -> Result<(), BoardError> {
        if let Some(judge) = &mut self.judge {
            self.log.scanned_bytes += size_of_val(mines) / 2;
            return judge.push_row(mines);
        }
        let room = self.log.words.try_reserve(mines.len());
        room.map_err(|_| BoardError::OutOfMemory)?;
        self.log.words.extend_from_slice(mines);
        self.record(Step::Row);
        Ok(())
    }

    fn push_empty_rows(&mut self, count: u64) -> Result<(), BoardError> {
        if let Some(judge) = &mut self.judge {
            return judge.push_empty_rows(count);
        }
        self.record(Step::EmptyRows(count));
        Ok(())
    }
}

fn record_all(mut reader: Reader<'static, impl Read + 'static>, rule: Rule, handover: &Handover) {
    let mut log = Log::default();
    let mut needs_help = false;
    let end = loop {
        let mut recorder = Recorder {
            log: &mut log,
            handover,
            judge: None,
        };
        let start = move |cols| {
            if needs_help && cols <= MAX_SCANNED_COLS {
                recorder.judge = Some(Box::new(rule.judge(cols)?));
            } else {
                recorder.record(Step::Start { cols });
            }
            Ok(recorder)
        };
        match reader.read_into(start) {
            Ok(Some(recorder)) => needs_help = recorder.end_board(),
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
            self.log.scanned_bytes = 0;
            self.handover.take(&mut self.log);
            self.log.steps.reverse();
            self.words_played = 0;
        }
    }

    fn play_board(
        &mut self,
        rule: Rule,
        out: &mut impl io::Write,
    ) -> io::Result<Result<Option<Judge>, InputError>> {
        let cols = match self.next_step(out)? {
            Step::Start { cols } => cols,
            Step::Scanned(judge) => return Ok(Ok(Some(*judge))),
            Step::EndOfInput(end) => return Ok(end.map(|()| None)),
            _ => unreachable!("a board starts with its width"),
        };
        let mut judge = match rule.judge(cols) {
            Ok(judge) => judge,
            Err(error) => return Ok(Err(out_of_memory(error))),
        };
        loop {
            let pushed = match self.next_step(out)? {
                Step::Row => {
                    let row = &self.log.words[self.words_played..][..cols.div_ceil(64)];
                    self.words_played += row.len();
                    judge.push_row(row)
                }
                Step::EmptyRows(count) => judge.push_empty_rows(count),
                Step::EndOfBoard => return Ok(Ok(Some(judge))),
                Step::EndOfInput(end) => return Ok(end.map(|()| None)),
                Step::Start { .. } | Step::Scanned(_) => {
                    unreachable!("a board ends before the next starts")
                }
            };
            if let Err(error) = pushed {
                return Ok(Err(out_of_memory(error)));
            }
        }
    }
}

/// A source that tells how much it has given.
struct Counted<R> {
    source: R,
    given: Arc<AtomicU64>,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(bytes)?;
        self.given.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}

/// The boards of contest input.
pub struct Cases<R> {
    /// Until another thread has it.
    reader: Option<Reader<'static, Counted<R>>>,
    /// The bytes read so far, until that thread has been tried for.
    bytes_read: Option<Arc<AtomicU64>>,
    player: Player,
    rule: Rule,
}

impl<R: Read + Send + 'static> Cases<R> {
    pub(super) fn new(source: R, rule: Rule) -> Result<Self, InputError> {
        let bytes_read = Arc::default();
        let given = Arc::clone(&bytes_read);
        let options = ReadOptions::new().format(Format::Hdu);
        Ok(Self {
            reader: Some(Reader::with_options(Counted { source, given }, &options)?),
            bytes_read: Some(bytes_read),
            player: Player::default(),
            rule,
        })
    }

    /// Like [`Reader::read_into`], but not to be called again after the end or an error.
    ///
    /// It flushes `out` before it waits, and the outer error is that of `out`.
    pub fn scan_next(
        &mut self,
        out: &mut impl io::Write,
    ) -> io::Result<Result<Option<Judge>, InputError>> {
        let is_warm = |bytes: &mut Arc<AtomicU64>| bytes.load(Ordering::Relaxed) >= WARM_UP_BYTES;
        if self.bytes_read.take_if(is_warm).is_some() {
            self.try_thread();
        }
        match &mut self.reader {
            Some(reader) => Ok(reader.read_into(|cols| self.rule.judge(cols))),
            None => self.player.play_board(self.rule, out),
        }
    }

    /// Without a second core, or if the system refuses a thread, the reader stays here.
    fn try_thread(&mut self) {
        if !thread::available_parallelism().is_ok_and(|cores| cores.get() > 1) {
            return;
        }
        let handover = Arc::clone(&self.player.handover);
        let rule = self.rule;
        let (send_reader, receive_reader) = mpsc::channel();
        // Nothing joins the thread: it may be waiting for input when the output closes.
        let spawned = thread::Builder::new().spawn(move || {
            if let Ok(reader) = receive_reader.recv() {
                record_all(reader, rule, &handover);
            }
        });
        if let Some(reader) = self.reader.take_if(|_| spawned.is_ok()) {
            self.reader = send_reader.send(reader).err().map(|unsent| unsent.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use lastmove::mines::Dealer;

    use super::*;

    #[test]
    fn boards_scanned_by_the_reading_thread_keep_their_verdicts_and_order() {
        let rule = Rule::default();
        let boards = [(5000, 100), (9, 9), (16, 30), (5, 70), (8, 8)]
            .map(|(rows, cols)| Dealer::new(rows, cols, rows * cols / 5, 1).unwrap().deal());
        let mut text = Vec::new();
        Format::Hdu
            .write(&mut text, boards.iter().cloned())
            .unwrap();

        // The tall board alone is no backlog. With the next it is, so the rest are scanned.
        let mut player = Player::default();
        let reader = Reader::new(io::Cursor::new(text), Some(Format::Hdu)).unwrap();
        record_all(reader, rule, &player.handover);
        let log = player.handover.lock_when(|_| true);
        let is_scanned = |step: &&Step| matches!(step, Step::Scanned(_));
        assert_eq!(log.steps.iter().filter(is_scanned).count(), 3);
        drop(log);

        let mut play = || player.play_board(rule, &mut io::sink()).unwrap().unwrap();
        for board in &boards {
            let mut plain = rule.judge(board.cols()).unwrap();
            board.feed(&mut plain).unwrap();
            assert_eq!(play().unwrap().finish(), plain.finish());
        }
        assert!(play().is_none());
    }
}

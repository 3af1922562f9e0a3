//! Input files and standard output.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use lastmove::picture::printable;

use crate::ui::failure::{Failure, Outcome, tell};

pub const TABLE_IS_A_FILE: &str = "a table is memory-mapped, so it must be a file and cannot be -";

type Buffer = RefCell<BufWriter<StdoutLock<'static>>>;

thread_local! {
    /// The buffer of standard output, on the thread that writes the answers.
    static BUFFER: Cell<Option<&'static Buffer>> = const { Cell::new(None) };
}

/// Buffered standard output. It is flushed before each read of an input that may have to wait.
pub struct Output(&'static Buffer);

pub fn output() -> Output {
    let writer = BufWriter::with_capacity(16 << 10, io::stdout().lock());
    let buffer = Box::leak(Box::new(RefCell::new(writer)));
    BUFFER.set(Some(buffer));
    Output(buffer)
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush()
    }
}

/// An input whose writer may be waiting for the answers so far.
struct Conversation<R>(R);

impl<R: Read> Read for Conversation<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        // What cannot be written stays in the buffer, and a later write reports why.
        if let Some(buffer) = BUFFER.get() {
            drop(buffer.borrow_mut().flush());
        }
        self.0.read(bytes)
    }
}

/// Lets slow answers out as they come, and leaves quick ones to fill the buffer.
pub struct Pace(Instant);

impl Pace {
    pub fn new() -> Self {
        Self(Instant::now())
    }

    pub fn answered(&mut self, out: &mut Output) -> io::Result<()> {
        if self.0.elapsed() > Duration::from_millis(20) {
            out.flush()?;
            self.0 = Instant::now();
        }
        Ok(())
    }
}

/// A path as text that is safe in a terminal, in XML and on one line.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub type Source = Box<dyn Read + Send>;

/// A file, or standard input for `-`, and its name in messages.
pub fn open(path: &Path) -> Outcome<(String, Source)> {
    if is_stdin(path) {
        if io::stdin().is_terminal() {
            tell("reading standard input; end it with Ctrl-D");
        }
        return Ok(("standard input".into(), Box::new(Conversation(io::stdin()))));
    }
    let file = File::open(path).map_err(|error| Failure::file(&name(path), error))?;
    if file.metadata().is_ok_and(|metadata| metadata.is_file()) {
        return Ok((name(path), Box::new(file)));
    }
    Ok((name(path), Box::new(Conversation(file))))
}

//! Input files and standard output.

use std::fmt;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Stdout, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::ui::failure::{Failure, Outcome, tell};
use crate::ui::safe::escaped;

pub const TABLE_IS_A_FILE: &str = "a table must be a file, and cannot be -";

static BUFFER: LazyLock<Mutex<BufWriter<Stdout>>> =
    LazyLock::new(|| Mutex::new(BufWriter::with_capacity(16 << 10, io::stdout())));
/// Whether a thread is reading a [`Conversation`].
static IS_LISTENING: AtomicBool = AtomicBool::new(false);

/// Buffered standard output, for any thread. It is flushed before each read of an input that may
/// have to wait.
pub struct Output;

impl Output {
    /// The buffer itself, which is quicker for many small writes. No input may be read meanwhile.
    pub fn lock(&mut self) -> MutexGuard<'_, BufWriter<Stdout>> {
        BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.lock().write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.lock().write_all(bytes)
    }

    fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> io::Result<()> {
        self.lock().write_fmt(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock().flush()
    }
}

/// An input whose writer may be waiting for the answers so far.
struct Conversation<R>(R);

impl<R: Read> Read for Conversation<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        // An answer from another thread either comes before this flush, or sees the flag.
        IS_LISTENING.store(true, Ordering::SeqCst);
        // What cannot be written stays in the buffer, and a later write reports why.
        drop(Output.flush());
        let count = self.0.read(bytes);
        IS_LISTENING.store(false, Ordering::SeqCst);
        count
    }
}

/// Lets slow and awaited answers out as they come, and leaves quick ones to fill the buffer.
pub struct Pace(Instant);

impl Pace {
    pub fn new() -> Self {
        Self(Instant::now())
    }

    pub fn answered(&mut self, out: &mut Output) -> io::Result<()> {
        if IS_LISTENING.load(Ordering::SeqCst) || self.0.elapsed() > Duration::from_millis(20) {
            out.flush()?;
            self.0 = Instant::now();
        }
        Ok(())
    }
}

/// A path as text that is safe in a terminal, on one line.
pub fn name(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub type Source = Box<dyn Read + Send>;

/// The name of an input in messages.
pub fn input_name(path: &Path) -> String {
    if is_stdin(path) {
        return "standard input".into();
    }
    name(path)
}

/// A file, or standard input for `-`.
pub fn source(path: &Path) -> io::Result<Source> {
    if is_stdin(path) {
        if io::stdin().is_terminal() {
            tell("reading standard input; end it with Ctrl-D");
        }
        return Ok(Box::new(Conversation(io::stdin())));
    }
    let file = File::open(path)?;
    if file.metadata().is_ok_and(|metadata| metadata.is_file()) {
        return Ok(Box::new(file));
    }
    Ok(Box::new(Conversation(file)))
}

/// The [`input_name`] and the [`source`].
pub fn open(path: &Path) -> Outcome<(String, Source)> {
    let name = input_name(path);
    let source = source(path).map_err(|error| Failure::file(&name, error))?;
    Ok((name, source))
}

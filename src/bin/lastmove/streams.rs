//! Input files and standard output.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::failure::{Failure, Outcome, tell};

pub const TABLE_IS_A_FILE: &str = "a table is memory-mapped, so it must be a file and cannot be -";

pub type Output = BufWriter<StdoutLock<'static>>;

pub fn output() -> Output {
    BufWriter::with_capacity(16 << 10, io::stdout().lock())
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
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    path.to_string_lossy().replace(is_unsafe, "\u{fffd}")
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file, or standard input for `-`, and its name in messages.
pub fn open(path: &Path) -> Outcome<(String, Box<dyn Read>)> {
    if is_stdin(path) {
        if io::stdin().is_terminal() {
            tell("reading standard input; end it with Ctrl-D");
        }
        return Ok(("standard input".into(), Box::new(io::stdin().lock())));
    }
    let file = File::open(path).map_err(|error| Failure::file(&name(path), error))?;
    Ok((name(path), Box::new(file)))
}

//! The user's command as a process that always ends, with all that it started.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::fault::{Ending, Fault};
use super::interrupt;
use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams;

/// The most that a solution may print. The longest answer is a seventeenth of it.
const OUTPUT_LIMIT: usize = 1 << 20;
/// How much is kept of the end of standard error, where the cause of a crash is.
const ERRORS_KEPT: usize = 4 << 10;

pub struct Solution<'a> {
    /// The program and its arguments.
    command: &'a [OsString],
    timeout: Duration,
}

impl<'a> Solution<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> Self {
        Self { command, timeout }
    }

    /// Runs it once. A run that is interrupted has no fault.
    pub fn check(&self, input: &str, answer: &str) -> Outcome<Option<Fault>> {
        let input = as_file(input).map_err(|error| Failure::file("a temporary file", error))?;
        let name = streams::name(self.command[0].as_ref());
        let mut group = self.start(input).map_err(|error| {
            let hint = match error.kind() {
                io::ErrorKind::NotFound => {
                    "; no shell runs it, so each argument is a word of its own, \
                     and a program in this folder is ./NAME"
                }
                _ => "",
            };
            Failure::file(&name, format_args!("cannot be started: {error}{hint}"))
        })?;
        let failed = |error| Failure::file(&name, error);
        let stdout = group.0.stdout().take().expect("it is piped");
        let stderr = group.0.stderr().take().expect("it is piped");
        let output = Capture::start(stdout, keep_start).map_err(failed)?;
        let errors = Capture::start(stderr, keep_end).map_err(failed)?;
        let status = self.wait(&mut group, &output).map_err(failed)?;
        drop(group);
        if interrupt::has_come() {
            return Ok(None);
        }
        let output = output.finish();
        let ending = match status {
            _ if output.len() > OUTPUT_LIMIT => Ending::TooMuchOutput(OUTPUT_LIMIT),
            Some(status) => Ending::Exited(status),
            None => Ending::TimedOut(self.timeout),
        };
        Ok(Fault::find(ending, answer, &output, &errors.finish()))
    }

    fn start(&self, input: File) -> io::Result<Group> {
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Group)
    }

    /// How it exited, or `None` if it has to be stopped.
    fn wait(&self, group: &mut Group, output: &Capture) -> io::Result<Option<ExitStatus>> {
        const SHORTEST_NAP: Duration = Duration::from_micros(100);
        const LONGEST_NAP: Duration = Duration::from_millis(10);
        let started = Instant::now();
        loop {
            // The group would also wait for what the solution has left in the background.
            let status = group.0.inner_mut().try_wait()?;
            let elapsed = started.elapsed();
            let must_stop = elapsed > self.timeout
                || output.bytes().len() > OUTPUT_LIMIT
                || interrupt::has_come();
            if status.is_some() || must_stop {
                return Ok(status);
            }
            thread::sleep((elapsed / 8).clamp(SHORTEST_NAP, LONGEST_NAP));
        }
    }
}

/// A judge gives the input as a file, and fast readers map it or ask for its size.
fn as_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// A process and its descendants, which end when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // These fail when nobody is left. The second is for a solution that has left its group.
        drop(self.0.start_kill());
        drop(self.0.inner_mut().kill());
    }
}

/// A bounded part of what comes through a pipe, read by a thread so that the writer never waits.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Disconnects when the pipe has ended.
    ended: mpsc::Receiver<()>,
}

fn keep_start(bytes: &mut Vec<u8>) {
    bytes.truncate(OUTPUT_LIMIT + 1);
}

fn keep_end(bytes: &mut Vec<u8>) {
    bytes.drain(..bytes.len().saturating_sub(ERRORS_KEPT));
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static, trim: fn(&mut Vec<u8>)) -> io::Result<Self> {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let wanted = Arc::downgrade(&bytes);
        let (reading, ended) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 16 << 10];
            loop {
                match (pipe.read(&mut chunk), wanted.upgrade()) {
                    (Ok(count @ 1..), Some(bytes)) => {
                        let mut bytes = bytes.lock().unwrap_or_else(PoisonError::into_inner);
                        bytes.extend(&chunk[..count]);
                        trim(&mut bytes);
                    }
                    (Err(error), _) if error.kind() == io::ErrorKind::Interrupted => {}
                    _ => break,
                }
            }
            drop(reading);
        })?;
        Ok(Self { bytes, ended })
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What has come. A daemon that has left the group can hold the pipe open for ever.
    fn finish(self) -> Vec<u8> {
        _ = self.ended.recv_timeout(Duration::from_secs(1));
        std::mem::take(&mut self.bytes())
    }
}

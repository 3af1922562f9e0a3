//! Messages and exit codes.

use std::fmt::Display;
use std::io::{self, Write};

use lastmove::mines::{BoardError, Format};
use lastmove::{InputError, InputErrorKind, Setting};

use crate::ui::safe::escaped;

/// The exit codes, the most serious first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Whoever read the output has stopped, which is no failure.
    ClosedPipe = 0,
    System = 1,
    BadInput = 2,
    Undecided = 3,
    /// `stress` found an input that the user's command fails on.
    #[cfg(any(unix, windows))]
    FailingInput = 4,
}

#[derive(Debug)]
pub struct Failure {
    pub exit: Exit,
    message: Option<String>,
}

pub type Outcome<T = ()> = Result<T, Failure>;

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let lines: Vec<_> = message.to_string().split('\n').map(escaped).collect();
    drop(io::stderr().write_all(format!("lastmove: {}\n", lines.join("\n")).as_bytes()));
}

/// The end of a message about a doubt that `setting`, or one of `formats`, settles.
fn flag_hint(setting: Setting, formats: &[&str]) -> String {
    let flags = format!("; choose with --format {}", formats.join(" or --format "));
    match setting {
        Setting::Format if !formats.is_empty() => flags,
        Setting::Simple if !formats.is_empty() => flags + " or --simple",
        Setting::Simple => "; --simple takes each pair of neighbours as one edge".into(),
        Setting::Mine => "; name the mine with --mine".into(),
        _ => format!("; choose with --{}", setting.name()),
    }
}

impl Failure {
    pub fn new(exit: Exit, message: impl Display) -> Self {
        Self {
            exit,
            message: Some(message.to_string()),
        }
    }

    pub fn usage(message: impl Display) -> Self {
        Self::new(Exit::BadInput, message)
    }

    pub fn file(name: &str, error: impl Display) -> Self {
        Self::new(Exit::System, format_args!("{name}: {error}"))
    }

    pub fn board(error: BoardError) -> Self {
        match error {
            BoardError::OutOfMemory => Self::new(Exit::System, error),
            _ => Self::usage(error),
        }
    }

    pub fn input(name: &str, error: &InputError) -> Self {
        Self::input_as(None, name, error)
    }

    /// `guess` is the format that the input was taken to be in, if it was found from the content.
    pub fn input_as(guess: Option<Format>, name: &str, error: &InputError) -> Self {
        let hint = match (error.setting(), guess) {
            _ if error.kind() == InputErrorKind::Io => return Self::file(name, error),
            (Some(setting), _) => flag_hint(setting, error.formats()),
            (None, Some(format)) => format!(" (read as format {format}; --format chooses another)"),
            (None, None) => String::new(),
        };
        Self::usage(format_args!("{name}: {error}{hint}"))
    }

    pub fn message(&self) -> &str {
        self.message.as_deref().unwrap_or_default()
    }

    /// The message, without the title at its start: the input's `name`, and any number in it.
    pub fn cause(&self, name: &str) -> &str {
        let message = self.message();
        let parts = message
            .strip_prefix(name)
            .and_then(|rest| rest.split_once(": "));
        parts.map_or(message, |(_, cause)| cause)
    }

    pub fn report(self) -> Exit {
        self.message.iter().for_each(tell);
        self.exit
    }
}

/// An error of standard output. Those of files go through [`Failure::file`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self {
                exit: Exit::ClosedPipe,
                message: None,
            },
            _ => Self::file("standard output", error),
        }
    }
}

/// The worst of the failures that a run has reported and carried on from.
#[derive(Default)]
pub struct Tally(Option<Exit>);

impl Tally {
    /// Reports a failure after the answers so far. It is an error only if the output itself has
    /// failed.
    pub fn note(&mut self, out: &mut impl Write, outcome: Outcome) -> Outcome {
        let Err(failure) = outcome else { return Ok(()) };
        if failure.exit == Exit::ClosedPipe {
            return Err(failure);
        }
        out.flush()?;
        let exit = failure.report();
        self.0 = Some(self.0.map_or(exit, |worst| worst.min(exit)));
        Ok(())
    }

    pub fn finish(self) -> Outcome {
        self.0.map_or(Ok(()), |exit| {
            Err(Failure {
                exit,
                message: None,
            })
        })
    }
}

//! Where the player's lines come from.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::ui::failure::{Failure, Outcome};
use crate::ui::streams::Output;

/// A longer line of a pipe is cut to this many bytes.
const LONGEST_LINE: usize = 200;

pub enum Keyboard {
    /// Standard input as it comes.
    Plain,
    /// The terminal, with editing and a history.
    #[cfg(any(unix, windows))]
    Edited(Box<rustyline::DefaultEditor>),
}

impl Keyboard {
    /// Standard input, which can be edited if it is a terminal.
    pub fn standard() -> Self {
        let terminal = io::stdin().is_terminal().then(Self::terminal);
        terminal.flatten().unwrap_or(Self::Plain)
    }

    /// The terminal that shows the game, whatever standard input is.
    #[cfg(any(unix, windows))]
    pub fn terminal() -> Option<Self> {
        use rustyline::{Behavior, Config, DefaultEditor};

        // Without these two, the editor would quietly read standard input.
        let device = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };
        let is_reachable = io::stdin().is_terminal() || std::fs::File::open(device).is_ok();
        let kind = std::env::var("TERM").unwrap_or_default();
        let is_capable = !["dumb", "cons25", "emacs"].contains(&kind.as_str());
        if !(io::stdout().is_terminal() && is_reachable && is_capable) {
            return None;
        }
        let source = if io::stdin().is_terminal() {
            Behavior::Stdio
        } else {
            Behavior::PreferTerm
        };
        let config = Config::builder()
            .behavior(source)
            .auto_add_history(true)
            // Several pasted lines are several moves.
            .bracketed_paste(false);
        let editor = DefaultEditor::with_config(config.build()).ok()?;
        Some(Self::Edited(Box::new(editor)))
    }

    #[cfg(not(any(unix, windows)))]
    pub fn terminal() -> Option<Self> {
        None
    }

    /// The next line in lower case, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str, out: &mut Output) -> Outcome<Option<String>> {
        let prompt = format!("{prompt} ");
        let line = match self {
            Self::Plain => plain_line(&prompt, out)?,
            #[cfg(any(unix, windows))]
            Self::Edited(editor) => {
                use rustyline::error::ReadlineError::{Eof, Interrupted};

                out.flush()?;
                match editor.readline(&prompt) {
                    Ok(line) => Some(line),
                    Err(Eof | Interrupted) => None,
                    Err(error) => return Err(Failure::file("the terminal", error)),
                }
            }
        };
        Ok(line.map(|line| line.trim_start_matches('\u{feff}').trim().to_lowercase()))
    }
}

fn plain_line(prompt: &str, out: &mut Output) -> Outcome<Option<String>> {
    write!(out, "{prompt}")?;
    out.flush()?;
    let mut stdin = io::stdin().lock();
    let mut line = Vec::new();
    let mut read = || {
        let mut start = stdin.by_ref().take(LONGEST_LINE as u64);
        start.read_until(b'\n', &mut line)?;
        if line.len() == LONGEST_LINE && !line.ends_with(b"\n") {
            line.extend("…".bytes());
            stdin.skip_until(b'\n')?;
        }
        io::Result::Ok(())
    };
    read().map_err(|error| Failure::file("standard input", error))?;
    // A terminal echoes the line ending. Without that, the next text would share the prompt's line.
    if !stdin.is_terminal() || !line.ends_with(b"\n") {
        writeln!(out)?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

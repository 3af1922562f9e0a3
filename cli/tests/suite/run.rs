//! Runs the command.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

pub(crate) use crate::ROOT;
pub use crate::support::{data, skipped};

/// Every test starts the command by this path. `.ci/aarch64` names a script that emulates it.
pub const BINARY: &str = match option_env!("LASTMOVE_TEST_COMMAND") {
    Some(script) => script,
    None => env!("CARGO_BIN_EXE_lastmove"),
};
/// Tests never write to the user's own cache.
pub const CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/cache");

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

/// The command with arguments split at spaces, in the `data` folder.
pub fn lastmove(args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(args.split_whitespace())
        .current_dir(data(""))
        .env_remove("LASTMOVE_TABLE")
        .env_remove("CLICOLOR_FORCE")
        .env("LASTMOVE_CACHE", CACHE);
    command
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    let output = std::thread::scope(|scope| {
        // The command may rightly stop reading.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    Ran::of(output)
}

/// A command whose input stays open.
pub struct Talk {
    child: Child,
    answers: Receiver<String>,
}

impl Talk {
    pub fn start(command: &mut Command) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.stderr(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (send, answers) = mpsc::channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| send.send(line.unwrap())));
        Self { child, answers }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn say(&mut self, text: &str) {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(text.as_bytes()).unwrap();
    }

    /// The next line of output.
    #[track_caller]
    pub fn ask(&mut self, text: &str) -> String {
        self.say(text);
        self.answers.recv_timeout(Duration::from_secs(60)).unwrap()
    }

    /// Closes the input.
    pub fn end(self) -> Ran {
        Ran::of(self.child.wait_with_output().unwrap())
    }
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut lastmove(args), input)
}

impl Ran {
    fn of(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code(),
            out: text(&output.stdout),
            err: text(&output.stderr),
            bytes: output.stdout,
        }
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (Some(0), ""));
        self.out
    }

    /// Checks the exit code and some words of the message, and returns the output.
    #[track_caller]
    pub fn exits(self, code: i32, words: &[&str]) -> String {
        assert!(
            self.code == Some(code) && words.iter().all(|word| self.err.contains(word)),
            "{self:?}"
        );
        self.out
    }
}

/// Whether `ulimit -v` can test the command. If not, it says that a test is skipped.
pub fn can_limit_memory() -> bool {
    // Other processors are tested under an emulator, which cannot start in so little.
    let can = cfg!(all(target_os = "linux", target_arch = "x86_64"));
    if !can {
        skipped("memory is limited only on x86-64 Linux");
    }
    can
}

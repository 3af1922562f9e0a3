//! Times whole processes.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::Outcome;

/// A program without the library path that Cargo sets, which would slow the loader down.
pub fn program(path: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(path);
    command
        .env_remove("LD_LIBRARY_PATH")
        .env_remove("LASTMOVE_TABLE");
    command
}

pub fn lastmove(args: &str) -> Command {
    let mut command = program(env!("CARGO_BIN_EXE_lastmove"));
    command.args(args.split_whitespace());
    command
}

/// The output of a command that must succeed.
pub fn output(command: &mut Command, input: &Path) -> Outcome<Vec<u8>> {
    let output = command
        .stdin(File::open(input)?)
        .stdout(Stdio::piped())
        .output()?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(format!("{command:?}: {}", output.status).into())
    }
}

/// Seconds from start to exit, with `input` as standard input and the output thrown away.
pub fn time(command: &mut Command, input: &Path) -> Outcome<f64> {
    command
        .stdin(File::open(input)?)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let start = Instant::now();
    let status = command.status()?;
    if status.success() {
        Ok(start.elapsed().as_secs_f64())
    } else {
        Err(format!("{command:?}: {status}").into())
    }
}

pub fn quantile(samples: &mut [f64], share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() as f64 * share) as usize]
}

pub fn median(samples: &mut [f64]) -> f64 {
    quantile(samples, 0.5)
}

/// The peak resident memory of a running child in MiB, where Linux tells it.
pub fn resident(child: &Child) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let kib: f64 = status
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kib / 1024.0)
}

/// Waits for a child that must succeed, and returns its peak resident memory as last seen.
pub fn watch(mut child: Child) -> Outcome<String> {
    let mut peak = None;
    loop {
        peak = resident(&child).or(peak);
        match child.try_wait()? {
            None => std::thread::sleep(Duration::from_millis(1)),
            Some(status) if status.success() => {
                return Ok(peak.map_or("unknown memory".into(), |peak| format!("{peak:.1} MiB")));
            }
            Some(status) => return Err(format!("the command failed: {status}").into()),
        }
    }
}

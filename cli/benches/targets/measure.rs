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

/// This build of the command, with arguments split at spaces.
pub fn lastmove(args: &str) -> Command {
    other_build(Path::new(env!("CARGO_BIN_EXE_lastmove")), args)
}

/// Any build of the command, such as the released one, with arguments split at spaces.
pub fn other_build(binary: &Path, args: &str) -> Command {
    let mut command = program(binary);
    command.args(args.split_whitespace());
    command
}

/// Runs `work` on one core. The threads and processes that it starts inherit that.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn on_one_core<T>(work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    fn allow(cores: &libc::cpu_set_t) -> Outcome {
        // SAFETY: the size is that of the set.
        match unsafe { libc::sched_setaffinity(0, size_of_val(cores), cores) } {
            0 => Ok(()),
            _ => Err(std::io::Error::last_os_error().into()),
        }
    }
    // SAFETY: all zeros is the empty set, the size is that of the set, and the index is checked.
    let (before, only_this) = unsafe {
        let mut before: libc::cpu_set_t = std::mem::zeroed();
        let mut only_this = before;
        if libc::sched_getaffinity(0, size_of_val(&before), &mut before) != 0 {
            return Err(std::io::Error::last_os_error().into());
        }
        libc::CPU_SET(libc::sched_getcpu().try_into()?, &mut only_this);
        (before, only_this)
    };
    allow(&only_this)?;
    let result = work();
    allow(&before)?;
    result
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn on_one_core<T>(_work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    Err("pinning to one core needs Linux with glibc".into())
}

/// A process that keeps a core busy until it is dropped, or until the benchmark dies.
struct Spinner(Child);

impl Drop for Spinner {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Runs `work` beside four busy processes.
pub fn on_a_busy_machine<T>(work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    let mut spin = program("sh");
    spin.args(["-c", "while kill -0 $PPID; do :; done"]);
    let mut spinners = Vec::new();
    for _ in 0..4 {
        spinners.push(Spinner(spin.spawn()?));
    }
    work()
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

/// The median seconds of each command. They take turns, so that a slow moment hits all of them.
pub fn race(commands: &mut [Command], input: &Path, rounds: usize) -> Outcome<Vec<f64>> {
    let mut times = vec![Vec::new(); commands.len()];
    for _ in 0..rounds {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            times.push(time(command, input)?);
        }
    }
    Ok(times.iter_mut().map(|times| median(times)).collect())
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

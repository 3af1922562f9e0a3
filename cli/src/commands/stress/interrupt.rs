//! Ctrl-C and its kin. A solution runs in a group of its own, which they do not reach, so this
//! process has to outlive them and stop it.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;

/// The signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn watch() -> io::Result<()> {
    for &signal in TERM_SIGNALS {
        note(signal)?;
    }
    // `nohup` leaves no stream on the terminal, and hang-ups must then stay ignored.
    #[cfg(unix)]
    {
        use io::IsTerminal;
        if io::stdin().is_terminal() || io::stderr().is_terminal() {
            note(signal_hook::consts::SIGHUP)?;
        }
    }
    Ok(())
}

fn note(signal: i32) -> io::Result<()> {
    signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize).map(drop)
}

pub fn has_come() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// Ends this process as the signal would have, so that a shell loop around it ends too.
pub fn obey() -> ! {
    let signal = SIGNAL.load(Ordering::Relaxed) as i32;
    drop(signal_hook::low_level::emulate_default_handler(signal));
    std::process::exit(128 + signal)
}

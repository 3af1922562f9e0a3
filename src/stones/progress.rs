//! How far a sieve has come.

use core::time::Duration;

pub(super) use crate::progress::{Progress, Task, Watcher};

impl Progress {
    /// The progress of a sieve that is complete up to the pile `reached`.
    pub(super) fn of_sieve(reached: u32, bound: u32) -> Self {
        Self {
            task: Task::Sieve(bound),
            done: if reached < bound {
                sieve_seconds(reached) / sieve_seconds(bound)
            } else {
                1.0
            },
        }
    }
}

/// The time of a sieve on a recent desktop: a parabola through measured points.
fn sieve_seconds(bound: u32) -> f64 {
    let millions = f64::from(bound) / 1e6;
    0.75 * millions + 0.27 * millions * millions
}

/// Roughly how long the sieve takes for `bound` on a recent desktop. It reads no clock.
pub fn sieve_time(bound: u32) -> Duration {
    Duration::from_secs_f64(sieve_seconds(bound))
}

//! How far a sieve has come.

pub(super) use crate::progress::{Progress, Task, Watcher};

impl Progress {
    /// The progress of a sieve that is complete up to the pile `reached`.
    pub(super) fn of_sieve(reached: u32, bound: u32) -> Self {
        Self {
            task: Task::Sieve(bound),
            done: if reached < bound {
                sieve_work(reached) / sieve_work(bound)
            } else {
                1.0
            },
        }
    }
}

/// The work of a sieve, in no particular unit: a parabola through measured points.
fn sieve_work(bound: u32) -> f64 {
    f64::from(bound) * (f64::from(bound) + 2.8e6)
}

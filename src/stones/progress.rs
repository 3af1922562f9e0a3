//! How far a sieve has come.

pub(super) use crate::progress::{Progress, Task, Watcher};

impl Progress {
    /// The progress of a sieve that is complete up to the pile `reached`.
    pub(super) fn of_sieve(reached: u32, bound: u32) -> Self {
        Self {
            task: Task::Sieve(bound),
            done: if reached < bound {
                (sieve_work(reached) / sieve_work(bound)).min(ALMOST).into()
            } else {
                1.0
            },
        }
    }
}

/// Rounding must not end the work early.
const ALMOST: f32 = 1.0_f32.next_down();

/// The work of a sieve, in no particular unit: a parabola through measured points. Many small
/// processors have `f32` and lack `f64`.
fn sieve_work(bound: u32) -> f32 {
    bound as f32 * (bound as f32 + 2.8e6)
}
